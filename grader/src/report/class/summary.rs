//! What `class` and `merge` say in the terminal.

use std::{io::IsTerminal, path::Path};

use super::{Change, folder::Told};
use crate::{
    classroom::{
        assignment::Settings,
        decimal::Decimal,
        gather::Survey,
        grading::Stage,
        overview::Statistics,
        results::{Class, Status, Student, name_with_id},
    },
    outcome::Verdict,
    report::console::{self, BAD, FAINT, NOTICE, PLAIN, STRONG, wrapped},
    text::clip,
};

const BAR_WIDTH: usize = 30;
/// The report has the others.
const MAX_LISTED: usize = 20;
/// In a pipe, a line is printed for each tenth of a class of at least this size.
const LOGGED_FROM: usize = 50;

pub fn progress(stage: Stage, done: usize, total: usize) {
    let label = match stage {
        Stage::Grading => t!("class-stage-grading"),
        Stage::Retrying => t!("class-stage-retrying"),
        Stage::Explaining => t!("class-stage-explaining"),
    };
    if std::io::stderr().is_terminal() {
        let filled = BAR_WIDTH * done / total;
        console::status(&format!(
            "{label} {}{} {done}/{total}",
            "█".repeat(filled),
            "░".repeat(BAR_WIDTH - filled)
        ));
    } else if total >= LOGGED_FROM && done > 0 && 10 * done / total > 10 * (done - 1) / total {
        console::status(&format!("{label} {done}/{total}"));
    }
}

/// `scrabble (28/30), poker (3/30)`
pub fn counts(survey: &Survey, is_shown: impl Fn(&str) -> bool) -> String {
    let shown = survey.counts.iter().filter(|(name, _)| is_shown(name));
    shown.map(|(name, count)| format!("{name} ({count}/{})", survey.students)).collect::<Vec<_>>().join(", ")
}

/// What is graded, and how that came to be.
pub fn assignment(settings: &Settings, survey: Option<&Survey>, saved_in: &Path, reused: bool) -> String {
    let is_even = settings.exercises.iter().all(|exercise| exercise.weight == Decimal::whole(1));
    let weighted = settings.exercises.iter().map(|it| match is_even {
        true => it.name.clone(),
        false => format!("{} ×{}", it.name, it.weight.localized()),
    });
    let (exercises, scale) = (weighted.collect::<Vec<_>>().join(", "), settings.scale.localized());
    let mut page = wrapped(STRONG, 0, &t!("class-assignment", exercises = exercises, scale = scale));
    if let Some(survey) = survey {
        let is_graded = |name: &str| settings.names().contains(&name);
        page += &wrapped(PLAIN, 0, &t!("class-chosen", counts = counts(survey, is_graded)));
        if !survey.counts.iter().all(|(name, _)| is_graded(name)) {
            page +=
                &wrapped(NOTICE, 0, &t!("class-not-chosen", counts = counts(survey, |it| !is_graded(it))));
        }
    }
    let origin = if reused {
        t!("class-assignment-reused", path = saved_in)
    } else {
        t!("class-assignment-saved", path = saved_in)
    };
    page + &wrapped(FAINT, 0, &origin)
}

pub fn class(class: &Class, changes: Option<&[Change]>) -> String {
    let statuses = [Status::Graded, Status::Missing, Status::NeedsReview, Status::GraderError];
    let counted = statuses.iter().filter_map(|status| {
        let count = class.students.iter().filter(|student| student.status == *status).count();
        (count > 0).then(|| t!(&format!("class-count-{}", status.name()), count = count))
    });
    let counted = counted.collect::<Vec<_>>().join(", ");
    let students = t!("class-students", count = class.students.len());
    let heading =
        if counted.is_empty() { students } else { t!("labelled", label = students, text = counted) };
    let mut page = format!("\n{}", wrapped(STRONG, 0, &heading));
    page.extend(statistics(class).map(|line| wrapped(PLAIN, 0, &line)));
    let names = |keep: &dyn Fn(&Student) -> bool| {
        let names: Vec<String> =
            class.students.iter().filter(|it| keep(it)).map(|it| clip(&it.name, 60)).collect();
        (!names.is_empty()).then(|| clip(&names.join(", "), 600))
    };
    let fails_to_build =
        |it: &Student| it.work.iter().any(|work| work.outcome.verdict() == Verdict::CompileError);
    let groups = [
        names(&|it| it.status == Status::Missing).map(|names| t!("class-list-missing", names = names)),
        names(&fails_to_build).map(|names| t!("class-list-uncompiled", names = names)),
        names(&|it| it.adjustment.is_some()).map(|names| t!("class-list-adjusted", names = names)),
    ];
    page.extend(groups.iter().flatten().map(|line| wrapped(PLAIN, 0, line)));
    page += &to_look_at(class);
    page.extend(changes.map(changed));
    page
}

fn statistics(class: &Class) -> Option<String> {
    let Statistics { mean, median, lowest, highest, .. } = Statistics::of(class)?;
    let [mean, median, lowest, highest] = [mean, median, lowest, highest].map(Decimal::localized);
    Some(t!("class-statistics", mean = mean, median = median, lowest = lowest, highest = highest))
}

fn to_look_at(class: &Class) -> String {
    let mut page: String = class.notices.iter().map(|notice| wrapped(NOTICE, 2, &notice.text)).collect();
    let students: Vec<&Student> = class.students.iter().filter(|student| student.needs_look()).collect();
    for student in students.iter().take(MAX_LISTED) {
        let style = if student.status == Status::GraderError { BAD } else { NOTICE };
        page +=
            &wrapped(style, 2, &format!("{}, {}", who(&student.name, &student.id), student.status.label()));
        let notices = student.notices.iter().filter(|notice| notice.needs_look).map(|notice| &notice.text);
        page.extend(student.why.iter().chain(notices).map(|text| wrapped(PLAIN, 4, text)));
    }
    if students.len() > MAX_LISTED {
        page += &wrapped(FAINT, 2, &t!("class-more-to-look-at", count = students.len() - MAX_LISTED));
    }
    if page.is_empty() { page } else { format!("\n{}{page}", wrapped(STRONG, 0, &t!("class-to-look-at"))) }
}

fn changed(changes: &[Change]) -> String {
    if changes.is_empty() {
        return format!("\n{}", wrapped(PLAIN, 0, &t!("class-no-change")));
    }
    let standing = |told: &Option<Told>| match told {
        Some(told) => told.mark.map_or_else(|| told.status.label(), Decimal::localized),
        None => t!("class-not-listed"),
    };
    let line = |Change { id, before, after }: &Change| {
        let name = after.as_ref().or(before.as_ref()).map_or("", |told| &told.name);
        let text = format!("{} → {}", standing(before), standing(after));
        wrapped(PLAIN, 2, &t!("labelled", label = who(name, id), text = text))
    };
    let lines: String = changes.iter().map(line).collect();
    format!("\n{}{lines}", wrapped(STRONG, 0, &t!("class-changes", count = changes.len())))
}

pub fn written(out: &Path, names: &[&str]) -> String {
    format!("\n{}", wrapped(PLAIN, 0, &t!("class-written", path = out, files = names.join(", "))))
}

fn who(name: &str, id: &str) -> String {
    clip(&name_with_id(name, id).replace('\n', " "), 100)
}
