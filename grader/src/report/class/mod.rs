//! Writes a graded class into its output folder: marks first, then the pages.

mod folder;
mod results;
pub mod summary;
mod tables;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::{Cursor, Write},
};

pub use folder::Folder;
use folder::{Ledger, Told};
use serde::Serialize;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{html, junit};
use crate::{
    classroom::{
        results::{Class, Notice, Status, Student},
        roster::Roster,
        shard::{self, Shard},
        similarity,
        worksheet::{Earlier, Worksheet},
    },
    digest,
    error::{Error, Result},
    files,
    i18n::Lang,
    text::printable,
};

const RESULTS: &str = "results.json";
const MARKS_CSV: &str = "marks.csv";
const MARKS_XLSX: &str = "marks.xlsx";
const WORKSHEET: &str = "worksheet.csv";
const REPORT: &str = "report.html";
const PAGES: &str = "feedback";
const PAGES_ZIP: &str = "feedback.zip";
const JUNIT: &str = "junit.xml";
/// All that a run may write over.
pub const OUTPUTS: [&str; 9] =
    [RESULTS, MARKS_CSV, MARKS_XLSX, WORKSHEET, REPORT, PAGES, PAGES_ZIP, JUNIT, shard::FILE];

/// What the teacher asks of the outputs.
#[derive(Debug, Clone, Copy)]
pub struct Wishes {
    pub reveal: bool,
    pub junit: bool,
    pub overwrite_marks: bool,
    pub jobs: usize,
}

/// A student whose mark or status is not what the last run said. `None`: not in the class.
pub struct Change {
    pub id: String,
    pub before: Option<Told>,
    pub after: Option<Told>,
}

impl Folder {
    /// Forgets the shard that the folder held, so that a run cut short leaves none to merge.
    pub fn start(&self, as_shard: bool) -> Result<()> {
        if as_shard && self.path(MARKS_CSV).exists() {
            return Err(Error::Input(t!("class-out-holds-class", path = self.root())));
        }
        let path = self.path(shard::FILE);
        if path.exists() { fs::remove_file(&path).map_err(Error::writing(&path)) } else { Ok(()) }
    }

    pub fn write_shard(&mut self, shard: &Shard) -> Result<()> {
        files::write(&self.path(RESULTS), results::document(&shard.class))?;
        files::write(&self.path(shard::FILE), serde_json::to_vec(shard).map_err(Error::system)?)
    }

    /// Writes every file that marks are read from. The class gains what the worksheet has to say.
    pub fn write_marks(&mut self, class: &mut Class, sheet: Option<Worksheet>, wishes: Wishes) -> Result<()> {
        let scale = class.assignment.scale;
        let mut adjustments = class.students.iter().filter_map(|student| student.adjustment.as_ref());
        if let Some(before) = self.ledger.scale.filter(|before| *before != scale)
            && adjustments.any(|it| it.mark.or(it.penalty).is_some())
        {
            let text = t!("class-scale-changed", before = before.localized(), after = scale.localized());
            class.notices.push(Notice::look(text));
        }
        match sheet {
            Some(sheet) => self.write_worksheet(class, sheet, wishes.overwrite_marks)?,
            // It may hold typed marks, so it is never removed.
            None if self.path(WORKSHEET).exists() => {
                class.notices.push(Notice::look(t!("class-worksheet-stale")))
            }
            None => {}
        }
        let key = key(&*class)?;
        // Otherwise it already has these marks, and their explanations too.
        if !self.is_fresh(MARKS_CSV, &key) {
            self.ensure(RESULTS, &key, || Ok(results::document(class).into()))?;
        }
        self.ensure(MARKS_CSV, &key, || tables::csv(class))?;
        self.ensure(MARKS_XLSX, &key, || tables::xlsx(class))?;
        self.save()
    }

    /// Writes the rest, and gives the names of all that the folder now holds of this class.
    pub fn write_pages(&mut self, class: &Class, wishes: Wishes) -> Result<Vec<&'static str>> {
        let Wishes { reveal, jobs, .. } = wishes;
        let common = key(&(&class.assignment, reveal))?;
        let page = |student| Ok((page_path(student), key(&(&common, student))?, student));
        let pages = class.students.iter().map(page).collect::<Result<Vec<_>>>()?;
        let whole = key(&(&common, &class.notices, Vec::from_iter(pages.iter().map(|(_, key, _)| key))))?;

