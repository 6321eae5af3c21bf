help-gradescope = Write an autograder zip for Gradescope
help-gradescope-exercise = An exercise to grade, with its weight; repeat it for each
help-gradescope-out = The zip to write
help-gradescope-visibility = From when students see the secret tests
help-gradescope-reveal = Show students the inputs and values of failed secret tests
help-gradescope-unconfined = Grade even if Gradescope cannot confine the code, which may then read the answers
help-gradescope-source = The grader's source, built there if this binary cannot run (default: where it was built)
examples-gradescope =
    grader gradescope --exercise poker
    grader gradescope --exercise scrabble --exercise poker=2 --scale 100

gradescope-written = Wrote { $path }. Upload it under "Configure Autograder", set the assignment's points to { $scale }, then try a submission with "Test Autograder". It holds the answers: do not hand it out.
gradescope-exercise-needed = say what is graded, with `--exercise NAME` for each exercise.
gradescope-not-a-zip = { $path } is not the name of a zip. Give `--out` a name that ends in .zip.
gradescope-public-only = this kit has no secret tests for { $name }: only the public ones will count.
gradescope-reference-fails = the reference of { $name } fails its own tests. See why with `grader check { $name } --solution`.
gradescope-source-needed = this binary cannot run on Gradescope's Linux, and its source was not found. Give the folder of the grader's repository with `--source DIR`.
gradescope-no-source = the grader's source was not found, so the zip holds only this binary. If Gradescope cannot run it, add `--source DIR`.
gradescope-not-source = { $path } does not hold the source of grader { $version }. Give the folder of its repository, at that version.
gradescope-unconfined = this machine cannot confine a submission, which could read the answers or forge its score, so nothing was graded. Isolation: { $isolation }. To accept that risk, make the zip again with `--allow-unconfined`.
gradescope-no-score = the grader failed, so no score was given. Run the autograder again on this submission.
gradescope-hand-in-again = Nothing could be graded. Please hand in again, with one file or folder for each exercise.
