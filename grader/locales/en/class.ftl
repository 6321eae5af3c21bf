class-status-graded = graded
class-status-missing = missing
class-status-needs-review = needs review
class-status-grader-error = grader error
class-adjusted-file = file replaced ({ $exercises })
class-adjusted-penalty = penalty of { $points }
class-adjusted-mark = mark given by the teacher
class-not-a-number = `{ $text }` is not a number from 0 to { $max } with at most { $places } decimals
