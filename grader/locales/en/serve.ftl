## The command

help-serve = Let a class work in a browser, with the secret tests kept here
help-serve-names = The exercises to serve (default: all)
help-serve-listen = Where to listen: 0.0.0.0:8080 lets other machines in, and port 0 takes a free one
help-serve-data = The folder that keeps the class's work (default: .grader/server in the kit)
help-serve-roster = A class list or Moodle's grading worksheet: each student gets a code
help-serve-public-url = The address that students type, such as that of an HTTPS proxy
examples-serve =
    grader serve # try it on this machine
    grader serve --listen 0.0.0.0:8080 --roster class.csv # in a classroom
    grader serve poker --public-url https://rust.example.org # behind a proxy
serve-linux-only = `grader serve` needs Linux, the only system on which students' code is fully confined.
serve-url-invalid = --public-url takes a scheme and a host with no path, such as https://rust.example.org.
serve-cannot-listen = cannot listen on { $address }: { $cause }. Choose another with --listen.
serve-data-unusable = cannot keep the class in { $path }: { $cause }. Restore a backup, or choose another folder with --data.
serve-data-in-use = another `grader serve` is using { $path }. Stop it, or choose another folder with --data.
serve-data-newer = { $path } has version { $version }, from a later grader. Update the grader.
serve-database-failed = the class's database failed: { $cause }. Check that its disk is not full.
serve-students-link = Students: { $link }
serve-teachers-link = Teacher (keep it secret): { $link }
serve-class-code-is = Class code: { $code }
serve-started = The class is kept in { $path }. Ctrl+C stops the server.
serve-unencrypted = codes cross the network unencrypted. Beyond a classroom's own network, put an HTTPS proxy in front and give --public-url.

## Refusals

serve-sorry = That is not possible
serve-not-found = There is nothing at this address.
serve-failed = The server could not do that. Try again in a moment; your teacher has the details.
serve-too-fast = Too many requests. Wait a few seconds.
serve-too-large = That is too large: the limit is { $kib } KiB.
serve-request-invalid = The request cannot be read: { $cause }
serve-host-unknown = The server does not answer under this name. The teacher can give it with --public-url.
serve-origin-unknown = This request does not come from the server's own pages. Behind a proxy, the teacher must give --public-url.
serve-signed-out = Sign in with your personal code.
serve-teacher-only = This page is the teacher's. It opens with the link that grader serve prints.
serve-link-wrong = This link is wrong, or has been replaced. grader serve prints the right one when it starts.
serve-code-wrong = No student has this code. Check it, or ask your teacher for a new one.
serve-class-code-wrong = That is not the class's code.
serve-joining-closed = Joining is closed. Ask your teacher for a personal code.
serve-name-invalid = Type a name of at most { $max } characters, starting with a letter or a digit.
serve-class-full = A class has at most { $max } students.
serve-exercise-closed = This exercise is closed for now. Your work on it is kept.
serve-solution-closed = The solution is closed.
serve-not-in-assessment = That is not available during an assessment.
serve-page-outdated = An assessment has begun or ended. Load the page again.
serve-validation-under-way = Your validation is under way. Wait for its verdict.
serve-work-too-large = An exercise holds at most { $files } files and { $kib } KiB of code.
serve-work-invalid = Work is made of text files that end in .rs, under src/.
serve-upload-unreadable = This is not a readable zip of at most { $entries } files. Make one with grader pack.
serve-upload-empty = The archive holds no exercise that is open. Make one with grader pack.

## Every page

serve-site = Rust exercises
serve-teacher = Teacher
serve-language = English
serve-skip = Skip to the content
serve-sign-out = Sign out
serve-home = Back to the start
serve-needs-scripts = These pages need JavaScript.

## The scripts' words. A script puts a value in place of the %.

serve-js-offline = The server cannot be reached.
serve-js-live-lost = This page is no longer up to date: the server cannot be reached, or you are signed out.
serve-js-saved = Saved
serve-js-saving = Saving…
serve-js-kept-here = Kept in this browser
serve-js-kept-here-help = The server cannot be reached. Go on: this browser keeps your work, and sends it as soon as it can.
serve-js-not-kept = Not saved
serve-js-not-kept-help = Neither the server nor this browser can keep your work. Leave this page open, or copy your code.
serve-js-signed-out = { serve-js-kept-here }
serve-js-conflict = Changed elsewhere
serve-js-late-short = Arrived late
serve-js-late = Your last changes arrived after the deadline. They are kept, and your teacher decides whether they count.
serve-js-waiting = Waiting…
serve-js-ahead = Waiting. Ahead of you: %
serve-js-running = Checking…
serve-js-explaining = Looking for the cause…
serve-js-interrupted = The check was interrupted. Ask for it again.
serve-js-blank = Blank %
serve-js-code-of = The code of %
serve-js-sign-out-anyway = Some of your work has not reached the server. Signing out erases it from this computer. Sign out anyway?
serve-js-set-aside = This browser held a draft of %, which has changed elsewhere since. That draft is under “Earlier versions”.
serve-js-followed = This is now the code that was saved from another tab or computer.
serve-js-restored = Done. The code that you had is under “Earlier versions”.
serve-js-time-up = Time is up

