help-no-explain = Do not look for the wrong blank, a smaller input or a known mistake
blank-by-blank = Blank by blank
blank-at = blank { $number }, line { $line }: { $state }
blanks-right = { $count ->
        [one] blank { $numbers }: right
       *[other] blanks { $numbers }: right
    }
blanks-unknown = { $count ->
        [one] blank { $numbers }: could not be judged
       *[other] blanks { $numbers }: could not be judged
    }
smallest-failing-call = The smallest failing call found
blanks-all-right = Look at what you changed or added outside the blanks.
known-mistake = Your answers match a known mistake. { $explanation }
run-differs = This answer is not the reference's. Here is a small input that shows it:
