//! What a class as a whole got right and wrong: the figures behind the teacher's report.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{decimal::Decimal, results::Class};
use crate::outcome::{BlankState, Cause, NamedMistake, Obstacle, Outcome, TestOutcome, Verdict};

/// Of the students who have a mark. Each figure is rounded half up to a hundredth.
pub struct Statistics {
    pub count: usize,
    pub mean: Decimal,
    pub median: Decimal,
    pub lowest: Decimal,
    pub highest: Decimal,
}

impl Statistics {
    pub fn of(class: &Class) -> Option<Self> {
        Self::of_marks(class.students.iter().filter_map(|student| student.mark))
    }

    fn of_marks(marks: impl Iterator<Item = Decimal>) -> Option<Self> {
        let mut marks: Vec<u64> = marks.map(Decimal::units).collect();
        marks.sort_unstable();
        let (lowest, highest, count) = (*marks.first()?, *marks.last()?, marks.len());
        let step = Decimal::HUNDREDTH.units();
        let rounded = |units: u64| Decimal::from_units((units + step / 2) / step * step);
        Some(Self {
            count,
            mean: rounded(marks.iter().sum::<u64>() / count as u64),
            median: rounded(marks[(count - 1) / 2].midpoint(marks[count / 2])),
            lowest: rounded(lowest),
            highest: rounded(highest),
        })
    }
}

pub struct Overview<'a> {
    /// The students who handed the exercise in and were graded on it. Every share is out of them.
    pub handed_in: usize,
    pub passed: usize,
    /// Each test, with how many passed it.
    pub tests: Vec<(&'a TestOutcome, usize)>,
    pub blanks: Vec<BlankTally<'a>>,
    /// The most frequent first.
    pub mistakes: Vec<Group<&'a NamedMistake>>,
    /// Students whose code fails in exactly the same way, with one's outcome. The largest group first.
    pub behaviours: Vec<Group<&'a Outcome>>,
}

#[derive(Default)]
pub struct BlankTally<'a> {
    pub number: usize,
    pub label: &'a str,
    pub wrong: usize,
    pub empty: usize,
    pub unknown: usize,
}

pub struct Group<T> {
    pub shared: T,
    /// Positions in the class.
    pub students: Vec<usize>,
}

impl<'a> Overview<'a> {
    pub fn of(class: &'a Class, exercise: usize) -> Self {
        let students = class.students.iter().enumerate();
        let all = students.filter_map(|(at, student)| Some((at, &student.work.get(exercise)?.outcome)));
        let graded: Vec<(usize, &Outcome)> = all
            .clone()
            .filter(|(_, outcome)| {
                !matches!(outcome.obstacle, Some(Obstacle::NoSource | Obstacle::Grader(_)))
            })
            .collect();
        let outcomes = || graded.iter().map(|(_, outcome)| *outcome);
        let tests = all.map(|(_, outcome)| &outcome.tests).max_by_key(|tests| tests.len());
        let passes =
            |at: usize| outcomes().filter(|it| it.tests.get(at).is_some_and(|it| it.passed())).count();
        let mistakes = graded.iter().filter_map(|(student, outcome)| {
            outcome.explanation.mistake.as_ref().map(|mistake| (&mistake.id, mistake, *student))
        });
        let failed = graded.iter().filter(|(_, outcome)| outcome.obstacle.is_none() && !outcome.passed());
        let mut behaviours = groups(failed.map(|(student, outcome)| {
            (outcome.tests.iter().map(behaviour).collect::<Vec<_>>(), *outcome, *student)
        }));
        behaviours.retain(|group| group.students.len() > 1);
        Self {
            handed_in: graded.len(),
            passed: outcomes().filter(|outcome| outcome.passed()).count(),
            tests: tests.into_iter().flatten().enumerate().map(|(at, test)| (test, passes(at))).collect(),
            blanks: blanks(outcomes()),
            mistakes: groups(mistakes),
            behaviours,
        }
    }
}

fn blanks<'a>(outcomes: impl Iterator<Item = &'a Outcome>) -> Vec<BlankTally<'a>> {
    let mut tallies: BTreeMap<usize, BlankTally> = BTreeMap::new();
    for blank in outcomes.flat_map(|outcome| &outcome.explanation.blanks) {
        let tally = tallies.entry(blank.number).or_default();
        (tally.number, tally.label) = (blank.number, &blank.label);
        match blank.state {
            BlankState::Right => {}
            BlankState::Wrong => tally.wrong += 1,
            BlankState::Empty => tally.empty += 1,
            BlankState::Unknown => tally.unknown += 1,
        }
    }
    tallies.into_values().collect()
}

/// What the code answered, and to which call. Lines and printed text differ for no good reason.
fn behaviour(test: &TestOutcome) -> (Verdict, Option<&str>, &str) {
    let failure = test.failure.as_ref();
    let answer = match failure.and_then(|failure| failure.cause.as_ref()) {
        Some(
            Cause::WrongValue { actual, .. } | Cause::WrongPrint { actual, .. } | Cause::NoPanic { actual },
        ) => actual,
        Some(Cause::Panic { message, .. }) => message,
        Some(Cause::Unfinished { label, .. }) => label,
        _ => "",
    };
    (test.verdict, failure.and_then(|failure| failure.call.as_deref()), answer)
}

fn groups<K: Ord, T>(members: impl Iterator<Item = (K, T, usize)>) -> Vec<Group<T>> {
    let mut by_key = BTreeMap::new();
    for (key, shared, student) in members {
        by_key.entry(key).or_insert(Group { shared, students: Vec::new() }).students.push(student);
    }
    let mut groups: Vec<_> = by_key.into_values().collect();
    groups.sort_by_key(|group| Reverse(group.students.len()));
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_round_up_where_a_float_would_not() {
        let figures = |marks: &[&str]| {
            let it = Statistics::of_marks(marks.iter().map(|mark| mark.parse().unwrap()))?;
            Some(format!("{} {} {} {}", it.mean, it.median, it.lowest, it.highest))
        };
        assert_eq!(figures(&["1.01", "1"]).unwrap(), "1.01 1.01 1 1.01");
        assert_eq!(figures(&["20", "0", "12.125"]).unwrap(), "10.71 12.13 0 20");
        assert_eq!(figures(&[]), None);
    }
}
