//! The teacher's report and each student's page. Both are one file, which needs no network.
//!
//! The templates, in `templates/`, escape every value. Only other templates, the style sheets and the
//! script go in as they are.

mod class;
mod code;
mod student;

use std::fmt::{self, Write};

use askama::Template;
pub use class::report;
use student::{Reader, StudentView};

use crate::{
    classroom::results::{Assignment, Student},
    i18n::Lang,
    text::printable,
};

const STUDENT_STYLE: &str = include_str!("../../../templates/student.css");

#[derive(Template)]
#[template(path = "feedback.html")]
struct Feedback<'a> {
    name: &'a str,
    student: StudentView<'a>,
}

/// A student's page. Secret tests show their name, verdict and hint, and the rest only with `reveal`.
pub fn feedback(assignment: &Assignment, student: &Student, reveal: bool) -> String {
    let student = student.revealing(reveal);
    page(&Feedback { name: &student.name, student: StudentView::new(assignment, &student, Reader::Student) })
}

fn page(template: &impl fmt::Display) -> String {
    let mut page = Printable(String::new());
    // Neither a template's values nor a string can fail.
    let _ = write!(page, "{template}");
    page.0
}

/// Spells out control characters, and those that reorder a line, wherever they come from.
struct Printable(String);

impl Write for Printable {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let is_plain = text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n'));
        if is_plain { self.0.write_str(text) } else { self.0.write_str(&printable(text)) }
    }
}

fn language() -> &'static str {
    Lang::current().code()
}
