## The command

help-serve = Faire travailler une classe dans un navigateur, les tests secrets restant ici
help-serve-names = Les exercices à proposer (par défaut : tous)
help-serve-listen = Où écouter : 0.0.0.0:8080 admet les autres machines, et le port 0 en prend un libre
help-serve-data = Le dossier qui garde le travail de la classe (par défaut : .grader/server dans le kit)
help-serve-roster = Une liste de classe ou la feuille d'évaluation de Moodle : chaque élève reçoit un code
help-serve-public-url = L'adresse que tapent les élèves, par exemple celle d'un proxy HTTPS
examples-serve =
    grader serve # pour essayer ici
    grader serve --listen 0.0.0.0:8080 --roster classe.csv # en salle
    grader serve poker --public-url https://rust.example.org # via un proxy
serve-linux-only = `grader serve` demande Linux, le seul système où le code des élèves est entièrement confiné.
serve-url-invalid = --public-url attend un protocole et un hôte sans chemin, comme https://rust.example.org.
serve-cannot-listen = impossible d'écouter sur { $address } : { $cause }. Choisissez une autre adresse avec --listen.
serve-data-unusable = impossible de garder la classe dans { $path } : { $cause }. Restaurez une sauvegarde, ou choisissez un autre dossier avec --data.
serve-data-in-use = un autre `grader serve` utilise { $path }. Arrêtez-le, ou choisissez un autre dossier avec --data.
serve-data-newer = { $path } est en version { $version }, d'un correcteur plus récent. Mettez le correcteur à jour.
serve-database-failed = la base de données de la classe a échoué : { $cause }. Vérifiez que son disque n'est pas plein.
serve-students-link = Élèves : { $link }
serve-teachers-link = Enseignant (à garder secret) : { $link }
serve-class-code-is = Code de la classe : { $code }
serve-started = La classe est gardée dans { $path }. Ctrl+C arrête le serveur.
serve-unencrypted = les codes circulent en clair sur le réseau. Hors du réseau d'une salle, placez un proxy HTTPS devant et donnez --public-url.

## Refusals

serve-sorry = Ce n'est pas possible
serve-not-found = Il n'y a rien à cette adresse.
serve-failed = Le serveur n'a pas pu le faire. Réessayez dans un instant ; votre enseignant a les détails.
serve-too-fast = Trop de demandes. Attendez quelques secondes.
serve-too-large = C'est trop gros : la limite est de { $kib } Kio.
serve-request-invalid = La demande est illisible : { $cause }
serve-host-unknown = Le serveur ne répond pas sous ce nom. L'enseignant peut le déclarer avec --public-url.
serve-origin-unknown = Cette demande ne vient pas des pages du serveur. Derrière un proxy, l'enseignant doit donner --public-url.
serve-signed-out = Connectez-vous avec votre code personnel.
serve-teacher-only = Cette page est celle de l'enseignant. Elle s'ouvre avec le lien qu'affiche grader serve.
serve-link-wrong = Ce lien est faux, ou a été remplacé. grader serve affiche le bon à son démarrage.
serve-code-wrong = Aucun élève n'a ce code. Vérifiez-le, ou demandez-en un nouveau à votre enseignant.
serve-class-code-wrong = Ce n'est pas le code de la classe.
serve-joining-closed = Les inscriptions sont fermées. Demandez un code personnel à votre enseignant.
serve-name-invalid = Saisissez un nom d'au plus { $max } caractères, qui commence par une lettre ou un chiffre.
serve-class-full = Une classe compte au plus { $max } élèves.
serve-exercise-closed = Cet exercice est fermé pour le moment. Votre travail est conservé.
serve-solution-closed = La solution est fermée.
serve-not-in-assessment = Ce n'est pas disponible pendant une évaluation.
serve-page-outdated = Une évaluation a commencé ou s'est terminée. Rechargez la page.
serve-validation-under-way = Votre validation est en cours. Attendez son verdict.
serve-work-too-large = Un exercice contient au plus { $files } fichiers et { $kib } Kio de code.
serve-work-invalid = Un travail est fait de fichiers texte en .rs, sous src/.
serve-upload-unreadable = Ce n'est pas un zip lisible d'au plus { $entries } fichiers. Créez-en un avec grader pack.
serve-upload-empty = L'archive ne contient aucun exercice ouvert. Créez-en une avec grader pack.

## Every page

