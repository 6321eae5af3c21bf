//! What the output folder remembers of earlier runs: the marks that the teacher was told, and which
//! cells of the worksheet the grader itself wrote.

use std::collections::BTreeMap;

use super::{OutputFolder, Told, WORKSHEET};
use crate::{
    classroom::{
        manual,
        results::{Class, Notice, Student},
        roster::{Headings, Roster},
        worksheet::{Earlier, Worksheet, WrittenCells},
    },
    support::{
        error::{Error, OrLog, Result},
        files,
        message::Wording,
    },
};

/// A student whose mark or status is not what the last run said. `None`: not in the class.
pub struct Change {
    pub id: String,
    pub before: Option<Told>,
    pub after: Option<Told>,
}

/// A worksheet that holds the marks, and is about to be written.
pub struct Filled {
    pub sheet: Worksheet,
    written: WrittenCells,
}

impl Told {
    fn of(student: &Student) -> Self {
        Self {
            name: student.name.clone(),
            status: student.status,
            mark: student.mark,
            awaits_criteria: student.awaits_criteria(),
        }
    }
}

impl Change {
    fn is_real(&self) -> bool {
        match (&self.before, &self.after) {
            (Some(before), Some(after)) => before.status != after.status || before.mark != after.mark,
            _ => true,
        }
    }
}

impl OutputFolder {
    /// Gives the class what the teacher typed for its criteria, and the marks that follow.
    pub fn add_typed_marks(
        &mut self,
        class: &mut Class,
        source: manual::Source,
        wording: &dyn Wording,
    ) -> Result<()> {
        manual::mark_class(class, &self.root, source, &mut self.ledger.marked, wording)
    }

    /// Adjustments are typed as points out of the scale, so a new scale changes what they mean.
    pub fn notice_of_new_scale(&self, class: &Class) -> Option<Notice> {
        let after = class.assignment.scale;
        let before = self.ledger.scale.filter(|before| *before != after)?;
        let mut adjustments = class.students.iter().filter_map(|student| student.adjustment.as_ref());
        let has_points = adjustments.any(|adjustment| adjustment.depends_on_scale());
        has_points.then(|| Notice::look(message!("class-scale-changed", before = before, after = after)))
    }

    /// Puts the marks into a copy of the worksheet, and tells the class of each that differs from a
    /// typed one. Once the copy is in the folder, call `worksheet_written`.
    pub fn fill_worksheet(
        &mut self,
        downloaded: &Worksheet,
        class: &mut Class,
        overwrite: bool,
        wording: &dyn Wording,
    ) -> Result<Filled> {
        let in_folder = self.earlier_worksheet(downloaded)?;
        let earlier = Earlier {
            sheet: in_folder.as_ref(),
            written: &self.ledger.written_cells,
            own: &self.ledger.own_cells,
            announced: &self.ledger.announced,
        };
        let mut sheet = downloaded.clone();
        let filling = sheet.fill(class, &earlier, overwrite, wording);
        if filling.loses_cells {
            let copy = self.copy_worksheet()?;
            class.notices.push(Notice::look(message!("students-worksheet-copied", file = copy)));
        }
        for student in &class.students {
            if let Some(id) = &student.moodle_id
                && let Some(said) = student.announcement(&class.assignment)
            {
                let announced = self.ledger.announced.entry(id.clone()).or_default();
                announced.insert(wording.text(&said));
            }
        }
        // The ledger first learns the new cells beside the old, so that it knows those of whichever
        // file is there if the run is cut short.
        for (row, cells) in &filling.written {
            let known = self.ledger.written_cells.entry(row.clone()).or_default();
            for (column, values) in cells {
                known.entry(column.clone()).or_default().extend(values.iter().cloned());
            }
        }
        self.save()?;
        Ok(Filled { sheet, written: filling.written })
    }

    pub fn worksheet_written(&mut self, filled: Filled) {
        self.ledger.written_cells = filled.written;
        self.ledger.own_cells.clear();
    }

    /// A notice is gone at the next run, so the cells that it quotes also stay in a file. Gives its name.
    fn copy_worksheet(&self) -> Result<String> {
        let name = |number: usize| format!("worksheet-before-{number}.csv");
        let mut number = 1;
        while self.path(&name(number)).exists() {
            number += 1;
        }
        files::write(&self.path(&name(number)), files::read(&self.path(WORKSHEET))?)?;
        Ok(name(number))
    }

    fn earlier_worksheet(&self, downloaded: &Worksheet) -> Result<Option<Worksheet>> {
        let path = self.path(WORKSHEET);
        if !path.exists() {
            return Ok(None);
        }
        let headings = Headings { grade: downloaded.canvas_column.clone(), ..Headings::default() };
        match Roster::read_with(&path, &headings).or_log("reading the earlier worksheet") {
            Some(Roster { worksheet: Some(sheet), .. }) => Ok(Some(sheet)),
            _ => Err(Error::Input(message!("class-worksheet-in-the-way", path = path))),
        }
    }

    /// Remembers the marks, and gives what differs from the last run that finished, if there was one.
    pub fn finish(&mut self, class: &Class) -> Result<Option<Vec<Change>>> {
        let now: BTreeMap<String, Told> =
            class.students.iter().map(|student| (student.id.clone(), Told::of(student))).collect();
        let earlier = std::mem::replace(&mut self.ledger.marks, now);
        self.ledger.scale = Some(class.assignment.scale);
        self.save()?;
        if earlier.is_empty() {
            return Ok(None);
        }
        Ok(Some(changes_since(earlier, &class.students)))
    }
}

/// How a student of this run may be known for one of the last.
#[derive(Clone, Copy)]
enum Likeness {
    IdAndName,
    /// Where the roster has no ids, a student's id comes from their submission, and moves with it.
    Name,
    Id,
}

fn changes_since(mut earlier: BTreeMap<String, Told>, students: &[Student]) -> Vec<Change> {
    let mut changes = Vec::new();
    for student in students {
        changes.push(Change { id: student.id.clone(), before: None, after: Some(Told::of(student)) });
    }
    for likeness in [Likeness::IdAndName, Likeness::Name, Likeness::Id] {
        for (student, change) in students.iter().zip(&mut changes) {
            if change.before.is_none() {
                change.before = take_alike(&mut earlier, student, likeness);
            }
        }
    }
    for (id, gone) in earlier {
        changes.push(Change { id, before: Some(gone), after: None });
    }
    changes.retain(Change::is_real);
    changes
}

fn take_alike(earlier: &mut BTreeMap<String, Told>, student: &Student, likeness: Likeness) -> Option<Told> {
    let (id, _) = earlier.iter().find(|(id, told)| match likeness {
        Likeness::IdAndName => **id == student.id && told.name == student.name,
        Likeness::Name => told.name == student.name,
        Likeness::Id => **id == student.id,
    })?;
    earlier.remove(&id.clone())
}
