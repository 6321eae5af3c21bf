use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use fluent_bundle::FluentResource;

use super::{catalogue::Catalogue, *};

fn word(text: &str) -> &str {
    let end = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
    &text[..end.unwrap_or(text.len())]
}

/// Each message with the variables that it uses.
fn messages(catalogues: &[Catalogue]) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in catalogues.iter().flat_map(|catalogue| catalogue.source.lines()) {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = word(line);
            assert!(messages.insert(id, BTreeSet::new()).is_none(), "`{id}` is defined twice");
        }
        if let Some(variables) = messages.get_mut(id) {
            variables.extend(line.split("{ $").skip(1).map(word));
        }
    }
    messages
}

/// The messages that others quote, as `{ blank-right }` does.
fn references(source: &str) -> impl Iterator<Item = &str> {
    let placeables = source.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.trim()));
    placeables.filter(|inside| !inside.is_empty() && word(inside) == *inside)
}

fn rust_sources(folder: &Path) -> String {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|path| match path.is_dir() {
            true => rust_sources(&path),
            false => std::fs::read_to_string(path).unwrap_or_default(),
        })
        .collect()
}

#[test]
fn every_catalogue_parses() {
    for Catalogue { source, .. } in ENGLISH.iter().chain(&FRENCH) {
        if let Err((_, errors)) = FluentResource::try_new((*source).to_owned()) {
            panic!("{errors:?} near {:?}", source.get(errors[0].pos.start..));
        }
    }
}

#[test]
fn every_message_is_found_and_refers_only_to_its_own_catalogue() {
    for (lang, catalogues) in [(Lang::En, &ENGLISH), (Lang::Fr, &FRENCH)] {
        for catalogue in catalogues {
            let own = messages(std::slice::from_ref(catalogue));
            for id in own.keys() {
                assert!(catalogue.source.contains(&format!("\n{id} =")), "write `{id} =`, with one space");
                assert!(lang.has_sentence(id), "`{id}` is not found");
            }
            for id in references(catalogue.source) {
                assert!(own.contains_key(id), "`{id}` is not in the file that refers to it");
            }
        }
        assert!(!lang.has_sentence("no-such-message"));
    }
}

#[test]
fn both_languages_have_the_same_messages() {
    let english = messages(&ENGLISH);
    let french = messages(&FRENCH);
    for id in english.keys().chain(french.keys()) {
        assert_eq!(english.get(id), french.get(id), "message `{id}`");
    }
}

#[test]
fn every_message_named_in_the_code_exists() {
    let known = messages(&ENGLISH);
    let code = rust_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let mut ids = Vec::new();
    for start in ["message!(", "t!(lang,", "t!(self.lang,", "(help =", ", help =", "(about ="] {
        let quoted = code.split(start).skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"'));
        ids.extend(quoted.map(word).filter(|id| !id.is_empty()));
    }
    assert!(ids.len() > 400);
    for id in ids {
        assert!(known.contains_key(id), "no message `{id}`");
    }
}
