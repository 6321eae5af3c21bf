help-author-names = The exercises (default: all)
author-kit-only = this is a student's kit, with no solutions/ of its own. Use the teacher's kit, or make one with `grader init --teacher DIR`.
author-empty-kit = this kit has no exercise. Create one with `grader new NAME`.

help-sync = Derive the stubs and generated data from the references
help-sync-check = Write nothing, and fail if a derived file is out of date
help-sync-force = Also replace the work in src/lib.rs, keeping a copy of it
sync-written = wrote { $path }
sync-replaced = wrote { $path }; what it held is kept in { $copy }
sync-stale = out of date: { $path }
sync-work-kept = left { $path } alone, as it is not the untouched stub. `grader sync --force` replaces it and keeps a copy.
sync-drift = Some derived files are out of date. Run `grader sync`.
sync-done = { $count ->
        [one] 1 exercise is
       *[other] { $count } exercises are
    } up to date.
sync-blank-outside-root = { $path } holds a blank, but only src/lib.rs becomes a stub. Move that code there.
sync-data-twice = { $name } generates { $path }, and so does another entry, with other content. Give each file its own name.

help-verify = Prove that the exercises are sound and their tests strong
verify-progress = step { $done } of { $total }
verify-counts = { $blanks ->
        [one] 1 blank
       *[other] { $blanks } blanks
    }, { $mistakes ->
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }, { $caught }/{ $viable } mutants caught{ $waived ->
        [0] {""}
       *[other] , { $waived } waived
    }
verify-passed = { $count ->
        [one] The exercise verifies.
       *[other] All { $count } exercises verify.
    }
verify-failed = Not verified: { $failed } of { $count }.
verify-stale = { $path } is out of date. Run `grader sync`.
verify-solution-fails = { $path } should pass, and does not. Mend it or the test.
verify-in-test = In the test "{ $test }":
verify-near-limits = In the test "{ $test }", the reference needs more than a quarter of the time, or half of the memory or output. Make the test smaller, or raise `limits` in exercise.toml.
verify-unsteady = In the test "{ $test }", two runs of the reference differ. Look for the order of a HashMap, the clock or chance.
verify-tool-missing = The reference cannot be checked without { $component }. Install it with `rustup component add { $component }`.
verify-clippy = The reference is not clean under clippy:
verify-rustfmt = rustfmt does not accept { $path } as it is. Run `cargo fmt` in its folder.
verify-stub-unclean = The stub { $path } does not compile cleanly. A blank may need a typed `let`, or to cover the whole expression.
verify-blank-unclean = With only blank { $number } left to fill, the stub does not compile cleanly. Give the blank a typed `let`, and keep inside it the variables that it defines.
verify-stub-passes = The stub { $path } passes every test. Mark a blank in the reference, or add a test.
verify-blank-unreached = No test reaches blank { $number } ({ $label }). Add a case that does.
verify-mistake-passes = The known mistake `{ $id }` passes every test. Add a case that it fails.
verify-mistake-unbuildable = The known mistake `{ $id }` cannot run. Mend it in solution.toml.
verify-waiver-unused = The waiver from `{ $from }` to `{ $to }` in `{ $function }` matches no surviving mutant. Correct or remove it.
verify-waiver-reason = The waiver from `{ $from }` to `{ $to }` in `{ $function }` gives no reason. Say in `reason` why no test can catch it.
verify-survivor = No test catches this change to `{ $function }`, at { $place }:
verify-waiver-refuted = Its waiver is wrong, as the change does alter a result. Remove the waiver.
verify-add-case = This case catches it. Add it to the `cases` of "{ $test }", or of a test that makes the same call, in solutions/{ $name }/tests.toml:
verify-add-waiver = Add a case that catches it. If it changes no result, simplify the reference, or say why in solutions/{ $name }/solution.toml:
