//! `results.json`. Its fields are a promise: add to them, never rename or remove one.

use serde::Serialize;

use crate::{
    classroom::{
        decimal::Decimal,
        results::{Adjustment, Class, Notice, Status, Student},
    },
    kit::toml_file::Version,
    report::json,
};

#[derive(Serialize)]
struct Document<'a> {
    version: Version,
    scale: Decimal,
    rounding: Decimal,
    seed: u64,
    exercises: Vec<Assigned<'a>>,
    notices: &'a [Notice],
    students: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Assigned<'a> {
    exercise: &'a str,
    weight: Decimal,
    max_points: u32,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    name: &'a str,
    status: Status,
    mark: Option<Decimal>,
    why: Option<&'a str>,
    adjustment: Option<&'a Adjustment>,
    late: bool,
    team: Option<&'a str>,
    feedback: String,
    notices: &'a [Notice],
    exercises: Vec<Work<'a>>,
}

#[derive(Serialize)]
struct Work<'a> {
    #[serde(flatten)]
    outcome: json::Exercise<'a>,
    origin: Option<&'a str>,
}

pub fn document(class: &Class) -> String {
    let assignment = &class.assignment;
    let exercises = assignment.exercises.iter();
    json::document(&Document {
        version: Version,
        scale: assignment.scale,
        rounding: assignment.rounding,
        seed: assignment.seed,
        exercises: exercises
            .map(|it| Assigned { exercise: &it.name, weight: it.weight, max_points: it.max_points })
            .collect(),
        notices: &class.notices,
        students: class.students.iter().map(entry).collect(),
    })
}

fn entry(student: &Student) -> Entry<'_> {
    let work =
        student.work.iter().map(|it| Work { outcome: (&it.outcome).into(), origin: it.origin.as_deref() });
    Entry {
        id: &student.id,
        name: &student.name,
        status: student.status,
        mark: student.mark,
        why: student.why.as_deref(),
        adjustment: student.adjustment.as_ref(),
        late: student.late,
        team: student.team.as_deref(),
        feedback: super::page_path(student),
        notices: &student.notices,
        exercises: work.collect(),
    }
}
