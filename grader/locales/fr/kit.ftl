no-kit = aucun kit ici : ni ce dossier ni ses parents ne contiennent exercises/. Placez-vous dans un kit, indiquez-le avec --kit, ou créez-en un avec `grader init DOSSIER`.
not-a-kit = { $path } n'est pas un kit : il ne contient pas de dossier exercises/. Indiquez le dossier qui contient exercises/.
unknown-exercise = l'exercice `{ $name }` n'existe pas. `grader list` les affiche tous.
unknown-exercise-near = l'exercice `{ $name }` n'existe pas. Vouliez-vous dire `{ $nearest }` ?
kit-file-missing = { $path } est absent. Restaurez-le ; pour un auteur, `grader sync` crée les squelettes et les données générées.
no-reference = ce kit ne contient pas la solution de { $name }. Utilisez le kit de l'enseignant.
no-tests = { $name } n'a aucun test à lancer. Ajoutez-en un dans son fichier tests.toml.
stub-invalid = { $path }:{ $line } : ce n'est pas du Rust valide, et les signatures de l'exercice sont illisibles. Corrigez ou restaurez le fichier.

toml-syntax = ce n'est pas du TOML valide ({ $detail }).
toml-decimal-comma = TOML écrit les décimaux avec un point : 1.5, et non 1,5.
toml-unknown-key = clé inconnue { $key }. Les clés possibles sont { $expected }.
toml-unknown-choice = valeur inconnue { $found }. Les choix possibles sont { $expected }.
toml-missing-key = il manque la clé { $key }. Ajoutez-la.
toml-wrong-type = mauvais type : { $found } trouvé, { $expected } attendu.
toml-whole-number = un nombre entier
version-invalid = écrivez `version = { $current }`.
version-too-new = ce fichier est en version { $found } et ce correcteur lit la version { $current } : mettez grader à jour.
out-of-range = indiquez un entier de { $min } à { $max }.
rule-invalid = `{ $rule }` ne peut pas être interdit. Indiquez un nom simple, comme `max`, `sort*` ou `println!`, ou bien `unsafe`, `for`, `while`, `loop` ou `loops`.

test-target = un test a besoin soit de `function`, soit de `code` avec `params` en option.
test-id-taken = l'identifiant `{ $id }` est vide ou appartient à un autre test. Changez le nom, ou donnez un `id`.
test-expects-nothing = rien n'est attendu ici. Ajoutez `expect`, `panics = true` ou `prints`.
expect-and-panics = un appel ne peut pas à la fois paniquer et renvoyer une valeur. Retirez `expect` ou `panics`.
tolerance-invalid = une tolérance est un nombre fini, positif ou nul.
function-unknown = l'exercice n'a pas de `pub fn { $name }` à la racine. Vérifiez le nom, ou utilisez un test `code`.
parameter-not-data = un paramètre de type `{ $written }` ne peut pas être passé comme donnée. Utilisez un test `code`.
params-invalid = `{ $written }` ne peut pas être passé comme donnée. Écrivez `params` sous la forme `nom: Type, …` avec des nombres, du texte et des collections standard.
code-invalid = `code` n'est pas un bloc de Rust. Vérifiez ses parenthèses et ses points-virgules.
argument-count = mauvais nombre d'arguments : { $found } au lieu de { $expected }. `args` est la liste de tous les arguments.
argument-type = { $value } ne convient pas au paramètre `{ $parameter }`.
value-form = une valeur est une chaîne, un nombre, un booléen, un tableau, ou bien {"{"} rust = "…" {"}"}, {"{"} map = {"{"} … {"}"} {"}"} ou {"{"} file = "…" {"}"}.
data-file-missing = le fichier `{ $name }` est absent de data/. Ajoutez-le, ou lancez `grader sync` s'il est généré.
data-file-outside = `file` doit être un nom de fichier dans data/.

generate-public = seul un test secret peut générer des cas, car la solution y répond. Déplacez-le dans solutions/.
generate-source = `generate` a besoin soit de `args`, soit de `with`.
recipe-form = chaque argument est `int`, `float`, `tuple`, `one_of`, ou bien `text` ou `list` avec `len = [min, max]` jusqu'à { $max }.
recipe-bounds = indiquez la borne inférieure en premier.
shrink-args = `shrink.args` a besoin d'une entrée par argument : `chars`, `words`, `lines` ou `paragraphs` pour un texte, `items` pour une collection, `number` pour un entier, sinon `keep`.
generated-unfit = { $name }, test « { $test } » : un cas généré est inutilisable : { $why }
generated-unbuildable = le test « { $test } » de { $name } ne compile pas avec la solution de référence : { $error }. Corrigez son `code` dans tests.toml.
generator-fails = solutions/{ $name }/generator.rs échoue : { $why }
generator-unusable = `{ $function }` doit y exister, être `pub` et prendre `&mut Rng` (ou, pour `valid`, les arguments du test).
generator-not-text = `{ $function }` doit renvoyer une `String`.
reference-unbuildable = la solution ou le générateur de { $name } ne compile pas :
    { $detail }
reference-fails-generated = la solution de { $name } échoue sur le cas généré { $call } : { $why }. Corrigez la solution ou le générateur.

blank-markers = marques de trou mal appariées. Écrivez chaque trou `/*[ libellé */ code /*]*/`, jamais l'un dans l'autre.
mistake-form = une erreur connue a besoin soit de `file`, soit de `blanks` ou `replace`.
mistake-id-taken = une autre erreur connue a l'identifiant `{ $id }`. Changez-en un.
mistake-blank = il n'y a pas de trou { $number } : la solution en compte { $count }.
mistake-replace = `{ $from }` apparaît { $count } fois dans la solution. Indiquez un texte qui y apparaît exactement une fois.
