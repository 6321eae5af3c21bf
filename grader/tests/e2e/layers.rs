//! Imports flow one way, as `docs/architecture.md` lays out.

use std::{fs, path::Path};

use crate::support::repository;

/// The modules, in the order of the page's table.
fn listed() -> Vec<String> {
    let page = fs::read_to_string(repository().join("docs/architecture.md")).unwrap();
    let table =
        page.lines().skip_while(|line| !line.starts_with("|---")).skip(1).take_while(|line| !line.is_empty());
    table
        .flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2))
        .map(str::to_owned)
        .collect()
}

/// The code of a module, without its comments, strings and tests.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    let text =
        if path.ends_with("tests.rs") { "" } else { text.split("#[cfg(test)]\nmod tests").next().unwrap() };
    text.lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .map(|line| line.split('"').next().unwrap().to_owned() + "\n")
        .collect()
}

/// The first name of each path that starts at the crate's root.
fn imports(code: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        let mut starts = vec![path];
        let mut depth = 0;
        for (at, c) in path.char_indices().take_while(|_| path.starts_with('{')) {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (0, _) => break,
                (1, '{' | ',') => starts.push(path[at + 1..].trim_start()),
                _ => {}
            }
        }
        names.extend(starts.iter().filter_map(|start| start.split(|c: char| !c.is_alphanumeric()).next()));
    }
    names
}

#[test]
fn a_module_imports_only_from_those_listed_before_it() {
    assert_eq!(imports("use crate::{a::{b, c}, d}; crate::e::f()"), ["", "a", "d", "e"]);
    let listed = listed();
    let rank = |name: &str| listed.iter().position(|module| module == name);
    for entry in fs::read_dir(repository().join("grader/src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if module != "main" {
            let own = rank(module).unwrap_or_else(|| panic!("`{module}` is not in the table"));
            for import in imports(&code(&path)) {
                assert!(rank(import).is_none_or(|theirs| theirs <= own), "`{module}` imports `{import}`");
            }
        }
    }
}
