help-author-names = Les exercices (par défaut : tous)
author-kit-only = ce kit est celui d'un élève, sans dossier solutions/. Prenez le kit de l'enseignant, ou créez-en un avec `grader init --teacher DOSSIER`.
author-empty-kit = ce kit n'a aucun exercice. Créez-en un avec `grader new NOM`.

help-sync = Produire les squelettes et les données à partir des solutions
help-sync-check = Ne rien écrire, et échouer si un fichier produit n'est pas à jour
help-sync-force = Remplacer aussi le travail fait dans src/lib.rs, en en gardant une copie
sync-written = écrit : { $path }
sync-replaced = écrit : { $path } ; l'ancien contenu est gardé dans { $copy }
sync-stale = pas à jour : { $path }
sync-work-kept = { $path } est laissé tel quel, car ce n'est pas le squelette intact. `grader sync --force` le remplace et en garde une copie.
sync-drift = Des fichiers produits ne sont pas à jour. Lancez `grader sync`.
sync-done = { $count ->
        [one] 1 exercice est
       *[other] { $count } exercices sont
    } à jour.
sync-blank-outside-root = { $path } contient un trou, mais seul src/lib.rs devient un squelette. Déplacez-y ce code.
sync-data-twice = { $name } produit { $path }, qu'une autre entrée produit avec un autre contenu. Donnez à chaque fichier son propre nom.

help-verify = Prouver que les exercices sont corrects et leurs tests solides
verify-progress = étape { $done } sur { $total }
verify-counts = { $blanks ->
        [one] { $blanks } trou
       *[other] { $blanks } trous
    }, { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }, { $caught }/{ $viable } mutants détectés{ $waived ->
        [0] {""}
        [one] , 1 excusé
       *[other] , { $waived } excusés
    }
verify-passed = { $count ->
        [one] L'exercice est vérifié.
       *[other] Les { $count } exercices sont vérifiés.
    }
verify-failed = Échec de la vérification : { $failed } sur { $count }.
verify-stale = { $path } n'est pas à jour. Lancez `grader sync`.
verify-solution-fails = { $path } devrait réussir, mais échoue. Corrigez ce fichier ou le test.
verify-in-test = Dans le test « { $test } » :
verify-near-limits = Dans le test « { $test } », la solution prend plus du quart du temps, ou de la moitié de la mémoire ou de la sortie. Allégez le test, ou relevez `limits` dans exercise.toml.
verify-unsteady = Dans le test « { $test } », deux exécutions de la solution diffèrent. Cherchez l'ordre d'une HashMap, l'horloge ou le hasard.
verify-tool-missing = La solution ne peut pas être contrôlée sans { $component }. Installez-le avec `rustup component add { $component }`.
verify-clippy = clippy trouve à redire à la solution :
verify-rustfmt = rustfmt n'accepte pas { $path } tel quel. Lancez `cargo fmt` dans son dossier.
verify-stub-unclean = Le squelette { $path } ne compile pas proprement. Un trou demande peut-être un `let` typé, ou doit couvrir toute l'expression.
verify-blank-unclean = Quand il ne reste que le trou { $number } à remplir, le squelette ne compile pas proprement. Donnez au trou un `let` typé, et n'utilisez pas ailleurs les variables qu'il définit.
verify-stub-passes = Le squelette { $path } réussit tous les tests. Marquez un trou dans la solution, ou ajoutez un test.
verify-blank-unreached = Aucun test n'atteint le trou { $number } ({ $label }). Ajoutez un cas qui y passe.
verify-mistake-passes = L'erreur connue `{ $id }` réussit tous les tests. Ajoutez un cas qui la fait échouer.
verify-mistake-unbuildable = L'erreur connue `{ $id }` ne peut pas s'exécuter. Corrigez-la dans solution.toml.
verify-waiver-unused = La dispense de `{ $from }` vers `{ $to }` dans `{ $function }` ne désigne aucun mutant survivant. Corrigez-la ou retirez-la.
verify-waiver-reason = La dispense de `{ $from }` vers `{ $to }` dans `{ $function }` n'est pas motivée. Dites dans `reason` pourquoi aucun test ne peut détecter ce mutant.
verify-survivor = Aucun test ne détecte ce changement de `{ $function }`, en { $place } :
verify-waiver-refuted = Sa dispense est fausse, car il change bien un résultat. Retirez-la.
verify-add-case = Ce cas le détecte. Ajoutez-le aux `cases` de « { $test } », ou d'un test qui fait le même appel, dans solutions/{ $name }/tests.toml :
verify-add-waiver = Ajoutez un cas qui le détecte. S'il ne change aucun résultat, simplifiez la solution, ou dites pourquoi dans solutions/{ $name }/solution.toml :
