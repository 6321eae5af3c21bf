//! Whether an obtained value is the expected one, by structure.

use std::cmp::Ordering;

use super::Value::{self, *};

/// The differences that a test forgives.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Leniency {
    /// The outermost list may come in any order.
    pub unordered: bool,
    /// The absolute difference allowed between numbers.
    pub tolerance: f64,
}

impl Value {
    /// Whether `actual` is this expected value.
    pub fn accepts(&self, actual: &Value, leniency: Leniency) -> bool {
        let tolerance = leniency.tolerance;
        match (self.items(), actual.items()) {
            (Some(expected), Some(actual)) if leniency.unordered => {
                pair_off(&sorted(expected), &sorted(actual), |a, b| same(a, b, tolerance))
            }
            _ => same(self, actual, tolerance),
        }
    }

    /// This expected value and `actual` in one notation and order, so that a diff of their texts
    /// shows only what matters.
    pub fn aligned_with(&self, actual: &Value, leniency: Leniency) -> (Value, Value) {
        match (self.items(), actual.items()) {
            (Some(expected), Some(actual)) if leniency.unordered => {
                let list = |items| List(sorted(items).into_iter().cloned().collect());
                let actual = list(actual);
                (written_like(&list(expected), &actual, leniency.tolerance), actual)
            }
            _ => (written_like(self, actual, leniency.tolerance), actual.clone()),
        }
    }

    /// Whether the two could not even be of one type.
    pub fn differs_in_kind(&self, actual: &Value) -> bool {
        !matches!(self, Verbatim(_)) && rank(self) != rank(actual)
    }
}

fn same(expected: &Value, actual: &Value, tolerance: f64) -> bool {
    let same = |a: &Value, b: &Value| same(a, b, tolerance);
    let in_order = |a: &[Value], b: &[Value]| a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b));
    match (expected, actual) {
        (Number(a), Number(b)) => same_number(a, b, tolerance),
        (Str(a) | Key(a), Str(b)) => a == b,
        (Str(a) | Key(a), Char(b)) => a.parse() == Ok(*b),
        (Key(a), _) => same(&Value::parse(a), actual),
        (List(a) | Array(a), List(b)) | (Tuple(a) | Array(a), Tuple(b)) => in_order(a, b),
        (Set(a) | Array(a), Set(b)) => pair_off(&sorted(a), &sorted(b), |a, b| same(a, b)),
        (Map(a), Map(b)) => pair_off(a, b, |a, b| same(&a.0, &b.0) && same(&a.1, &b.1)),
        // `{}` is both.
        (Map(a), Set(b)) | (Set(b), Map(a)) => a.is_empty() && b.is_empty(),
        (Variant(name_a, a), Variant(name_b, b)) => name_a == name_b && in_order(a, b),
        (Struct(name_a, a), Struct(name_b, b)) => {
            name_a == name_b && pair_off(a, b, |a, b| a.0 == b.0 && same(&a.1, &b.1))
        }
        _ => expected == actual,
    }
}

fn same_number(a: &str, b: &str, tolerance: f64) -> bool {
    // Integers are compared exactly: a float would merge neighbours above 2^53.
    let distance = match (a.parse::<i128>(), b.parse::<i128>(), a.parse::<u128>(), b.parse::<u128>()) {
        (Ok(a), Ok(b), ..) => a.abs_diff(b) as f64,
        (.., Ok(a), Ok(b)) => a.abs_diff(b) as f64,
        _ => {
            let (a, b) = (float(a), float(b));
            if a == b || (a.is_nan() && b.is_nan()) { 0.0 } else { (a - b).abs() }
        }
    };
    distance <= tolerance
}

fn float(text: &str) -> f64 {
    text.parse().unwrap_or(f64::NAN)
}

