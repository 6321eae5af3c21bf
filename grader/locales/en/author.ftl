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
