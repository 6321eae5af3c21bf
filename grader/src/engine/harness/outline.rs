//! The names that a crate's root offers, which is all that the harness needs to know of a crate.
//!
//! Both the student's crate and the exercise have an outline. The exercise's says what a test can
//! mean by a name, and the student's says whether importing that name would compile.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    engine::Engine,
    kit::Exercise,
    rust::{lexer, sources::Sources, syntax},
    support::{digest, text},
};

#[derive(Debug, Default, Hash, Serialize, Deserialize)]
pub struct Outline {
    /// The items and imports of the root.
    pub root: BTreeMap<String, Definition>,
    /// A macro, a glob or a condition may give the root other names than these.
    pub has_other_names: bool,
    /// Its tests may use its private names too, as they always could where it has macros or re-exports.
    pub shares_private_names: bool,
    /// The crates that an exercise offers.
    pub crates: BTreeSet<String>,
    /// These three cover every file.
    pub traits: BTreeSet<String>,
    pub trait_methods: BTreeSet<String>,
    pub macros: BTreeSet<String>,
}

#[derive(Debug, Clone, Copy, Default, Hash, Serialize, Deserialize)]
pub struct Definition {
    pub public: bool,
    pub is_function: bool,
}

impl Outline {
    pub fn of(sources: &Sources) -> Self {
        let mut outline = Self::default();
        let parsed = syntax::with_file(sources.root_text().unwrap_or_default(), |file| {
            for item in &file.items {
                outline.add_item(item);
            }
        });
        outline.has_other_names |= parsed.is_err();
        for (_, bytes) in sources.files() {
            outline.add_traits_and_macros(&text::decode(bytes).text);
        }
        outline
    }

    /// Cached, since even the key of a cached run holds the reference's outline.
    fn of_reference(engine: &Engine, reference: &Sources) -> Self {
        let key = digest::of(&("outline", &engine.identity, reference));
        engine.cache.get(&key).unwrap_or_else(|| {
            let outline = Self::of(reference);
            engine.cache.put(&key, &outline);
            outline
        })
    }

    /// The reference's outline, with the stub's items. A stub may lack what the student is to write,
    /// so without a reference the exercise may well have other names.
    pub fn of_exercise(engine: &Engine, exercise: &Exercise) -> Self {
        let mut outline = match exercise.required_solution() {
            Ok(solution) => Self::of_reference(engine, &solution.reference),
            Err(_) => Self { has_other_names: true, ..Self::default() },
        };
        outline.crates.extend(exercise.crates.names());
        outline.shares_private_names = exercise.api.uncertain;
        for item in exercise.api.items.iter().filter(|item| item.owner.is_none() && item.public) {
            outline.root.entry(item.name.clone()).or_default().public = true;
            if item.is_trait() {
                outline.traits.insert(item.name.clone());
            }
        }
        outline
    }

    pub fn has_public(&self, name: &str) -> bool {
        self.root.get(name).is_some_and(|definition| definition.public)
    }

    pub fn public_traits(&self) -> impl Iterator<Item = &String> {
        self.traits.iter().filter(|name| self.has_public(name))
    }

    fn add_item(&mut self, item: &syn::Item) {
        let (attributes, visibility, name) = match item {
            syn::Item::Fn(it) => (&it.attrs, &it.vis, Some(&it.sig.ident)),
            syn::Item::Struct(it) => (&it.attrs, &it.vis, Some(&it.ident)),
            syn::Item::Enum(it) => (&it.attrs, &it.vis, Some(&it.ident)),
            syn::Item::Union(it) => (&it.attrs, &it.vis, Some(&it.ident)),
            syn::Item::Trait(it) => (&it.attrs, &it.vis, Some(&it.ident)),
            syn::Item::Type(it) => (&it.attrs, &it.vis, Some(&it.ident)),
            syn::Item::Const(it) => (&it.attrs, &it.vis, Some(&it.ident)),
            syn::Item::Static(it) => (&it.attrs, &it.vis, Some(&it.ident)),
            syn::Item::Mod(it) => (&it.attrs, &it.vis, Some(&it.ident)),
            syn::Item::Use(it) => (&it.attrs, &it.vis, None),
            syn::Item::Impl(_) | syn::Item::Macro(syn::ItemMacro { ident: Some(_), .. }) => return,
            _ => return self.has_other_names = true,
        };
        let public = matches!(visibility, syn::Visibility::Public(_));
        let definition = Definition { public, is_function: matches!(item, syn::Item::Fn(_)) };
        if attributes.iter().any(|attribute| attribute.path().is_ident("cfg")) {
            self.has_other_names |= public;
        } else if let Some(name) = name {
            self.define(name, definition);
        } else if let syn::Item::Use(import) = item {
            self.add_import(&import.tree, None, definition);
        }
    }

    fn add_import(&mut self, tree: &syn::UseTree, parent: Option<&syn::Ident>, definition: Definition) {
        match tree {
            syn::UseTree::Path(path) => self.add_import(&path.tree, Some(&path.ident), definition),
            syn::UseTree::Name(name) if name.ident == "self" => {
                self.define(parent.unwrap_or(&name.ident), definition)
            }
            syn::UseTree::Name(name) => self.define(&name.ident, definition),
            syn::UseTree::Rename(renamed) if renamed.rename != "_" => {
                self.define(&renamed.rename, definition)
            }
            syn::UseTree::Rename(_) | syn::UseTree::Glob(_) => self.has_other_names |= definition.public,
            syn::UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_import(tree, parent, definition);
                }
            }
        }
    }

    /// A module and a function may share a name.
    fn define(&mut self, name: &syn::Ident, definition: Definition) {
        let known = self.root.entry(name.to_string()).or_default();
        known.public |= definition.public;
        known.is_function |= definition.is_function;
    }

    fn add_traits_and_macros(&mut self, code: &str) {
        let tokens: Vec<&str> = lexer::words(code).collect();
        let mut depth = 0usize;
        // The depth of braces at which each trait that is still open was declared.
        let mut open_traits = Vec::new();
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["{", ..] => depth += 1,
                ["}", ..] => {
                    depth = depth.saturating_sub(1);
                    open_traits.pop_if(|declared_at| *declared_at >= depth);
                }
                ["trait", name, ..] => {
                    self.traits.insert(name.to_owned());
                    open_traits.push(depth);
                }
                ["fn", name, ..] if !open_traits.is_empty() => {
                    self.trait_methods.insert(name.trim_start_matches("r#").to_owned());
                }
                ["macro_rules", "!", name, ..] => {
                    self.macros.insert(name.to_owned());
                }
                _ => {}
            }
        }
    }
}