        self.ensure(RESULTS, &whole, || Ok(results::document(class).into()))?;
        self.ensure(REPORT, &whole, || Ok(html::report(class, &similarity::pairs(class)).into()))?;
        self.ensure_all(&pages, jobs, |student| {
            Ok(html::feedback(&class.assignment, student, reveal).into())
        })?;
        let mut written = vec![REPORT, MARKS_CSV, MARKS_XLSX, RESULTS, "feedback/"];
        if class.students.iter().any(|student| student.moodle_id.is_some()) {
            let root = self.root().to_owned();
            self.ensure(PAGES_ZIP, &whole, || moodle_zip(class, &root))?;
            written.push(PAGES_ZIP);
        }
        if wishes.junit {
            self.ensure(JUNIT, &whole, || Ok(junit::class(class, reveal).into()))?;
            written.push(JUNIT);
        }
        let pages: BTreeSet<&str> = pages.iter().map(|(path, ..)| path.as_str()).collect();
        self.prune(|name| name == WORKSHEET || written.contains(&name) || pages.contains(name));
        Ok(written)
    }

    /// What differs from the last run that finished. There is none after the first.
    pub fn finish(&mut self, class: &Class) -> Result<Option<Vec<Change>>> {
        let told = |it: &Student| Told { name: it.name.clone(), status: it.status, mark: it.mark };
        let now: BTreeMap<String, Told> = class.students.iter().map(|it| (it.id.clone(), told(it))).collect();
        let mut earlier = std::mem::replace(&mut self.ledger.marks, now);
        self.ledger.scale = Some(class.assignment.scale);
        self.save()?;
        if earlier.is_empty() {
            return Ok(None);
        }
        let change = |it: &Student| Change {
            id: it.id.clone(),
            before: earlier.remove(&it.id),
            after: Some(told(it)),
        };
        let mut changes: Vec<Change> = class.students.iter().map(change).collect();
        changes.extend(earlier.into_iter().map(|(id, told)| Change { id, before: Some(told), after: None }));
        let standing = |told: &Option<Told>| told.as_ref().map(|told| (told.status, told.mark));
        changes.retain(|change| standing(&change.before) != standing(&change.after));
        Ok(Some(changes))
    }

    fn write_worksheet(&mut self, class: &mut Class, mut sheet: Worksheet, overwrite: bool) -> Result<()> {
        let path = self.path(WORKSHEET);
        let unknown = || Error::Input(t!("class-worksheet-in-the-way", path = path));
        let read = || Roster::read(&path).ok().and_then(|roster| roster.worksheet).ok_or_else(unknown);
        let earlier = path.exists().then(read).transpose()?;
        let Ledger { own_cells: own, announced, .. } = &self.ledger;
        let own = sheet.fill(class, &Earlier { sheet: earlier.as_ref(), own, announced }, overwrite);
        for student in &class.students {
            if let (Some(id), Some(adjustment)) = (&student.moodle_id, &student.adjustment) {
                self.ledger.announced.entry(id.clone()).or_default().insert(adjustment.announce());
            }
        }
        // Wherever the run is cut short, the ledger knows the cells of the file that is there.
        for (id, cells) in &own {
            self.ledger.own_cells.entry(id.clone()).or_default().extend(cells.iter().cloned());
        }
        self.save()?;
        self.ensure(WORKSHEET, &key(&sheet)?, || tables::worksheet(&sheet))?;
        self.ledger.own_cells = own;
        Ok(())
    }
}

fn page_path(student: &Student) -> String {
    format!("{PAGES}/{}", student.page)
}

/// Stands for a value as this very grader would show it.
fn key(value: &impl Serialize) -> Result<String> {
    static GRADER: std::sync::OnceLock<String> = std::sync::OnceLock::new();
    let grader = GRADER.get_or_init(|| {
        let stamp = std::env::current_exe().ok().and_then(|path| folder::stamp(&path));
        format!("{} {stamp:?} {}", env!("CARGO_PKG_VERSION"), Lang::current().code())
    });
    Ok(digest::of_bytes(&serde_json::to_vec(&(grader, value)).map_err(Error::system)?))
}

/// The pages just written, under the names by which Moodle hands them out.
fn moodle_zip(class: &Class, out: &std::path::Path) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options =
        SimpleFileOptions::default().last_modified_time(Default::default()).compression_level(Some(2));
    for student in &class.students {
        let has_news = student.status != Status::Missing;
        let Some(id) = student.moodle_id.as_ref().filter(|_| has_news) else { continue };
        // Moodle splits the name at `_`.
        let name = printable(&student.name).replace(|c| "_/\\:*?\"<>|\n\t".contains(c), " ");
        let name = crate::text::clip(name.trim_start_matches(['.', ' ']), 60);
        let path = out.join(page_path(student));
        let page = fs::read(&path).map_err(Error::system)?;
        zip.start_file(format!("{name}_{id}_assignsubmission_file_/feedback.html"), options)
            .map_err(Error::system)?;
        zip.write_all(&page).map_err(Error::system)?;
    }
    Ok(zip.finish().map_err(Error::system)?.into_inner())
}
