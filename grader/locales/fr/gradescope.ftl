help-gradescope = Écrire l'archive d'un correcteur pour Gradescope
help-gradescope-exercise = Un exercice à noter, avec son coefficient ; à répéter pour chacun
help-gradescope-out = L'archive à écrire
help-gradescope-visibility = À partir de quand les élèves voient les tests secrets
help-gradescope-reveal = Montrer aux élèves les entrées et les valeurs des tests secrets échoués
help-gradescope-unconfined = Corriger même si Gradescope ne peut pas confiner le code, qui pourra alors lire les réponses
help-gradescope-source = Les sources du correcteur, compilées sur place si ce binaire n'y tourne pas (par défaut : là où il a été compilé)
examples-gradescope =
    grader gradescope --exercise poker
    grader gradescope --exercise scrabble --exercise poker=2 --scale 100

gradescope-written = L'archive { $path } est prête. Déposez-la dans « Configure Autograder », notez le devoir sur { $scale }, puis essayez un rendu avec « Test Autograder ». Elle contient les réponses : ne la distribuez pas.
gradescope-exercise-needed = indiquez ce qui est noté, avec `--exercise NOM` pour chaque exercice.
gradescope-not-a-zip = { $path } n'est pas un nom d'archive. Donnez à `--out` un nom qui finit par .zip.
gradescope-public-only = ce kit n'a pas de tests secrets pour { $name } : seuls les tests publics compteront.
gradescope-reference-fails = la solution de { $name } échoue à ses propres tests. Voyez pourquoi avec `grader check { $name } --solution`.
gradescope-source-needed = ce binaire ne peut pas tourner sur le Linux de Gradescope, et ses sources sont introuvables. Indiquez le dossier du dépôt du correcteur avec `--source DOSSIER`.
gradescope-no-source = les sources du correcteur sont introuvables : l'archive ne contient que ce binaire. Si Gradescope ne peut pas le lancer, ajoutez `--source DOSSIER`.
gradescope-not-source = { $path } ne contient pas les sources de grader { $version }. Indiquez le dossier de son dépôt, à cette version.
gradescope-unconfined = cette machine ne peut pas confiner un rendu, qui pourrait lire les réponses ou falsifier sa note : rien n'a été corrigé. Isolation : { $isolation }. Pour accepter ce risque, refaites l'archive avec `--allow-unconfined`.
gradescope-no-score = le correcteur a échoué : aucune note n'a été donnée. Relancez la correction de ce rendu.
gradescope-hand-in-again = Rien n'a pu être corrigé. Déposez de nouveau votre travail, avec un fichier ou un dossier par exercice.