serve-site = Exercices de Rust
serve-teacher = Enseignant
serve-language = Français
serve-skip = Aller au contenu
serve-sign-out = Se déconnecter
serve-home = Revenir à l'accueil
serve-needs-scripts = Ces pages ont besoin de JavaScript.

## The scripts' words. A script puts a value in place of the %.

serve-js-offline = Le serveur est injoignable.
serve-js-live-lost = Cette page n'est plus à jour : le serveur est injoignable, ou votre session a pris fin.
serve-js-saved = Enregistré
serve-js-saving = Enregistrement…
serve-js-kept-here = Gardé dans ce navigateur
serve-js-kept-here-help = Le serveur est injoignable. Continuez : ce navigateur garde votre travail, et l'enverra dès que possible.
serve-js-not-kept = Non enregistré
serve-js-not-kept-help = Ni le serveur ni ce navigateur ne peuvent garder votre travail. Laissez cette page ouverte, ou copiez votre code.
serve-js-signed-out = { serve-js-kept-here }
serve-js-conflict = Modifié ailleurs
serve-js-late-short = Arrivé en retard
serve-js-late = Vos dernières modifications sont arrivées après la fin. Elles sont conservées, et votre enseignant décidera si elles comptent.
serve-js-waiting = En attente…
serve-js-ahead = En attente. Devant vous : %
serve-js-running = Correction en cours…
serve-js-explaining = Recherche de la cause…
serve-js-interrupted = La correction a été interrompue. Relancez-la.
serve-js-blank = Trou %
serve-js-code-of = Le code de %
serve-js-sign-out-anyway = Une partie de votre travail n'est pas arrivée au serveur. Vous déconnecter l'efface de cet ordinateur. Vous déconnecter quand même ?
serve-js-set-aside = Ce navigateur gardait un brouillon de %, modifié ailleurs depuis. Ce brouillon est dans « Versions précédentes ».
serve-js-followed = Voici le code enregistré depuis un autre onglet ou un autre ordinateur.
serve-js-restored = C'est fait. Le code que vous aviez est dans « Versions précédentes ».
serve-js-time-up = Le temps est écoulé

## Signing in

serve-welcome = Bienvenue
serve-have-code = J'ai un code personnel
serve-have-code-help = Il est sur votre coupon, ou s'est affiché à votre inscription.
serve-personal-code = Code personnel
serve-sign-in = Se connecter
serve-first-time = C'est ma première fois
serve-class-code = Code de la classe
serve-full-name = Prénom et nom
serve-join = Rejoindre la classe

## A student's course

serve-course = Votre cours
serve-your-code = Votre code personnel
serve-your-code-help = Notez-le et gardez-le pour vous : c'est lui qui vous ramène à votre travail.
serve-solved = réussi
serve-started-on = commencé
serve-to-do = à faire
serve-solved-count = Exercices réussis
serve-difficulty = Difficulté { $level } sur 5
serve-nothing-open = Aucun exercice n'est ouvert pour le moment.
serve-assessment-called = Évaluation : { $title }
serve-assessment-terms = La dernière version enregistrée compte ; il n'y a rien à rendre. Les résultats viendront quand votre enseignant les publiera.
serve-your-results = Vos résultats
serve-your-work = Votre travail
serve-your-work-help = Emportez-le, ou envoyez un rendu.zip créé par grader pack. Ce qu'il remplace reste dans les versions précédentes.
serve-download = Télécharger rendu.zip
serve-upload = Envoyer un rendu.zip
serve-uploaded = Bien reçu : { $names }.
serve-upload-left = Fermés, donc laissés de côté : { $names }.

## An exercise

serve-your-code-here = Votre code
serve-mode = Mode d'édition
serve-mode-blanks = Trous
serve-mode-files = Fichier entier
serve-files = Fichiers
serve-keys = Tab indente. Échap, puis Tab, quitte l'éditeur. Ctrl+Entrée exécute.
serve-unfit = Ce fichier a changé en dehors de ses trous : il est donc affiché en entier.
serve-locked = Ce fichier est fourni : il est toujours corrigé tel que votre enseignant l'a écrit.
serve-conflict = Cet exercice a été modifié dans un autre onglet ou sur un autre ordinateur. Quel que soit le code choisi, l'autre reste dans « Versions précédentes ».
serve-keep-mine = Garder celui-ci
serve-take-theirs = Prendre l'autre
serve-signed-out-typing = Votre session a pris fin. Ce navigateur garde votre travail jusqu'à votre prochaine connexion.
serve-time-up-help = Le temps est écoulé. La dernière version enregistrée compte.
serve-run = Exécuter
serve-validate = Valider
serve-attempts-left = Essais restants : { $left }/{ $max }
serve-see-solution = Voir la solution
serve-next = Exercice suivant →
serve-result = Résultat
serve-all-tests = Tous les tests
serve-details = Détails
serve-barred = Il ne reste aucun essai : seuls les tests publics ont été lancés. Votre enseignant peut en accorder d'autres.
serve-public-passed = Les tests publics passent. Valider lance aussi les tests secrets.
serve-public-passed-assessed = Les tests publics passent. Votre note dépend aussi de tests secrets.
serve-all-passed = Bravo : l'exercice est réussi.
serve-try = Essayer une expression
serve-try-example = par exemple un appel à l'une de vos fonctions
serve-try-go = Essayer
serve-hints = Indices
serve-hint-next = Voir un indice (encore { $left })
serve-solution-of = Solution : { $title }
serve-back-to-code = Revenir à votre code
serve-versions = Versions précédentes
serve-no-versions = Chaque correction garde ici une version.
serve-restore = Restaurer
serve-start-again = Repartir du squelette
serve-occasion-run = exécutée
serve-occasion-validate = validée
serve-occasion-replaced = remplacée
serve-occasion-conflict = d'un autre onglet
serve-occasion-late = arrivée en retard

## The class at work

serve-tab-live = En direct
serve-tab-exercises = Exercices
serve-tab-assessments = Évaluations
serve-tab-class = Classe
serve-live = La classe au travail
serve-at-work = Au travail
serve-checks-due = Corrections en cours
serve-address = Adresse des élèves
serve-fault = Un exercice que vous avez modifié ne se charge pas. Il reste proposé tel qu'il était avant.
serve-stuck = En difficulté
serve-nobody-stuck = Personne n'est bloqué.
serve-stuck-for = { $minutes } min · { $failures } en échec
serve-mistakes = Erreurs fréquentes de l'heure
serve-no-mistakes = Aucune depuis une heure.
serve-mistake-blank = Le trou { $number } est faux : { $label }
serve-mistake-forbidden = Utilise `{ $found }`, qui est interdit
serve-mistake-test = Échoue au test « { $test } »
serve-no-students = Personne n'est encore inscrit.
serve-cell-public = tests publics réussis
serve-cell-typing = pas encore corrigé
serve-nothing-saved = Rien n'est encore enregistré.
serve-last-saved = dernier enregistrement
serve-attempts-used = Essais utilisés
serve-grant = Accorder des essais
serve-back-to-assessment = Revenir à l'évaluation

## The exercises' rules

serve-rules = Ce qui est ouvert
serve-rules-help = Les changements s'appliquent aussitôt. Un test secret qui échoue ne montre que son nom et son indice ; avec les détails, il montre ce que permet le réglage reveal de l'exercice. Pour corriger un test, modifiez son fichier : la correction suivante en tient compte.
serve-open-all = Tout ouvrir
serve-close-all = Tout fermer
serve-is-open = Ouvert
serve-shows-details = Détails des tests secrets
serve-solution = Solution
serve-solution-is-closed = fermée
serve-solution-is-earned = après réussite ou essais épuisés
serve-solution-is-open = ouverte à tous

## The class's members

serve-joining = Inscriptions
serve-joining-help = Les élèves ouvrent { $url } et s'inscrivent avec ce code et leur nom.
serve-joining-closed-help = Les inscriptions sont fermées : seuls entrent ceux qui ont un code personnel.
serve-open-joining = Ouvrir les inscriptions
serve-close-joining = Fermer les inscriptions
serve-add-student = Ajouter un élève
serve-add = Ajouter
serve-drafts = exercices commencés : { $count }
serve-namesake = même nom
serve-show-code = Code
serve-new-code = Nouveau code
serve-new-code-confirm = Donner un nouveau code à { $name } ? L'ancien cessera de fonctionner, et son travail est conservé.
serve-remove = Retirer
serve-remove-confirm = Retirer { $name } et supprimer définitivement son travail ? Exercices commencés : { $count }.
serve-slips = Coupons à imprimer
serve-slips-help = Découpez-les, et donnez à chaque élève le sien.
serve-slip-keep = Gardez ce code pour vous.
serve-print = Imprimer
serve-your-link = Votre lien
serve-your-link-help = Quiconque le possède est l'enseignant. Si un élève a pu le voir, remplacez-le.
serve-show-link = Afficher le lien
serve-new-link = Remplacer le lien
serve-new-link-confirm = Remplacer votre lien ? L'ancien cessera de fonctionner, et tout autre navigateur qui l'a utilisé sera déconnecté.
serve-data = Les données de la classe
serve-data-help = Elles sont dans { $path }. Une sauvegarde contient le travail et les codes de tous, et votre lien.
serve-back-up = Télécharger une sauvegarde
serve-erase = Effacer la classe
serve-erase-word = effacer
serve-erase-type = Pour supprimer tous les élèves, leur travail et leurs notes, tapez « { $word } ».
serve-erase-for-good = Effacer définitivement

