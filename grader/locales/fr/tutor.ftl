help-no-explain = Ne pas chercher le trou faux, un cas plus petit ni une erreur connue
blank-by-blank = Trou par trou
blank-at = trou { $number }, { $place } : { $state }
blanks-right = { $count ->
        [one] trou { $numbers } : juste
       *[other] trous { $numbers } : justes
    }
blanks-unknown = { $count ->
        [one] trou { $numbers } : n'a pas pu être jugé
       *[other] trous { $numbers } : n'ont pas pu être jugés
    }
smallest-failing-call = Le plus petit appel trouvé qui échoue
blanks-all-right = Regardez ce que vous avez modifié ou ajouté en dehors des trous.
known-mistake = Vos réponses sont celles d'une erreur connue. { $explanation }
run-differs = Cette réponse n'est pas celle de la solution. Voici une petite entrée qui le montre :
blank-does-not-compile = ne compile pas
blank-unrepaired = pas encore corrigé
blank-inside-todo = Votre réponse est dans todo!(…), où elle ne s'exécute jamais. Remplacez le todo!(…) tout entier.
blank-signature = Écrit ainsi, votre code ne peut pas être appelé par les tests.
blank-unless-made-up-for = { $count ->
        [one] Sauf si vous prévoyez de le compenser dans le trou { $numbers }, encore vide.
       *[other] Sauf si vous prévoyez de le compenser dans les trous { $numbers }, encore vides.
    }
blanks-together = trous { $numbers } : ils échouent ensemble ; vérifiez qu'ils s'accordent
unknown-awaits-blank = { $count ->
        [one] corrigez d'abord le trou { $numbers }
       *[other] corrigez d'abord les trous { $numbers }
    }
unknown-changed-around = le code autour a été modifié
unknown-depends-on-other-code = impossible à essayer sans le reste de votre code
unknown-public-tests-only = les tests publics passent, mais prouvent trop peu
unknown-prints-too-much = trop d'affichages
unknown-may-break-rule = il semble utiliser ce que l'exercice interdit
unknown-reads-source = include_str!, stringify! et leurs semblables empêchent ici l'analyse
unknown-too-large = trop de code
unknown-out-of-budget = l'analyse a pris trop de temps
unknown-interrupted = l'analyse a été interrompue
unknown-not-found = introuvable dans votre code
