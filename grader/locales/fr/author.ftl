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
