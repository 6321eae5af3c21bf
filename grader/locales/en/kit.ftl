no-kit = no kit here: neither this folder nor one above has exercises/. Go into a kit, give one with --kit, or make one with `grader init DIR`.
not-a-kit = { $path } is not a kit: it has no exercises/ folder. Give the folder that holds exercises/.
unknown-exercise = there is no exercise `{ $name }`. `grader list` shows them all.
unknown-exercise-near = there is no exercise `{ $name }`. Did you mean `{ $nearest }`?
kit-file-missing = { $path } is missing. Restore it; an author makes stubs and generated data with `grader sync`.
no-reference = this kit does not hold the solution of { $name }. Use the teacher's kit.
no-tests = { $name } has no test to run. Add one to its tests.toml.
stub-invalid = { $path }:{ $line }: this is not valid Rust, so the exercise's signatures cannot be read. Mend or restore the file.

toml-syntax = this is not valid TOML ({ $detail }).
toml-decimal-comma = TOML writes decimals with a point: 1.5, not 1,5.
toml-unknown-key = unknown key { $key }. The keys here are { $expected }.
toml-unknown-choice = unknown value { $found }. The choices are { $expected }.
toml-missing-key = the key { $key } is missing. Add it.
toml-wrong-type = wrong type: found { $found }, expected { $expected }.
toml-whole-number = a whole number
version-invalid = write `version = { $current }`.
version-too-new = this file has version { $found } and this grader reads version { $current }: update the grader.
out-of-range = give a whole number from { $min } to { $max }.
rule-invalid = `{ $rule }` cannot be forbidden. Give a plain name, such as `max`, `sort*` or `println!`, or one of `unsafe`, `for`, `while`, `loop` and `loops`.

test-target = a test needs either `function`, or `code` with optional `params`.
test-id-taken = the id `{ $id }` is empty or belongs to another test. Change the name, or give an `id`.
test-expects-nothing = this expects nothing. Add `expect`, `panics = true` or `prints`.
expect-and-panics = a call cannot both panic and return a value. Remove `expect` or `panics`.
tolerance-invalid = a tolerance is a finite number, zero or more.
function-unknown = the exercise has no `pub fn { $name }` at the root of its crate. Check the name, or use a `code` test.
parameter-not-data = a parameter of type `{ $written }` cannot be passed as data. Use a `code` test.
params-invalid = `{ $written }` cannot be passed as data. Write `params` as `name: Type, …` with numbers, text and standard collections.
code-invalid = `code` is not a block of Rust. Check its brackets and semicolons.
argument-count = wrong number of arguments: { $found } given, { $expected } needed. `args` is the list of them all.
argument-type = { $value } does not fit the parameter `{ $parameter }`.
value-form = a value is a string, number, boolean or array, or one of {"{"} rust = "…" {"}"}, {"{"} map = {"{"} … {"}"} {"}"} and {"{"} file = "…" {"}"}.
data-file-missing = there is no file `{ $name }` in data/. Add it, or run `grader sync` if it is generated.
data-file-outside = `file` must be a name inside data/.

generate-public = only a secret test can generate cases, as the reference answers them. Move it to solutions/.
generate-source = `generate` needs either `args` or `with`.
recipe-form = each argument is one of `int`, `float`, `tuple`, `one_of`, or `text` or `list` with `len = [min, max]` up to { $max }.
recipe-bounds = give the lower bound first.
shrink-args = `shrink.args` needs one entry an argument: `chars`, `words`, `lines` or `paragraphs` for text, `items` for a collection, `number` for an integer, else `keep`.
generated-unfit = { $name }, test "{ $test }": a generated case is unusable: { $why }
generated-unbuildable = the test "{ $test }" of { $name } does not compile with the reference: { $error }. Mend its `code` in tests.toml.
generator-fails = solutions/{ $name }/generator.rs fails: { $why }
generator-unusable = `{ $function }` must exist there, be `pub`, and take `&mut Rng` (or, for `valid`, the test's arguments).
generator-not-text = `{ $function }` must return a `String`.
reference-unbuildable = the reference or the generator of { $name } does not compile:
    { $detail }
reference-fails-generated = the reference of { $name } fails on the generated case { $call }: { $why }. Mend the reference or the generator.

blank-markers = unbalanced blank markers. Write each blank as `/*[ label */ code /*]*/`, never one inside another.
mistake-form = a mistake needs either `file`, or `blanks` or `replace`.
mistake-id-taken = another mistake has the id `{ $id }`. Change one.
mistake-blank = there is no blank { $number }: the reference has { $count }.
mistake-replace = `{ $from }` occurs { $count } times in the reference. Give a text that occurs exactly once.
