help-marks-criterion = A part of the mark that you type into manual.csv; repeatable
help-marks-late-penalty = What late work loses: points, or a percentage such as 10%
help-marks-combine = A later input replaces only the exercises that it has work on
help-marks-partial = Let a function that does not compile fail only the tests that reach it

marks-not-a-percentage = `{ $text }` is not a percentage from 0% to 100%
marks-criterion-flag = expected NAME=POINTS, such as Style=4
marks-criteria-too-many = an assignment has at most { $max } criteria. Remove some from assignment.toml.
marks-criterion-unnamed = a criterion's name needs a letter or a digit, on one line of at most { $max } characters. Correct --criterion or assignment.toml.
marks-criterion-taken = the criterion `{ $name }` would have the same header in manual.csv as another column. Give it another name.
marks-criterion-worthless = the criterion `{ $name }` is worth no points. Give it some, or remove it from assignment.toml.
marks-criteria-over-scale = the criteria are worth { $total } in all, which is more than the scale, { $scale }. Lower their points, or raise --scale.
marks-late-over-scale = the late penalty is at most the scale, { $scale }. For a percentage, write it as "10%".
marks-merge-other-rules = { $path } and the shards differ in their criteria or late penalty. Correct that file, or grade the parts again.

marks-adjust-mark-alone = a `mark` replaces the whole computation, so this student cannot also have a penalty, a bonus or points. Keep one.
marks-adjust-over-scale = a mark, a bonus or a penalty is at most the scale, { $scale }.
marks-adjust-exercise-alone = `exercise` goes with `file` or `points` only: the other keys apply to the whole assignment.
marks-adjust-nothing = this entry changes nothing. Add `file`, `points`, `bonus`, `penalty`, `late`, `mark` or `comment`.
marks-adjust-points-alone = `points` are for one exercise. Say which, with `exercise = "NAME"`.
marks-adjust-over-points = { $exercise } is worth at most { $max } points.
marks-adjust-points-twice = this student already has points for { $exercise }. Keep one entry.
marks-adjust-late-twice = this student would be both late and on time. Keep one entry.
marks-adjustment-unused = The adjustment has no effect, as there is no mark.
marks-adjusted-points = points set to { $points } ({ $exercise })
marks-adjusted-bonus = bonus of { $points }
marks-adjusted-late = counted as late
marks-adjusted-on-time = counted as on time
marks-comment = Comment: { $text }
marks-criterion-mark = { $name }: { $mark }/{ $max }
marks-late-penalty = Handed in late: penalty of { $penalty }.

marks-column-comment = comment
marks-manual-workbook = { $path } is a workbook. Save it as CSV, under the same name.
marks-manual-no-header = { $path } has no header with a column `id`. Put its first row back, or move the file elsewhere to get a new one.
marks-manual-column-twice = two columns are headed `{ $name }`. Rename or remove one.
marks-manual-quote = a quotation mark opens in this row and takes in the next ones. Close it or remove it.
marks-manual-too-wide = this row has more cells than the header. Put quotation marks around a mark or a comment that holds a `{ $separator }`.
marks-manual-bad-cell = in row { $row }, for { $student }, `{ $text }` is not a mark for { $criterion }. Type a number from 0 to { $max }, or leave the cell empty.
marks-manual-row-twice = { $student } already has other marks, in row { $row }. Keep one row.
marks-manual-other-name = the id { $id } is that of { $owner }, but the name beside it is `{ $name }`. Correct one of them.
marks-manual-other-label = Row { $row } of manual.csv, "{ $label }", was taken to be this student's. If it is, correct its id or name.
marks-manual-orphans = These rows of manual.csv are for nobody in the class, and count for nothing: { $rows }. Copy their ids from marks.csv.
marks-manual-overruled = The marks of manual.csv do not count, as adjustments.toml gives the whole mark.
marks-manual-unused = The marks of manual.csv have no effect, as the tests give no mark. adjustments.toml can give points or a mark.
marks-code-changed = The code has changed since you marked it. Your marks still count; editing one, or the comment, confirms them.
marks-awaited = The teacher has yet to mark: { $criteria }.
marks-status-to-mark = to be marked
marks-count-to-mark = { $count } to be marked
marks-list-to-mark = Type their marks into manual.csv, then run the same command again: { $names }
marks-list-late = Late, with a penalty of { $penalty }: { $names }
marks-list-partial = Would earn points with --partial (the report says how many): { $names }
marks-partial-on = A function that does not compile fails only the tests that reach it.
marks-stage-previewing = Trying partial credit
marks-shares = The tests give { $tests }, and you give: { $criteria }.

marks-lacks-earlier = { $input } lacks work that { $earlier } had, and that now counts for nothing: { $exercises }. --combine keeps it.
marks-combined = Kept from { $input }: { $exercises }.
marks-left-out = { $exercise } is not graded, though { $count } of { $students } students worked on it. If it was asked for, add it to assignment.toml or list every exercise with --exercise. If not, delete it from that file's `left_out` to end this warning.

marks-sum-title = How the mark is computed
marks-sum-by-teacher = marked by the teacher
marks-sum-not-yet = not marked yet
marks-sum-bonus = Bonus
marks-sum-subtotal = Subtotal
marks-sum-at-most = at most { $scale }
marks-sum-late = Handed in late
marks-sum-penalty = Penalty
marks-sum-percent-of = { $percent } of { $subtotal }
marks-sum-rounded = rounded once, to the nearest { $step }
marks-points-given = given by the teacher

marks-adjustments-template =
    The grader reads this file at each run, and never changes it.
    `student` is an id from marks.csv, or a name. The student reads the comment.

    {"[["}adjustment]]
    student = "123"
    file = "fixes/123.rs"    # graded in place of their file; the path starts from this folder
    penalty = 1              # taken off the mark; or "10%"
    comment = "A missing semicolon was added."

    {"[["}adjustment]]
    student = "456"
    mark = 12                # in place of the whole computation
    comment = "Marked at the oral."

    {"[["}adjustment]]
    student = "789"
    exercise = "poker"
    points = 12              # in place of the tests' points for that exercise
    bonus = 1                # added to the mark, never past the scale
    late = false             # no late penalty; true gives one
