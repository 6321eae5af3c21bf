verdict-passed = réussi
verdict-wrong = résultat faux
verdict-unfinished = à compléter
verdict-panic = panique
verdict-crash = arrêt brutal
verdict-timeout = temps dépassé
verdict-memory = mémoire dépassée
verdict-output = sortie trop longue
verdict-compile-error = ne compile pas
verdict-forbidden = interdit
verdict-missing = manquant
verdict-grader-error = erreur du correcteur

public-tests = Tests publics
secret-tests = Tests secrets
points = { $points }/{ $max } points
fix-first = À corriger d'abord : { $test }
fill-first = À compléter d'abord :
expected = attendu
obtained = obtenu
test-hint = Indice : { $hint }
code-printed = Votre code a affiché :
with-stdin = Avec ceci sur l'entrée standard :
secret-withheld = Verdict : { $verdict }. Ce test secret n'en montre pas plus.
more-lines = … (la suite avec --verbose)
more-errors = { $count ->
        [one] Une autre erreur suit ; --verbose l'affiche.
       *[other] { $count } autres erreurs suivent ; --verbose les affiche.
    }
more-with-verbose = --verbose détaille les autres échecs.
public-only = Seuls les tests publics ont été lancés.
no-secret-tests = Ce kit n'a pas de tests secrets pour cet exercice : seuls les tests publics ont été lancés.
still-compiling = Compilation en cours…
still-running = Exécution en cours…
still-testing = Toujours en cours : { $test }…

blank-number = trou { $number }
blank-unlabelled = { $place } : reste à écrire
blank-right = juste
blank-wrong = faux
blank-empty = vide
blank-unknown = incertain
# For the server's pages. They are here because a message can refer only to its own file.
serve-js-state-right = { blank-right }
serve-js-state-wrong = { blank-wrong }
serve-js-state-empty = { blank-empty }
serve-js-state-unknown = { blank-unknown }

wrong-result-type = Le résultat n'a pas le type attendu. La signature doit être :
wrong-print = Votre code n'affiche pas le texte attendu.
no-panic = Cet appel doit paniquer, mais il a renvoyé { $actual }.
panicked-at = Votre code a paniqué en { $place } : { $message }
panicked = L'appel a paniqué : { $message }
stack-overflow = La pile a débordé. Une fonction s'appelle-t-elle sans fin ?
exited = Le programme s'est arrêté (code { $code }) avant de répondre. Renvoyez le résultat au lieu d'appeler `exit`.
crashed-by-exception = Le programme s'est arrêté brutalement (exception { $code }) avant de répondre.
crashed-with = Le programme s'est arrêté brutalement (signal { $signal }) avant de répondre.
crashed = Le programme n'a donné aucune réponse lisible.
too-many-threads = Le programme a lancé plus de { $max } fils d'exécution.
cpu-limit = Arrêté après { $seconds } s de calcul. Y a-t-il une boucle sans fin, ou une méthode bien plus rapide ?
wall-limit = Arrêté après { $seconds } s d'attente. Le code dort-il, ou attend-il un verrou ou un canal ?
memory-limit = Le programme a demandé plus de { $mib } Mio de mémoire. Une collection grandit-elle sans fin ?
output-limit = Le programme a affiché ou renvoyé plus de { $kib } Kio. Y a-t-il un `println!` dans une boucle ?
disk-limit = Le programme a trop écrit sur le disque, ou créé plus de { $files } fichiers.
item-absent = Le test a besoin de ceci, que votre code ne définit pas. Vérifiez l'orthographe :
item-private = Le test a besoin que ceci soit public. Ajoutez `pub` :
item-wrong-type = Le test ne peut pas appeler votre code : ses types diffèrent. La signature doit être :
clue-borrow = Le test garde une référence plus longtemps que votre code ne le permet. Regardez à quoi chaque référence est empruntée.
clue-move = Le test a encore besoin d'une valeur que votre code lui prend. Empruntez-la plutôt.
clue-operator = Le test applique un opérateur comme `==` à un type qui n'en a pas le trait. Dérivez ou implémentez ce trait.
item-no-debug = Le résultat ne peut pas être affiché. Ajoutez `#[derive(Debug)]` à son type. Le test utilise :
item-no-derive = Le test ne compile pas : votre type ne dérive plus tout ce qu'il dérivait. Rétablissez ceci :
item-unfit = Le test ne compile pas avec votre code. Comparez vos noms et vos signatures à ceux de l'énoncé.

no-source = Il n'y a pas de code à corriger : src/lib.rs est absent.
does-not-compile = Votre code ne compile pas.
compiler-limit = Le compilateur a manqué de temps ou de mémoire sur votre code. Cherchez un tableau énorme, ou une constante ou une macro sans fin.
harness-clash = Votre code compile seul, mais pas avec les tests. Retirez tout `#![cfg(…)]` ou `#[link]`, et tout nom qui commence par `__`.
forbidden-use = { $place } : cet exercice interdit `{ $found }`.
grader-failed = Le correcteur a échoué, ce qui ne dit rien de votre code : { $why }

submission-not-a-file = { $path } est un lien ou un fichier spécial. Indiquez le fichier source ou le dossier lui-même.
submission-too-large = le travail compte plus de { $files } fichiers Rust ou { $kib } Kio de code, ou bien trop d'autres fichiers. N'indiquez que le dossier de l'exercice.
no-puzzle = { $name } n'a pas de fichier d'énigme. Utilisez `grader check { $name }`.
run-no-answer = Pas de réponse pour { $file }.

gloss-subtraction = Une soustraction passe sous la plus petite valeur de son type : un entier non signé ne peut pas être négatif.
gloss-overflow = Le résultat ne tient pas dans son type d'entier.
gloss-zero = Un entier est divisé par zéro.
gloss-index = L'indice dépasse la fin : le dernier est `len() - 1`.
gloss-boundary = Une `str` se découpe par octets, et ceci coupe un caractère en deux. Utilisez `chars()`.
gloss-none = `unwrap()` a rencontré `None` : ce cas est à traiter.
