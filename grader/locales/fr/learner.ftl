help-name-or-next = L'exercice (par défaut : celui du dossier courant, sinon le prochain)
help-all = Corriger tous les exercices

name-needed = nommez l'exercice, comme dans `grader check poker --file CHEMIN`.
kit-empty = ce kit n'a aucun exercice. Écrivez-en un avec `grader new NOM`, ou installez le cours intégré avec `grader init DOSSIER`.
checking = Correction de { $name }…
passed-count = Exercices réussis : { $passed }/{ $total }
solved-count = Réussis : { $solved }/{ $total }.
next-is = La suite : `grader show { $name }`.
see-solution = Comparez avec la référence : `grader solution { $name }`.
status-exhausted = plus d'essai

attempts-left = { $left ->
        [0] Essais restants : 0/{ $max }. La solution est ouverte : `grader solution { $name }`.
       *[other] Essais restants : { $left }/{ $max } (comptés sur l'honneur). `--public` n'en dépense pas.
    }
attempts-barred = Il ne reste aucun essai : seuls les tests publics ont été lancés. La solution est ouverte : `grader solution { $name }`. Pour repartir de zéro : `grader reset { $name } --progress`.

progress-damaged = le fichier de progression était abîmé ; il est mis de côté sous le nom { $path }. Votre code est intact : `grader check --all` retrouve ce que vous avez réussi.
progress-not-saved = votre progression n'a pas été enregistrée : { $cause }