## Assessments

serve-new-assessment = Une nouvelle évaluation
serve-new-assessment-help = Les élèves partent du squelette, et tout le reste se ferme. Ils peuvent lancer les tests publics, mais n'ont ni indice, ni explication, ni solution, ni résultat secret avant que vous ne publiiez les résultats.
serve-title = Titre
serve-minutes = Minutes
serve-scale = Noté sur
serve-prepare = Préparer
serve-choose-exercises = Choisissez au moins un exercice du cours.
serve-minutes-invalid = Donnez un nombre de minutes de { $min } à { $max }.
serve-answers-public = corrigé public
serve-answers-public-help = Les corrigés et les tests secrets des exercices intégrés sont publics : n'importe qui peut installer le correcteur et les lire. Cela concerne { $names }.
serve-still-practised = D'ici le début, les élèves peuvent lire et travailler { $names }. Pour l'éviter, fermez-les ; l'évaluation les ouvrira quand même.
serve-assessment-facts = { $minutes } min · sur { $scale }
serve-phase-prepared = pas commencée
serve-phase-running = en cours
serve-phase-over = terminée, non publiée
serve-phase-released = publiée
serve-phase-shelved = mise de côté
serve-start = Commencer maintenant
serve-start-confirm = Lancer le chronomètre pour tout le monde ?
serve-end = Terminer maintenant
serve-end-confirm = Terminer l'évaluation maintenant ? Ceux qui ont du temps en plus le gardent.
serve-extend = Ajouter 5 minutes
serve-shelve = Mettre de côté
serve-shelve-confirm = Mettre cette évaluation de côté ? Le travail est conservé, les élèves ne voient aucun résultat, et ses exercices reviennent à l'entraînement.
serve-mark = Calculer les notes
serve-mark-again = Recalculer
serve-marking = Correction en cours…
serve-download-marks = Télécharger notes et rapports
serve-release = Publier les résultats
serve-release-confirm = Montrer à chaque élève sa note et son retour ?
serve-release-confirm-unmarked = Ces élèves n'ont pas encore de note : { $names }. Montrer tout de même aux autres leur note et leur retour ?
serve-extra-minutes = Minutes en plus
serve-late-draft = Un brouillon est arrivé { $seconds } s après la fin.
serve-better = Une version antérieure obtient { $points } points, et celle qui compte { $counted }.
serve-chosen = Cette version compte, à la place de la dernière enregistrée à temps.
serve-count-it = La retenir
serve-refuse-it = Ne pas la retenir
serve-counts = retenue
serve-undo = Annuler
serve-step-untimely = Ce n'est pas possible à ce stade de l'évaluation. Rechargez la page.
serve-another-assessment = Publiez d'abord les résultats de l'autre évaluation, ou mettez-la de côté.
serve-late-undecided = Décidez d'abord du sort des brouillons arrivés en retard.
serve-marks-stale = Les notes ne sont pas à jour. Calculez-les.
serve-marking-under-way = Des notes sont en cours de calcul. Attendez la fin.
serve-nothing-to-mark = Aucun élève n'a enregistré de travail dans cette évaluation.
serve-criteria = Critères que vous notez vous-même, s'il y en a : un par ligne, avec ses points pris sur le barème
serve-criteria-example = Style = 4
serve-criterion-line = Écrivez chaque critère sur sa propre ligne, comme « Style = 4 ».
serve-criterion-invalid = { $name } se note de 0 à { $max }.
serve-comment = Commentaire, que l'élève lira
serve-comment-too-long = Un commentaire compte au plus { $max } caractères.
serve-save = Enregistrer
