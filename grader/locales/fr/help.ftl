help-heading-usage = Utilisation :
help-heading-arguments = Arguments :
help-heading-options = Options :
help-heading-examples = Exemples :
help-group-learn = Pour apprendre :
help-group-teach = Pour enseigner :
help-group-write = Pour écrire des exercices :
help-group-other = Autres commandes :
help-help = Afficher cette aide
help-help-command = Afficher l'aide d'une commande
help-version = Afficher la version
help-default = par défaut : { $value }
placeholder-command = COMMANDE
placeholder-dir = DOSSIER
placeholder-file = FICHIER
placeholder-level = NIVEAU
placeholder-name = NOM
placeholder-names = NOM
placeholder-path = CHEMIN
placeholder-color = QUAND
placeholder-lang = LANGUE
placeholder-submissions = COPIES
placeholder-step = PAS
placeholder-when = QUAND
placeholder-name-weight = NOM[=POIDS]

usage-command = la commande `{ $name }` n'existe pas.
usage-unexpected = argument inattendu : `{ $arg }`.
usage-missing = indiquez { $arg }.
usage-no-value = { $arg } demande une valeur.
usage-value = la valeur `{ $value }` ne convient pas pour { $arg }.
usage-number = Donnez un nombre entier dans les limites permises.
usage-repeated = { $arg } apparaît deux fois. N'en gardez qu'un.
usage-conflict = { $arg } est incompatible avec { $other }. N'en gardez qu'un.
usage-not-text = un argument n'est pas en UTF-8. Saisissez-le de nouveau.
usage-choices = Les choix sont : { $choices }.
usage-nearest = Vouliez-vous dire `{ $nearest }` ?
usage-more = Pour en savoir plus : `{ $command } --help`.

help-init = Créer un dossier de travail avec le cours intégré
help-init-dir = Le dossier à créer. Aucun fichier n'est jamais écrasé
help-init-level = Des squelettes à trous, ou les signatures seules
help-init-teacher = Écrire tout le kit modifiable, solutions comprises
help-watch = Corriger à chaque enregistrement (ce que fait `grader` seul)
help-watch-name = L'exercice par lequel commencer (par défaut : celui en cours)
help-watch-poll = Relire les fichiers à intervalles réguliers, sans les notifications du système
help-list = Afficher les chapitres, les exercices et votre progression
help-show = Afficher l'énoncé d'un exercice
help-hint = Donner un indice de plus
help-solution-command = Afficher la référence, l'écart avec votre code, les remarques
help-give-up = L'ouvrir sans avoir réussi
help-reset = Remettre le squelette, en gardant une copie de votre code
help-name-or-here = L'exercice (par défaut : celui du dossier courant)
help-reset-level = Le squelette à remettre (par défaut : le niveau du dossier de travail)
help-reset-progress = Effacer aussi sa réussite, ses indices et ses essais
help-update = Recevoir les exercices nouveaux ou révisés, sans rien perdre
help-update-from = Le nouveau sujet d'un enseignant, dossier ou zip (par défaut : le cours intégré)
help-completions = Afficher le script de complétion d'un shell
help-shell = Le shell
help-bundle = Écrire le cours intégré à partir de ce kit, pour la prochaine compilation
help-bundle-check = Ne rien écrire, et échouer s'il n'est plus à jour

examples-grader =
    grader init cours-rust # commencez ici, puis entrez dans ce dossier
    grader # corriger chaque exercice dès son enregistrement
    grader check poker # corriger un exercice
    grader check --help # l'aide d'une commande
examples-init =
    grader init cours-rust
    grader init cours-rust --level vide # écrire des fonctions entières
    grader init mon-kit --teacher # modifier et distribuer le cours
examples-watch =
    grader watch # h indice, s sujet, l liste, n suivant, q quitter
    grader watch poker # commencer par cet exercice
examples-list =
    grader list
    grader list --format json
examples-show =
    grader show # le prochain exercice
    grader show poker --lang en
examples-check =
    grader check # l'exercice du dossier, ou le prochain
    grader check poker --public # ne dépense aucun essai
    grader check --all
    grader check poker --file autre.rs # ne touche pas à votre progression
examples-hint =
    grader hint poker # relancez pour l'indice suivant
examples-run =
    grader run poker # sur data/poker.txt
    grader run poker mains.txt # sur votre propre fichier
examples-solution =
    grader solution poker # après réussite ou au dernier essai
    grader solution poker --give-up
examples-reset =
    grader reset poker
    grader reset poker --level vide # le refaire sans le squelette
    grader reset poker --progress # retrouver aussi vos essais
examples-update =
    grader update # après avoir installé un grader plus récent
    grader update --from tp2.zip # de la part de votre enseignant
examples-doctor =
    grader doctor
examples-completions =
    grader completions bash >> ~/.bash_completion
    grader completions zsh > ~/.zfunc/_grader
    grader completions fish > ~/.config/fish/completions/grader.fish
    grader completions powershell >> $PROFILE