/// Whether each expected item can have an actual one to itself. Under a tolerance the first match
/// may be one that another item needs, so this looks for augmenting paths.
fn pair_off<T>(expected: &[T], actual: &[T], matches: impl Fn(&T, &T) -> bool) -> bool {
    let count = expected.len();
    if count != actual.len() {
        return false;
    }
    let mut owner: Vec<Option<usize>> =
        (0..count).map(|at| matches(&expected[at], &actual[at]).then_some(at)).collect();
    let unpaired: Vec<usize> = (0..count).filter(|at| owner[*at].is_none()).collect();
    unpaired.into_iter().all(|start| {
        // For each actual item reached: the expected item that wants it, and the one that this gives up.
        let mut reached: Vec<Option<(usize, Option<usize>)>> = vec![None; count];
        let mut queue = std::collections::VecDeque::from([(start, None)]);
        while let Some((wanting, giving_up)) = queue.pop_front() {
            for at in 0..count {
                if reached[at].is_some() || !matches(&expected[wanting], &actual[at]) {
                    continue;
                }
                reached[at] = Some((wanting, giving_up));
                if let Some(holder) = owner[at] {
                    queue.push_back((holder, Some(at)));
                    continue;
                }
                let mut free = Some(at);
                while let Some(at) = free {
                    owner[at] = reached[at].map(|(wanting, _)| wanting);
                    free = reached[at].and_then(|(_, giving_up)| giving_up);
                }
                return true;
            }
        }
        false
    })
}

fn sorted(items: &[Value]) -> Vec<&Value> {
    let mut items: Vec<_> = items.iter().collect();
    items.sort_by(|a, b| order(a, b));
    items
}

fn rank(value: &Value) -> u8 {
    match value {
        Bool(_) => 0,
        Number(_) => 1,
        Char(_) | Str(_) | Key(_) => 2,
        List(_) | Tuple(_) | Set(_) | Array(_) | Map(_) => 3,
        Variant(..) | Struct(..) => 4,
        Verbatim(_) => 5,
    }
}

/// A total order in which numbers and lists sort as people expect.
pub fn order(a: &Value, b: &Value) -> Ordering {
    let in_turn = |a: &[Value], b: &[Value]| {
        let first_difference = a.iter().zip(b).map(|(a, b)| order(a, b)).find(|order| order.is_ne());
        first_difference.unwrap_or(a.len().cmp(&b.len()))
    };
    let text = |value: &Value| match value {
        Char(c) => c.to_string(),
        Str(text) | Key(text) => text.clone(),
        _ => value.to_string(),
    };
    rank(a).cmp(&rank(b)).then_with(|| match (a, b, a.items(), b.items()) {
        (Number(a), Number(b), ..) => float(a).total_cmp(&float(b)).then_with(|| a.cmp(b)),
        (.., Some(a), Some(b)) => in_turn(a, b),
        (.., Some(_), None) => Ordering::Less,
        (.., None, Some(_)) => Ordering::Greater,
        _ => text(a).cmp(&text(b)),
    })
}

fn written_like(expected: &Value, actual: &Value, tolerance: f64) -> Value {
    if same(expected, actual, tolerance) {
        return actual.clone();
    }
    let each = |expected: &[Value], actual: &[Value]| -> Vec<Value> {
        let like = |(at, item): (usize, &Value)| match actual.get(at).or(actual.last()) {
            Some(model) => written_like(item, model, tolerance),
            None => item.clone(),
        };
        expected.iter().enumerate().map(like).collect()
    };
    match (expected, actual) {
        (Str(text) | Key(text), Char(_)) => text.parse().map_or_else(|_| expected.clone(), Char),
        (Key(text), Number(_) | Bool(_) | Variant(..)) => Value::parse(text),
        (List(a) | Array(a), List(b)) => List(each(a, b)),
        (Tuple(a) | Array(a), Tuple(b)) => Tuple(each(a, b)),
        (Set(a) | Array(a), Set(b)) => Value::set(each(a, b)),
        (Variant(name, a), Variant(_, b)) => Variant(name.clone(), each(a, b)),
        (Map(a), Map(b)) if !b.is_empty() => Value::map(
            a.iter()
                .map(|(key, value)| (written_like(key, &b[0].0, 0.0), written_like(value, &b[0].1, 0.0)))
                .collect(),
        ),
        _ => expected.clone(),
    }
}
