//! Finds pairs of submissions that look copied. It is a lead for the teacher, and bears on no mark.
//!
//! A student's *own* code is what remains once the stubs, and whatever many students wrote, are
//! taken away. Two students are paired when most of one's own code is found in the other's.

mod shape;

use std::collections::{HashMap, HashSet};

pub use shape::Place;
use shape::Shape;

use super::results::Class;

/// Tokens in a fingerprint. Shorter runs agree by chance.
const RUN: usize = 10;
/// Shorter, so that the skeleton between two close blanks is still recognised.
const STUB_RUN: usize = 8;
/// About six lines. Below this, honest answers to one question agree.
const MIN_SHARED_TOKENS: usize = 40;
const MIN_PERCENT: usize = 70;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pair {
    /// Its position in the assignment.
    pub exercise: usize,
    pub sides: [Side; 2],
    /// How much of the shorter own code is in the other's.
    pub percent: usize,
    pub tokens: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Side {
    /// Their position in the class.
    pub student: usize,
    /// The lines that hold the shared code, in order.
    pub lines: Vec<Place>,
}

/// The most alike first.
pub fn pairs(class: &Class) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for (exercise, assigned) in class.assignment.exercises.iter().enumerate() {
        let mut teams = HashSet::new();
        let shapes = class.students.iter().map(|student| {
            // A team hands in once, and its first member stands for it.
            let is_first = student.team.as_ref().is_none_or(|team| teams.insert(team));
            let work = student.work.get(exercise).filter(|_| is_first);
            let code = work.into_iter().flat_map(|work| &work.code);
            Shape::of(code.map(|file| file.text.as_str()))
        });
        pairs.extend(compare(exercise, &assigned.stubs, shapes.collect()));
    }
    pairs.sort_by_key(|pair| std::cmp::Reverse((pair.percent, pair.tokens)));
    pairs
}

/// Up to this many students may share a run before it counts as common: 7 of 30, 26 of 600.
fn largest_ring(students: usize) -> usize {
    (2 + students.isqrt()).max(4)
}

fn compare(exercise: usize, stubs: &[String], shapes: Vec<Shape>) -> Vec<Pair> {
    let given: HashSet<u64> =
        stubs.iter().flat_map(|stub| Shape::of([stub.as_str()]).fingerprints(STUB_RUN)).collect();
    let ring = largest_ring(shapes.iter().filter(|shape| !shape.places.is_empty()).count());
    let mut works: Vec<Fingerprinted> = shapes.into_iter().map(|it| Fingerprinted::new(it, &given)).collect();
    let mut holders: HashMap<u64, Vec<usize>> = HashMap::new();
    for (student, work) in works.iter().enumerate() {
        for (_, print) in work.own_runs() {
            let holders = holders.entry(print).or_default();
            if holders.len() <= ring && holders.last() != Some(&student) {
                holders.push(student);
            }
        }
    }
    for work in &mut works {
        work.disown(|print| holders.get(&print).is_some_and(|holders| holders.len() > ring));
    }
    let mut pairs = Vec::new();
    for (first, work) in works.iter().enumerate() {
        let mut runs_in_common = vec![0; works.len()];
        for (_, print) in work.own_runs() {
            holders[&print].iter().for_each(|other| runs_in_common[*other] += 1);
        }
        // A run accounts for `RUN` tokens at most.
        let needed = MIN_SHARED_TOKENS.div_ceil(RUN);
        let candidates = (first + 1..works.len()).filter(|second| runs_in_common[*second] >= needed);
        pairs.extend(candidates.filter_map(|second| pair(exercise, [first, second], &works)));
    }
    pairs
}

fn pair(exercise: usize, students: [usize; 2], works: &[Fingerprinted]) -> Option<Pair> {
    let [a, b] = students.map(|student| &works[student]);
    let shared = [a.found_in(b), b.found_in(a)];
    let tokens = shared[0].len().min(shared[1].len());
    let percent = 100 * tokens / a.own_tokens().min(b.own_tokens()).max(1);
    (tokens >= MIN_SHARED_TOKENS && percent >= MIN_PERCENT).then(|| {
        let sides = [0, 1].map(|side| {
            let mut lines = shared[side].clone();
            lines.dedup();
            Side { student: students[side], lines }
        });
        Pair { exercise, sides, percent, tokens }
    })
}

struct Fingerprinted {
    places: Vec<Place>,
    /// Of the run that starts at each token.
    prints: Vec<u64>,
    sorted_prints: Vec<u64>,
    /// For each token, whether it is the student's own.
    own: Vec<bool>,
}

impl Fingerprinted {
    fn new(shape: Shape, given: &HashSet<u64>) -> Self {
        let mut own = vec![true; shape.places.len()];
        for (at, print) in shape.fingerprints(STUB_RUN).iter().enumerate() {
            if given.contains(print) {
                own[at..at + STUB_RUN].fill(false);
            }
        }
        let prints = shape.fingerprints(RUN);
        let mut sorted_prints = prints.clone();
        sorted_prints.sort_unstable();
        Self { places: shape.places, prints, sorted_prints, own }
    }

    /// The runs that hold some of the student's own code, with their positions.
    fn own_runs(&self) -> impl Iterator<Item = (usize, u64)> {
        self.prints.iter().copied().enumerate().filter(|(at, _)| self.own[*at..at + RUN].contains(&true))
    }

    fn disown(&mut self, is_common: impl Fn(u64) -> bool) {
        let common: Vec<_> = self.own_runs().filter(|(_, print)| is_common(*print)).collect();
        common.into_iter().for_each(|(at, _)| self.own[at..at + RUN].fill(false));
    }

    fn own_tokens(&self) -> usize {
        self.own.iter().filter(|own| **own).count()
    }

    /// The place of each own token that lies in a run which the other has too.
    fn found_in(&self, other: &Self) -> Vec<Place> {
        let mut found = vec![false; self.own.len()];
        for (at, print) in self.own_runs() {
            if other.sorted_prints.binary_search(&print).is_ok() {
                found[at..at + RUN].fill(true);
            }
        }
        (0..found.len()).filter(|at| found[*at] && self.own[*at]).map(|at| self.places[at]).collect()
    }
}

#[cfg(test)]
mod tests;
