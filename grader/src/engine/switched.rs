//! One crate that holds many variants of the reference, and becomes one of them as it runs.
//!
//! A variant brings a copy of each function body that it changes. A whole body is copied, and not just the
//! changed expression, so that rustc infers and checks its types as it would in a crate of its own.

use std::ops::Range;

use crate::{
    outcome::Diagnostic,
    rust::{
        functions::{self, Function},
        lexer,
        sources::Sources,
    },
};

/// A crate that differs from the reference only inside the bodies of some functions.
#[derive(Debug)]
pub struct Variant {
    bodies: Vec<Body>,
}

#[derive(Debug)]
struct Body {
    file: String,
    /// Where the reference's own body stands in that file.
    replaces: Range<usize>,
    code: String,
}

impl Variant {
    /// `None` if `changed` differs in any other way, or in a function that cannot hold a switch.
    pub fn of(reference: &Sources, changed: &Sources) -> Option<Self> {
        if !reference.files().map(|(path, _)| path).eq(changed.files().map(|(path, _)| path)) {
            return None;
        }
        let mut bodies = Vec::new();
        for ((file, before), (_, after)) in reference.files().zip(changed.files()) {
            if before != after {
                bodies.extend(changed_bodies(file, reference.text(file)?, changed.text(file)?)?);
            }
        }
        (!bodies.is_empty()).then_some(Self { bodies })
    }

    /// How much code it adds to a crate.
    pub fn bytes(&self) -> usize {
        self.bodies.iter().map(|body| body.code.len()).sum()
    }
}

fn changed_bodies(file: &str, before: &str, after: &str) -> Option<Vec<Body>> {
    let old_functions = functions::find(before);
    let new_functions = functions::find(after);
    if around_bodies(before, &old_functions) != around_bodies(after, &new_functions) {
        return None;
    }
    let mut bodies = Vec::new();
    for (old, new) in old_functions.iter().zip(&new_functions) {
        let code = &after[new.body.clone()];
        if code == &before[old.body.clone()] {
            continue;
        }
        if new.is_unbalanced || !can_hold_a_switch(before, old) {
            return None;
        }
        bodies.push(Body { file: file.to_owned(), replaces: old.body.clone(), code: code.to_owned() });
    }
    Some(bodies)
}

/// The stretches of a file that lie between the bodies of its functions.
fn around_bodies<'a>(code: &'a str, functions: &[Function]) -> Vec<&'a str> {
    let mut stretches = Vec::new();
    let mut start = 0;
    for function in functions {
        stretches.push(&code[start..function.body.start]);
        start = function.body.end;
    }
    stretches.push(&code[start..]);
    stretches
}

/// A `const fn` cannot read the switch, and the bodies of one that returns `impl Trait` would have to
/// agree on a type.
fn can_hold_a_switch(code: &str, function: &Function) -> bool {
    let qualifiers = &code[function.whole.start..function.keyword];
    let signature = &code[function.keyword..function.body.start];
    let result = signature.split_once("->").map_or("", |(_, result)| result);
    let has_word = |text, word| lexer::words(text).any(|token| token == word);
    !has_word(qualifiers, "const") && !has_word(result, "impl")
}

pub struct Switched {
    pub sources: Sources,
    copies: Vec<Copied>,
}

/// Where a variant's body stands in the switched crate.
struct Copied {
    number: usize,
    file: String,
    bytes: Range<usize>,
}

impl Switched {
    /// The crate is the variant whose number `switch` gives, and the reference for any other value.
    pub fn of(reference: &Sources, variants: &[(usize, &Variant)], switch: &str) -> Self {
        let mut switched = Self { sources: reference.clone(), copies: Vec::new() };
        for (file, code) in reference.rust_files() {
            let mut bodies = Vec::new();
            for (number, variant) in variants {
                bodies.extend(variant.bodies.iter().filter(|it| it.file == file).map(|it| (*number, it)));
            }
            bodies.sort_by_key(|(_, body)| body.replaces.start);
            if !bodies.is_empty() {
                switched.write_file(file, code, &bodies, switch);
            }
        }
        switched
    }

    fn write_file(&mut self, file: &str, code: &str, bodies: &[(usize, &Body)], switch: &str) {
        let mut text = String::new();
        let mut done = 0;
        for of_one_function in bodies.chunk_by(|(_, a), (_, b)| a.replaces == b.replaces) {
            let after_brace = of_one_function[0].1.replaces.start + 1;
            text += &code[done..after_brace];
            text += &format!("\nmatch {switch} {{\n");
            for (number, body) in of_one_function {
                let start = text.len();
                text += &format!("{number} => return {},\n", body.code);
                self.copies.push(Copied { number: *number, file: file.to_owned(), bytes: start..text.len() });
            }
            text += "_ => {}\n};\n";
            done = after_brace;
        }
        text += &code[done..];
        self.sources = self.sources.with_file(file, &text);
    }

    /// The number of the variant in whose code an error lies.
    pub fn holder_of(&self, error: &Diagnostic) -> Option<usize> {
        let file = &error.location.as_ref()?.file;
        let byte = error.bytes.as_ref()?.start;
        let copy = self.copies.iter().find(|copy| copy.file == *file && copy.bytes.contains(&byte))?;
        Some(copy.number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{outcome::Location, rust::sources::Edition};

    const REFERENCE: &str = "const N: u8 = 1; fn a(x: impl Copy) -> u8 { 2 } impl S { fn b() { c(3) } } \
        const fn d() -> u8 { 4 } fn e() -> impl Copy { 5 }";

    fn sources(code: &str) -> Sources {
        Sources::single(code, Edition::LATEST)
    }

    fn variant(from: &str, to: &str) -> Option<Variant> {
        Variant::of(&sources(REFERENCE), &sources(&REFERENCE.replace(from, to)))
    }

    #[test]
    fn only_the_body_of_a_plain_function_can_be_switched() {
        for (from, to) in [("2", "7"), ("c(3)", ""), ("2 } impl S { fn b() { c", "7 } impl S { fn b() { f")] {
            assert!(variant(from, to).is_some(), "{from}");
        }
        let refused = [("1", "7"), ("4", "7"), ("5", "7"), ("x:", "y:"), ("2", "2 } fn f() {"), ("2", "(2")];
        for (from, to) in refused {
            assert!(variant(from, to).is_none(), "{from} into {to}");
        }
    }

    #[test]
    fn each_variant_has_its_arm_and_answers_for_its_own_errors() {
        let [first, second] = [("c(3)", "c(é)"), ("2", "8")].map(|(from, to)| variant(from, to).unwrap());
        let switched = Switched::of(&sources(REFERENCE), &[(1, &first), (2, &second)], "s()");
        let code = switched.sources.root_text().unwrap();
        let expected = REFERENCE
            .replace("{ 2 }", "{ match s() { 2 => return { 8 }, _ => {} }; 2 }")
            .replace("{ c(3) }", "{ match s() { 1 => return { c(é) }, _ => {} }; c(3) }");
        assert_eq!(code.split_whitespace().collect::<Vec<_>>().join(" "), expected);

        let holder = |text: &str| {
            let location = Some(Location { file: switched.sources.root().to_owned(), line: 1 });
            let bytes = code.find(text).map(|start| start..start + text.len());
            switched.holder_of(&Diagnostic { location, bytes, ..Diagnostic::default() })
        };
        assert_eq!([holder("é"), holder("{ 8"), holder("c(3)")], [Some(1), Some(2), None]);
    }
}
