verdict-passed = passed
verdict-wrong = wrong answer
verdict-unfinished = unfinished
verdict-panic = panic
verdict-crash = crash
verdict-timeout = out of time
verdict-memory = out of memory
verdict-output = too much output
verdict-compile-error = does not compile
verdict-forbidden = forbidden
verdict-missing = missing
verdict-grader-error = grader error

public-tests = Public tests
secret-tests = Secret tests
points = { $points }/{ $max } points
fix-first = Fix this first: { $test }
fill-first = Fill this in first:
expected = expected
obtained = obtained
test-hint = Hint: { $hint }
code-printed = Your code printed:
with-stdin = With this on standard input:
secret-withheld = Verdict: { $verdict }. This secret test shows no more.
more-lines = … (--verbose shows more)
more-errors = { $count ->
        [one] One more error follows; --verbose shows it.
       *[other] { $count } more errors follow; --verbose shows them.
    }
more-with-verbose = --verbose shows the other failures.
public-only = Only the public tests ran.
no-secret-tests = This kit has no secret tests for this exercise: only the public ones ran.
still-compiling = Still compiling…
still-running = Still running…
still-testing = Still running: { $test }…

blank-number = blank { $number }
blank-unlabelled = { $place }: left to write
blank-right = right
blank-wrong = wrong
blank-empty = empty
blank-unknown = cannot tell
# For the server's pages. They are here because a message can refer only to its own file.
serve-js-state-right = { blank-right }
serve-js-state-wrong = { blank-wrong }
serve-js-state-empty = { blank-empty }
serve-js-state-unknown = { blank-unknown }

wrong-result-type = The result is not of the expected type. The signature must be:
wrong-print = Your code does not print the expected text.
no-panic = This call must panic, but it returned { $actual }.
panicked-at = Your code panicked at { $place }: { $message }
panicked = The call panicked: { $message }
stack-overflow = The stack overflowed. Does a function call itself without end?
exited = The program ended (status { $code }) before it answered. Return the result instead of calling `exit`.
crashed-by-exception = The program crashed (exception { $code }) before it answered.
crashed-with = The program crashed (signal { $signal }) before it answered.
crashed = The program gave no readable answer.
too-many-threads = The program started more than { $max } threads.
cpu-limit = Stopped after { $seconds } s of computing. Is there an endless loop, or a much quicker method?
wall-limit = Stopped after waiting { $seconds } s. Is the code asleep, or blocked on a lock or a channel?
memory-limit = The program asked for more than { $mib } MiB of memory. Does a collection grow without end?
output-limit = The program printed or returned more than { $kib } KiB. Is there a `println!` in a loop?
disk-limit = The program wrote too much to disk, or more than { $files } files.
item-absent = The test needs this, which your code does not define. Check the spelling:
item-private = The test needs this to be public. Add `pub`:
item-wrong-type = The test cannot call your code: its types differ from these. The signature must be:
clue-borrow = The test keeps a reference for longer than your code allows. Look at what each reference is borrowed from.
clue-move = The test still needs a value that your code takes from it. Borrow that value instead.
clue-operator = The test uses an operator such as `==` on a type that lacks its trait. Derive or implement that trait.
item-no-debug = The result cannot be displayed. Add `#[derive(Debug)]` to its type. The test uses:
item-no-derive = The test does not compile, as your type no longer derives all that it did. Put this back:
item-unfit = The test does not compile with your code. Compare your names and signatures with the statement's.

no-source = There is no code to grade: src/lib.rs is missing.
does-not-compile = Your code does not compile.
compiler-limit = The compiler ran out of time or memory on your code. Look for a huge array, or a constant or macro that never ends.
harness-clash = Your code compiles alone but cannot be joined to the tests. Remove any `#![cfg(…)]` or `#[link]`, and any name that starts with `__`.
forbidden-use = { $place }: this exercise forbids `{ $found }`.
grader-failed = The grader failed, which says nothing about your code: { $why }

submission-not-a-file = { $path } is a link or a special file. Give the source file or the crate's folder itself.
submission-too-large = the submission has more than { $files } Rust files or { $kib } KiB of code, or far too many other files. Give only the exercise's own folder.
no-puzzle = { $name } has no puzzle input. Use `grader check { $name }`.
run-no-answer = No answer on { $file }.

gloss-subtraction = A subtraction went below the smallest value of its type: an unsigned integer cannot be negative.
gloss-overflow = The result does not fit in its integer type.
gloss-zero = An integer is divided by zero.
gloss-index = The index is past the end: the last one is `len() - 1`.
gloss-boundary = A `str` is sliced by bytes, and this cuts through a character. Use `chars()`.
gloss-none = `unwrap()` met a `None`: that case needs handling.