## Signing in

serve-welcome = Welcome
serve-have-code = I have a personal code
serve-have-code-help = It is on your slip, or was shown when you joined.
serve-personal-code = Personal code
serve-sign-in = Sign in
serve-first-time = This is my first time
serve-class-code = Class code
serve-full-name = First and last name
serve-join = Join the class

## A student's course

serve-course = Your course
serve-your-code = Your personal code
serve-your-code-help = Write it down and keep it to yourself: it is how you come back to your work.
serve-solved = solved
serve-started-on = started
serve-to-do = to do
serve-solved-count = Exercises solved
serve-difficulty = Difficulty { $level } of 5
serve-nothing-open = No exercise is open for now.
serve-assessment-called = Assessment: { $title }
serve-assessment-terms = The last version that is saved counts; there is nothing to hand in. Results come when your teacher releases them.
serve-your-results = Your results
serve-your-work = Your work
serve-your-work-help = Take it with you, or send a rendu.zip made by grader pack. What it replaces stays among the earlier versions.
serve-download = Download rendu.zip
serve-upload = Upload a rendu.zip
serve-uploaded = Received: { $names }.
serve-upload-left = Closed, and so left out: { $names }.

## An exercise

serve-your-code-here = Your code
serve-mode = How to edit
serve-mode-blanks = Blanks
serve-mode-files = Whole file
serve-files = Files
serve-keys = Tab indents. Esc, then Tab, leaves the editor. Ctrl+Enter runs.
serve-unfit = This file has changed outside its blanks, so it is shown whole.
serve-locked = This file is given: it is always graded as your teacher wrote it.
serve-conflict = This exercise was changed in another tab or on another computer. Whichever code you choose, the other stays under “Earlier versions”.
serve-keep-mine = Keep this one
serve-take-theirs = Take the other
serve-signed-out-typing = You are signed out. This browser keeps your work until you sign in again.
serve-time-up-help = Time is up. The last version that was saved counts.
serve-run = Run
serve-validate = Validate
serve-attempts-left = Attempts left: { $left }/{ $max }
serve-see-solution = See the solution
serve-next = Next exercise →
serve-result = Result
serve-all-tests = All tests
serve-details = Details
serve-barred = No attempt is left, so only the public tests ran. Your teacher can grant more.
serve-public-passed = The public tests pass. Validate runs the secret ones too.
serve-public-passed-assessed = The public tests pass. Your mark also rests on secret tests.
serve-all-passed = Well done: the exercise is solved.
serve-try = Try an expression
serve-try-example = such as a call to one of your functions
serve-try-go = Try
serve-hints = Hints
serve-hint-next = Show a hint ({ $left } left)
serve-solution-of = Solution: { $title }
serve-back-to-code = Back to your code
serve-versions = Earlier versions
serve-no-versions = Each check keeps a version here.
serve-restore = Restore
serve-start-again = Start again from the skeleton
serve-occasion-run = run
serve-occasion-validate = validated
serve-occasion-replaced = replaced
serve-occasion-conflict = from another tab
serve-occasion-late = arrived late

## The class at work

serve-tab-live = Live
serve-tab-exercises = Exercises
serve-tab-assessments = Assessments
serve-tab-class = Class
serve-live = The class at work
serve-at-work = At work
serve-checks-due = Checks under way
serve-address = Students' address
serve-fault = An exercise that you changed does not load. It is still served as it was before.
serve-stuck = Stuck
serve-nobody-stuck = Nobody is stuck.
serve-stuck-for = { $minutes } min · { $failures } failed
serve-mistakes = Commonest mistakes of the hour
serve-no-mistakes = None in the last hour.
serve-mistake-blank = Blank { $number } is wrong: { $label }
serve-mistake-forbidden = Uses `{ $found }`, which is forbidden
serve-mistake-test = Fails the test “{ $test }”
serve-no-students = Nobody has joined yet.
serve-cell-public = public tests pass
serve-cell-typing = not checked yet
serve-nothing-saved = Nothing is saved yet.
serve-last-saved = last saved
serve-attempts-used = Attempts used
serve-grant = Grant attempts
serve-back-to-assessment = Back to the assessment

