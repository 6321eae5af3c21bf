//! The output folder of a class, which remembers what it holds: a file that would come out the same
//! is not made again.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use serde::{Deserialize, Serialize};

use crate::{
    classroom::{
        decimal::Decimal,
        results::Status,
        worksheet::{Announced, OwnCells},
    },
    error::{Error, Result},
    files,
    kit::toml_file::Version,
    parallel,
};

const LEDGER: &str = ".ledger.json";
/// It is empty unless a run is under way, or was cut short.
const LOCK: &str = ".lock";

pub struct Folder {
    root: PathBuf,
    pub(super) ledger: Ledger,
    saved: Vec<u8>,
    lock: fs::File,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Ledger {
    version: Version,
    /// For each file, the key of what it was made from, and its stamp once written.
    files: BTreeMap<String, (String, Option<Stamp>)>,
    /// By id, as the teacher was last told.
    pub marks: BTreeMap<String, Told>,
    pub own_cells: OwnCells,
    pub announced: Announced,
    /// That of `marks`.
    pub scale: Option<Decimal>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Told {
    pub name: String,
    pub status: Status,
    pub mark: Option<Decimal>,
}

/// A size and a time of change.
type Stamp = (u64, u128);

pub(super) fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos()))
}

impl Folder {
    /// Creates it, and keeps any other grader out until this one ends.
    pub fn open(root: &Path) -> Result<Self> {
        let unusable = |cause: std::io::Error| match cause.kind() {
            std::io::ErrorKind::StorageFull | std::io::ErrorKind::QuotaExceeded => {
                Error::writing(root)(cause)
            }
            _ => Error::Input(t!("cannot-write", path = root, cause = cause.to_string())),
        };
        fs::create_dir_all(root).map_err(unusable)?;
        let lock = fs::File::options().write(true).create(true).truncate(false).open(root.join(LOCK));
        let lock = lock.map_err(unusable)?;
        // Some network file systems have no locks.
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Error::Input(t!("class-out-busy", path = root)));
        }
        if lock.metadata().is_ok_and(|lock| lock.len() > 0) {
            [root.to_owned(), root.join(super::PAGES)].iter().for_each(|folder| remove_drafts(folder));
        }
        lock.set_len(1).map_err(unusable)?;
        let saved = fs::read(root.join(LEDGER)).unwrap_or_default();
        let version =
            serde_json::from_slice::<serde_json::Value>(&saved).ok().and_then(|it| it["version"].as_i64());
        if let Some(Err(why)) = version.filter(|version| *version > 1).map(Version::try_from) {
            return Err(Error::Input(format!("{}: {why}", root.join(LEDGER).display())));
        }
        // Without its ledger, everything is written again.
        let ledger = serde_json::from_slice(&saved).unwrap_or_default();
        Ok(Self { root: root.to_owned(), ledger, saved, lock })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    pub(super) fn is_fresh(&self, name: &str, key: &str) -> bool {
        let noted = self.ledger.files.get(name);
        noted.is_some_and(|(made_from, noted)| {
            made_from == key && noted.is_some() && *noted == stamp(&self.path(name))
        })
    }

    /// Writes a file, unless it was made from the same `key` and nobody has touched it since.
    pub(super) fn ensure(
        &mut self,
        name: &str,
        key: &str,
        make: impl Fn() -> Result<Vec<u8>> + Sync,
    ) -> Result<()> {
        self.ensure_all(&[(name.to_owned(), key.to_owned(), ())], 1, |()| make())
    }

    /// The same for many files, each with its name, its key and what `make` takes.
    pub(super) fn ensure_all<T: Sync>(
        &mut self,
        wanted: &[(String, String, T)],
        jobs: usize,
        make: impl Fn(&T) -> Result<Vec<u8>> + Sync,
    ) -> Result<()> {
        let stale: Vec<_> = wanted.iter().filter(|(name, key, _)| !self.is_fresh(name, key)).collect();
        let (root, mut outcome) = (&self.root, Ok(()));
        let written =
            parallel::map(&stale, jobs, |(name, _, item)| files::write(&root.join(name), make(item)?));
        for ((name, key, _), written) in stale.into_iter().zip(written) {
            if written.is_ok() {
                self.ledger.files.insert(name.clone(), (key.clone(), stamp(&root.join(name))));
            }
            outcome = outcome.and(written);
        }
        outcome
    }

    /// Removes what earlier runs wrote and is no longer wanted, unless someone has changed it.
    pub(super) fn prune(&mut self, is_wanted: impl Fn(&str) -> bool) {
        self.ledger.files.retain(|name, (_, noted)| {
            let path = self.root.join(name);
            if !is_wanted(name) && crate::sources::stays_inside(name) && *noted == stamp(&path) {
                let _ = fs::remove_file(path);
            }
            is_wanted(name)
        });
    }

    pub(super) fn save(&mut self) -> Result<()> {
        let bytes = serde_json::to_vec(&self.ledger).map_err(Error::system)?;
        if bytes != self.saved {
            files::write(&self.path(LEDGER), &bytes)?;
            self.saved = bytes;
        }
        Ok(())
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = self.lock.set_len(0);
    }
}

/// Those of `files::write`, which a killed run leaves behind.
fn remove_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(|name| name.len() == 10 && name.starts_with(".tmp")) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
