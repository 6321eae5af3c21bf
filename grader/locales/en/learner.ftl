help-name-or-next = The exercise (default: that of the current folder, else the next one)
help-all = Grade every exercise

name-needed = name the exercise, as in `grader check poker --file PATH`.
kit-empty = this kit has no exercise. Write one with `grader new NAME`, or get the built-in course with `grader init DIR`.
checking = Checking { $name }…
passed-count = Exercises passed: { $passed }/{ $total }
solved-count = Solved: { $solved }/{ $total }.
next-is = Next: `grader show { $name }`.
see-solution = Compare with the reference: `grader solution { $name }`.
status-exhausted = no attempt left

attempts-left = { $left ->
        [0] Attempts left: 0/{ $max }. The solution is open: `grader solution { $name }`.
       *[other] Attempts left: { $left }/{ $max } (the count rests on your honour). `--public` spends none.
    }
attempts-barred = No attempt is left, so only the public tests ran. The solution is open: `grader solution { $name }`. To start afresh: `grader reset { $name } --progress`.

progress-damaged = the progress file was damaged and is set aside as { $path }. Your code is intact: `grader check --all` finds again what you have solved.
progress-not-saved = your progress was not saved: { $cause }
