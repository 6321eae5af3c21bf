//! The teacher's report and each student's page. Both are one file, which needs no network.
//!
//! The templates, in `templates/`, escape every value. Only other templates, the style sheets and the
//! script go in as they are.

mod class;
mod code;
mod student;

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

/// Control characters, and those that reorder a line, are spelled out wherever they come from.
fn page(template: &impl Template) -> String {
    printable(&template.to_string())
}

fn language() -> &'static str {
    Lang::current().code()
}
