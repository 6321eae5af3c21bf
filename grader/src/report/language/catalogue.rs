//! The Fluent files under `locales/`, each parsed when one of its messages is first needed.
//!
//! Parsing them all would take a seventh of a check that has nothing to build. The price is that a message
//! can refer only to messages of its own file.

use std::sync::OnceLock;

use fluent_bundle::{FluentResource, concurrent::FluentBundle};

use super::Lang;

pub type Bundle = FluentBundle<FluentResource>;

/// The messages of one area, in one language.
pub struct Catalogue {
    lang: Lang,
    /// Starts with a line break, so that one comes before every message.
    pub source: &'static str,
    parsed: OnceLock<Bundle>,
}

macro_rules! catalogue {
    ($lang:expr, $folder:literal, $area:literal) => {
        Catalogue {
            lang: $lang,
            source: concat!("\n", include_str!(concat!("../../../locales/", $folder, "/", $area, ".ftl"))),
            parsed: OnceLock::new(),
        }
    };
}

macro_rules! catalogues {
    ($($area:literal,)*) => {
        const AREAS: usize = [$($area),*].len();
        pub static ENGLISH: [Catalogue; AREAS] = [$(catalogue!(Lang::En, "en", $area)),*];
        pub static FRENCH: [Catalogue; AREAS] = [$(catalogue!(Lang::Fr, "fr", $area)),*];
    };
}

catalogues! {
    "advice",
    "author",
    "blanks",
    "builds",
    "check",
    "class",
    "cli",
    "doctor",
    "gradescope",
    "help",
    "import",
    "kit",
    "learner",
    "lessons",
    "machine",
    "marks",
    "pages",
    "programs",
    "serve",
    "students",
    "tutor",
}

/// The bundle of the catalogue that has this message.
pub fn bundle_with<'a>(catalogues: &'a [Catalogue], id: &str) -> Option<&'a Bundle> {
    let mut parsed = catalogues.iter().filter_map(|catalogue| catalogue.parsed.get());
    if let Some(bundle) = parsed.find(|bundle| bundle.has_message(id)) {
        return Some(bundle);
    }
    let definition = format!("\n{id} =");
    catalogues.iter().find(|catalogue| catalogue.source.contains(&definition)).map(Catalogue::bundle)
}

impl Catalogue {
    fn bundle(&self) -> &Bundle {
        self.parsed.get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(self.lang.code().parse().into_iter().collect());
            // Terminals show Unicode isolation marks as stray boxes.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }
}
