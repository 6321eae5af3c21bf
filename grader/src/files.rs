//! Reading within a limit, and writing whole or not at all.

use std::{
    fs,
    io::{self, Read, Write},
    path::Path,
};

use crate::error::{Error, Result};

/// The most that the grader reads of a kit's file or a puzzle input.
pub const MAX_FILE_MIB: u64 = 8;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let limit = MAX_FILE_MIB << 20;
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(Error::reading(path))?;
    if bytes.len() as u64 > limit {
        return Err(Error::Input(t!("file-too-large", path = path, limit = MAX_FILE_MIB)));
    }
    Ok(bytes)
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(crate::text::decode(&read(path)?))
}

/// Replaces the file in one step, creating its folder: no reader ever sees a part of it.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    replace(path, content.as_ref()).map_err(Error::writing(path))
}

fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Created as any file is: a temporary file's own mode would be private.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    draft.write_all(content)?;
    draft.persist(path)?;
    Ok(())
}
