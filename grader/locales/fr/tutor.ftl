help-no-explain = Ne pas chercher le trou faux, un cas plus petit ni une erreur connue
blank-by-blank = Trou par trou
blank-at = trou { $number }, ligne { $line } : { $state }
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
