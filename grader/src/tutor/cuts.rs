//! The smaller inputs that an exercise's `shrink` allows.

use std::ops::Range;

use crate::{
    kit::{Cut, Shrink},
    value::Value,
};

/// How many parts a long input is split into, in one round.
const FAN_OUT: usize = 16;

/// Arguments that are each smaller than `args`, the most promising first.
pub fn smaller(args: &[Value], shrink: &Shrink) -> Vec<Vec<Value>> {
    let pieces: Vec<Option<Pieces>> =
        args.iter().zip(&shrink.args).map(|(value, cut)| Pieces::of(value, *cut)).collect();
    let cuttable: Vec<usize> = (0..args.len()).filter(|at| pieces[*at].is_some()).collect();
    let moving_together =
        if shrink.together { vec![cuttable] } else { cuttable.into_iter().map(|at| vec![at]).collect() };
    let mut candidates = Vec::new();
    for group in moving_together {
        let lengths: Vec<usize> = group.iter().flat_map(|at| &pieces[*at]).map(Pieces::len).collect();
        let Some(length) = lengths.first().filter(|first| lengths.iter().all(|length| length == *first))
        else {
            continue;
        };
        for kept in selections(*length, shrink.min.max(0) as usize) {
            let cut = |(at, arg): (usize, &Value)| match &pieces[at] {
                Some(pieces) if group.contains(&at) => pieces.keeping(&kept),
                _ => arg.clone(),
            };
            candidates.push(args.iter().enumerate().map(cut).collect());
        }
    }
    for (at, (value, cut)) in args.iter().zip(&shrink.args).enumerate() {
        if let (Value::Number(text), Cut::Number) = (value, cut) {
            for number in smaller_numbers(text.parse().unwrap_or(i128::MAX), shrink.min.into()) {
                candidates
                    .push([&args[..at], &[Value::Number(number.to_string())], &args[at + 1..]].concat());
            }
        }
    }
    candidates
}

/// Which positions to keep: ever longer windows, then all but a part.
fn selections(length: usize, min: usize) -> Vec<[Range<usize>; 2]> {
    let part = length.div_ceil(FAN_OUT).max(1);
    let starts = |size: usize| (0..length).step_by(size.max(1));
    let only = |size: usize| starts(size).map(move |start| [start..(start + size).min(length), 0..0]);
    let without = |size: usize| starts(size).map(move |start| [0..start, (start + size).min(length)..length]);
    let windows =
        std::iter::successors(Some(part.max(min)), |size| Some(size * 2).filter(|size| *size < length));
    let all = windows.flat_map(only).chain(without(length.div_ceil(4))).chain(without(part));
    let singly = without(1).filter(|_| part > 1 && length <= 8 * FAN_OUT);
    all.chain(singly).filter(|[a, b]| (min..length).contains(&(a.len() + b.len()))).collect()
}

fn smaller_numbers(number: i128, min: i128) -> Vec<i128> {
    let distance = number.saturating_sub(min);
    let halvings = (1..127).flat_map(|shift| [min + (distance >> shift), number - (distance >> shift)]);
    let mut numbers: Vec<i128> =
        (min..min + 2 * FAN_OUT as i128).chain(halvings).filter(|n| (min..number).contains(n)).collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

enum Pieces<'a> {
    /// Each piece with the separator that follows it. The text keeps its own ending.
    Text {
        pieces: Vec<(&'a str, &'a str)>,
        ending: &'a str,
    },
    Items(&'a Value),
}

impl<'a> Pieces<'a> {
    fn of(value: &'a Value, cut: Cut) -> Option<Self> {
        let Value::Str(text) = value else { return (cut == Cut::Items).then_some(Self::Items(value)) };
        let is_break = |c: char| if cut == Cut::Words { c.is_whitespace() } else { c == '\n' || c == '\r' };
        let mut pieces = Vec::new();
        let (mut rest, mut ending) = (text.as_str(), "");
        match cut {
            Cut::Chars => pieces.extend(text.split_inclusive(|_| true).map(|c| (c, ""))),
            Cut::Words | Cut::Lines | Cut::Paragraphs => {
                (rest, ending) = rest.split_at(rest.trim_end_matches(is_break).len());
                let mut scanned = 0;
                while !rest.is_empty() {
                    let end = rest[scanned..].find(is_break).map_or(rest.len(), |at| scanned + at);
                    scanned = rest.len() - rest[end..].trim_start_matches(is_break).len();
                    if cut != Cut::Paragraphs
                        || end == rest.len()
                        || rest[end..scanned].matches('\n').count() > 1
                    {
                        pieces.push((&rest[..end], &rest[end..scanned]));
                        (rest, scanned) = (&rest[scanned..], 0);
                    }
                }
            }
            Cut::Keep | Cut::Items | Cut::Number => return None,
        }
        Some(Self::Text { pieces, ending })
    }

    fn len(&self) -> usize {
        match self {
            Self::Text { pieces, .. } => pieces.len(),
            Self::Items(Value::Map(entries)) => entries.len(),
            Self::Items(value) => value.items().map_or(0, <[Value]>::len),
        }
    }

    fn keeping(&self, kept: &[Range<usize>; 2]) -> Value {
        fn select<T: Clone>(items: &[T], [first, second]: &[Range<usize>; 2]) -> Vec<T> {
            [&items[first.clone()], &items[second.clone()]].concat()
        }
        match self {
            Self::Text { pieces, ending } => {
                let mut parts: Vec<&str> =
                    select(pieces, kept).into_iter().flat_map(<[&str; 2]>::from).collect();
                parts.pop();
                Value::Str(parts.concat() + ending)
            }
            Self::Items(Value::Map(entries)) => Value::Map(select(entries, kept)),
            Self::Items(Value::Set(items)) => Value::Set(select(items, kept)),
            Self::Items(value) => Value::List(select(value.items().unwrap_or_default(), kept)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn cut(args: &str, cuts: &[Cut], together: bool, min: i64) -> Vec<String> {
        let shrink = Shrink { args: cuts.to_vec(), together, min, valid: None };
        let candidates =
            smaller(Value::parse(args).items().unwrap(), &shrink).into_iter().map(crate::value::commas);
        candidates.collect::<BTreeSet<_>>().into_iter().collect()
    }

    #[test]
    fn arguments_cut_together_stay_in_step_and_above_the_minimum() {
        let cuts = cut(r#"("AÉC", "+-#")"#, &[Cut::Chars; 2], true, 2);
        assert_eq!(cuts, [r#""AC", "+#""#, r#""AÉ", "+-""#, r#""ÉC", "-#""#]);
    }

    #[test]
    fn a_paragraph_keeps_its_lines_and_the_text_its_ending() {
        assert_eq!(
            cut(r#"("a\r\nb\r\n\r\nc\r\n",)"#, &[Cut::Paragraphs], false, 1),
            [r#""a\r\nb\r\n""#, r#""c\r\n""#]
        );
    }

    #[test]
    fn numbers_and_items_shrink_one_at_a_time() {
        assert_eq!(
            cut("(3, [7, 8], 9)", &[Cut::Number, Cut::Items, Cut::Keep], false, 1),
            ["1, [7, 8], 9", "2, [7, 8], 9", "3, [7], 9", "3, [8], 9"]
        );
    }
}
