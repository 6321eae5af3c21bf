help-heading-usage = Usage:
help-heading-arguments = Arguments:
help-heading-options = Options:
help-heading-examples = Examples:
help-group-learn = To learn:
help-group-teach = To teach:
help-group-write = To write exercises:
help-group-other = Other commands:
help-help = Print this help
help-help-command = Print the help of a command
help-version = Print the version
help-default = default: { $value }
placeholder-command = COMMAND
placeholder-dir = DIR
placeholder-file = FILE
placeholder-level = LEVEL
placeholder-name = NAME
placeholder-names = NAME
placeholder-path = PATH
placeholder-color = WHEN
placeholder-lang = LANG
placeholder-submissions = SUBMISSIONS
placeholder-step = STEP
placeholder-when = WHEN
placeholder-name-weight = NAME[=WEIGHT]

usage-command = there is no command `{ $name }`.
usage-unexpected = unexpected argument `{ $arg }`.
usage-missing = give { $arg }.
usage-no-value = { $arg } needs a value.
usage-value = `{ $value }` is not a valid value for { $arg }.
usage-number = Give a whole number within range.
usage-repeated = { $arg } is given twice. Keep one.
usage-conflict = { $arg } cannot go with { $other }. Keep one.
usage-not-text = an argument is not valid UTF-8. Type it again.
usage-choices = The choices are: { $choices }.
usage-nearest = Did you mean `{ $nearest }`?
usage-more = For more, run `{ $command } --help`.

help-init = Make a workspace with the built-in course
help-init-dir = The folder to create. No file is ever overwritten
help-init-level = Skeletons with blanks, or signatures only
help-init-teacher = Write the whole editable kit, solutions included
help-watch = Check each exercise as it is saved (what a bare `grader` does)
help-watch-name = The exercise to start with (default: the one you are working on)
help-watch-poll = Only look at the files at intervals, without the system's file events
help-list = Show the chapters, exercises and your progress
help-show = Show an exercise's statement
help-hint = Give one more hint
help-solution-command = Show the reference, a diff against your code, and remarks
help-give-up = Open it although you have not passed
help-reset = Put an exercise's stub back, keeping a copy of your code
help-name-or-here = The exercise (default: that of the current folder)
help-reset-level = The stub to put back (default: the workspace's level)
help-reset-progress = Also clear its success, hints and attempts
help-update = Bring in new or corrected exercises, keeping your work
help-update-from = A teacher's newer handout, as a folder or zip (default: the built-in course)
help-completions = Print the completion script for a shell
help-shell = The shell
help-bundle = Write the built-in course from this kit, for the next build
help-bundle-check = Write nothing, and fail if it is out of date

examples-grader =
    grader init rust-course # start here, then go into that folder
    grader # check each exercise as you save it
    grader check poker # grade one exercise
    grader check --help # the help of one command
examples-init =
    grader init rust-course
    grader init rust-course --level vide # write whole functions
    grader init my-kit --teacher # edit and hand out the course
examples-watch =
    grader watch # keys: h hint, s statement, l list, n next, q quit
    grader watch poker # start with that exercise
examples-list =
    grader list
    grader list --format json
examples-show =
    grader show # the next exercise
    grader show poker --lang fr
examples-check =
    grader check # this folder's exercise, or the next
    grader check poker --public # spends no attempt
    grader check --all
    grader check poker --file other.rs # leaves your progress alone
examples-hint =
    grader hint poker # run it again for the next hint
examples-run =
    grader run poker # on data/poker.txt
    grader run poker hands.txt # on a file of your own
examples-solution =
    grader solution poker # once passed, or out of attempts
    grader solution poker --give-up
examples-reset =
    grader reset poker
    grader reset poker --level vide # do it again without the skeleton
    grader reset poker --progress # get your attempts back too
examples-update =
    grader update # after installing a newer grader
    grader update --from week2.zip # from your teacher
examples-doctor =
    grader doctor
examples-completions =
    grader completions bash >> ~/.bash_completion
    grader completions zsh > ~/.zfunc/_grader
    grader completions fish > ~/.config/fish/completions/grader.fish
    grader completions powershell >> $PROFILE
