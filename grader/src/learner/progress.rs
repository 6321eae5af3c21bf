//! `.grader/progress.toml`: what the learner has done, by exercise name.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{
    error::{Error, Result},
    files,
    kit::toml_file::{self, Version},
    text,
};

const FOLDER: &str = ".grader";
const FILE: &str = ".grader/progress.toml";

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Record {
    /// Code other than the stub has been checked.
    #[serde(skip_serializing_if = "is_default")]
    pub started: bool,
    /// It has passed once. Later experiments do not take that back.
    #[serde(skip_serializing_if = "is_default")]
    pub solved: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub gave_up: bool,
    /// How many hints were shown.
    #[serde(skip_serializing_if = "is_default")]
    pub hints: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub attempts: u64,
    /// Digests of the latest versions of the code that spent an attempt.
    #[serde(skip_serializing_if = "is_default")]
    pub tried: Vec<String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: Version,
    /// Exercises that have left the kit stay, in case they come back.
    #[serde(default)]
    exercises: BTreeMap<String, Record>,
}

pub struct Progress<'a> {
    root: &'a Path,
    stored: Stored,
    on_damage: &'a (dyn Fn(&str) + Sync),
}

impl<'a> Progress<'a> {
    /// A damaged file is set aside, and `on_damage` gets the message that says where.
    pub fn load(root: &'a Path, on_damage: &'a (dyn Fn(&str) + Sync)) -> Result<Self> {
        let mut progress = Self { root, stored: Stored::default(), on_damage };
        match read(root)? {
            Some(stored) => progress.stored = stored,
            None => drop(progress.lock()?),
        }
        Ok(progress)
    }

    pub fn of(&self, name: &str) -> Record {
        self.stored.exercises.get(name).cloned().unwrap_or_default()
    }

    /// Applies `change` to the record as it now is on disk, while no other grader can.
    pub fn update(&mut self, name: &str, change: impl Fn(&mut Record)) -> Result<Record> {
        let changed = |mut record: Record| {
            change(&mut record);
            record
        };
        if changed(self.of(name)) == self.of(name) {
            return Ok(self.of(name));
        }
        let _lock = self.lock()?;
        let record = changed(self.of(name));
        self.stored.exercises.insert(name.to_owned(), record.clone());
        self.stored.exercises.retain(|_, record| !is_default(record));
        files::write(&self.root.join(FILE), toml::to_string(&self.stored).map_err(Error::system)?)?;
        Ok(record)
    }

    /// Waits for other graders, then reads the file again. The lock ends with the result.
    fn lock(&mut self) -> Result<fs::File> {
        let ignore = self.root.join(FOLDER).join(".gitignore");
        if !ignore.exists() {
            files::write(&ignore, "*\n")?;
        }
        let path = self.root.join(FOLDER).join("lock");
        let lock = fs::File::create(&path).map_err(Error::writing(&path))?;
        // Some network drives have no locks. Writing is still atomic there.
        let _ = lock.lock();
        self.stored = match read(self.root)? {
            Some(stored) => stored,
            None => {
                (self.on_damage)(&t!("progress-damaged", path = set_aside(self.root)?));
                Stored::default()
            }
        };
        Ok(lock)
    }
}

/// `None` if the file is damaged. One from a later grader is not: it is refused, and left alone.
fn read(root: &Path) -> Result<Option<Stored>> {
    let path = root.join(FILE);
    let Ok(file) = path.metadata() else { return Ok(Some(Stored::default())) };
    if !file.is_file() || file.len() > files::MAX_FILE_MIB << 20 {
        return Ok(None);
    }
    let text = text::decode(&files::read(&path)?);
    let version = || text.parse::<toml::Table>().ok()?.get("version")?.as_integer();
    match toml_file::parse(FILE, &text) {
        Ok(stored) => Ok(Some(stored)),
        Err(error) if version() > Some(Version.into()) => Err(error),
        Err(_) => Ok(None),
    }
}

fn set_aside(root: &Path) -> Result<PathBuf> {
    let mut names = (1..).map(|number| root.join(format!("{FOLDER}/progress-damaged-{number}.toml")));
    let aside = names.find(|path| !path.exists()).unwrap_or_default();
    fs::rename(root.join(FILE), &aside).map_err(Error::writing(&aside))?;
    Ok(aside)
}