## The exercises' rules

serve-rules = What is open
serve-rules-help = Changes apply at once. A failed secret test shows only its name and hint; with details, it shows what the exercise's reveal setting allows. To correct a test, edit its file: the next check uses it.
serve-open-all = Open all
serve-close-all = Close all
serve-is-open = Open
serve-shows-details = Details of secret tests
serve-solution = Solution
serve-solution-is-closed = closed
serve-solution-is-earned = once solved or out of attempts
serve-solution-is-open = open to all

## The class's members

serve-joining = Joining
serve-joining-help = Students open { $url } and join with this code and their name.
serve-joining-closed-help = Joining is closed: only those who have a personal code can come in.
serve-open-joining = Open joining
serve-close-joining = Close joining
serve-add-student = Add a student
serve-add = Add
serve-drafts = exercises begun: { $count }
serve-namesake = same name
serve-show-code = Code
serve-new-code = New code
serve-new-code-confirm = Give { $name } a new code? The old one stops working, and their work is kept.
serve-remove = Remove
serve-remove-confirm = Remove { $name } and delete their work for good? Exercises begun: { $count }.
serve-slips = Slips to print
serve-slips-help = Cut them out, and give each student theirs.
serve-slip-keep = Keep this code to yourself.
serve-print = Print
serve-your-link = Your link
serve-your-link-help = Whoever has it is the teacher. If a student may have seen it, replace it.
serve-show-link = Show the link
serve-new-link = Replace the link
serve-new-link-confirm = Replace your link? The old one stops working, and every other browser that used it is signed out.
serve-data = The class's data
serve-data-help = They are in { $path }. A backup holds everybody's work and codes, and your link.
serve-back-up = Download a backup
serve-erase = Erase the class
serve-erase-word = erase
serve-erase-type = To delete every student, their work and their marks, type “{ $word }”.
serve-erase-for-good = Erase for good

## Assessments

serve-new-assessment = A new assessment
serve-new-assessment-help = Students start from the skeleton, and everything else closes. They can run the public tests, but get no hint, explanation, solution or secret result until you release the results.
serve-title = Title
serve-minutes = Minutes
serve-scale = Out of
serve-prepare = Prepare
serve-choose-exercises = Choose at least one exercise of the course.
serve-minutes-invalid = Give a number of minutes from { $min } to { $max }.
serve-answers-public = answers are public
serve-answers-public-help = The answers and the secret tests of the built-in exercises are public: anybody can install the grader and read them. That concerns { $names }.
serve-still-practised = Until the start, students can read and practise { $names }. To prevent that, close them; the assessment opens them anyway.
serve-assessment-facts = { $minutes } min · out of { $scale }
serve-phase-prepared = not started
serve-phase-running = under way
serve-phase-over = over, not released
serve-phase-released = released
serve-phase-shelved = put away
serve-start = Start now
serve-start-confirm = Start the clock for everybody?
serve-end = End now
serve-end-confirm = End the assessment now? Those who have extra time still get it.
serve-extend = Add 5 minutes
serve-shelve = Put away
serve-shelve-confirm = Put this assessment away? Its work is kept, students see no result, and its exercises go back to practice.
serve-mark = Compute the marks
serve-mark-again = Compute again
serve-marking = Marking…
serve-download-marks = Download marks and reports
serve-release = Release the results
serve-release-confirm = Show each student their mark and their feedback?
serve-release-confirm-unmarked = These students have no mark yet: { $names }. Show the others their mark and their feedback all the same?
serve-extra-minutes = Extra minutes
serve-late-draft = A draft arrived { $seconds } s after the deadline.
serve-better = An earlier version scores { $points } points, and the one that counts { $counted }.
serve-chosen = This version counts, in place of the last one saved in time.
serve-count-it = Count it
serve-refuse-it = Do not count it
serve-counts = counts
serve-undo = Undo
serve-step-untimely = That cannot be done at this stage of the assessment. Load the page again.
serve-another-assessment = Release the results of the other assessment, or put it away, first.
serve-late-undecided = Decide first on the drafts that arrived late.
serve-marks-stale = The marks are not up to date. Compute them.
serve-marking-under-way = Marks are being computed. Wait for the end.
serve-nothing-to-mark = No student saved any work in this assessment.
serve-criteria = Criteria that you mark yourself, if any: one a line, with its points out of the scale
serve-criteria-example = Style = 4
serve-criterion-line = Write each criterion on a line of its own, as in “Style = 4”.
serve-criterion-invalid = { $name } takes a mark from 0 to { $max }.
serve-comment = Comment, which the student reads
serve-comment-too-long = A comment has at most { $max } characters.
serve-save = Save
