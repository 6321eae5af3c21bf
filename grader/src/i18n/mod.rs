//! The language of messages, and the Fluent files under `locales/` that hold them.

use std::{fmt, path::Path, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use serde::{Deserialize, Deserializer, Serialize, de};

/// A message in the user's language: `t!("cannot-read", path = path, cause = why)`.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::message($id, &[$((stringify!($name), $crate::i18n::Argument::fluent(&$value))),*])
    };
}

macro_rules! catalogues {
    ($($area:literal,)*) => {
        const ENGLISH: &[&str] = &[$(include_str!(concat!("../../locales/en/", $area, ".ftl"))),*];
        const FRENCH: &[&str] = &[$(include_str!(concat!("../../locales/fr/", $area, ".ftl"))),*];
    };
}

catalogues! {
    "author",
    "check",
    "class",
    "cli",
    "doctor",
    "help",
    "kit",
    "tutor",
    "pages",
    "gradescope",
    "learner",
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    Fr,
    En,
}

static LANG: OnceLock<Lang> = OnceLock::new();

impl Lang {
    /// Fixes the language of the whole process. Only the first call counts.
    pub fn select(self) {
        LANG.get_or_init(|| self);
    }

    pub fn current() -> Self {
        LANG.get().copied().unwrap_or(Self::En)
    }

    /// French for a French locale, else English.
    pub fn of_system() -> Self {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
            .or_else(sys_locale::get_locale);
        match locale {
            Some(locale) if locale.to_lowercase().starts_with("fr") => Self::Fr,
            _ => Self::En,
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Fr => "fr",
            Self::En => "en",
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // Terminals show Unicode isolation marks as stray boxes.
            bundle.set_use_isolating(false);
            for source in if self == Self::Fr { FRENCH } else { ENGLISH } {
                let resource = FluentResource::try_new((*source).to_owned());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            }
            bundle
        })
    }
}

pub fn has_message(id: &str) -> bool {
    Lang::current().bundle().has_message(id)
}

/// Use `t!`.
pub fn message(id: &str, arguments: &[(&'static str, FluentValue<'static>)]) -> String {
    let bundle = Lang::current().bundle();
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        debug_assert!(false, "no message `{id}` in locales/");
        return id.to_owned();
    };
    let arguments: FluentArgs = arguments.iter().cloned().collect();
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    debug_assert!(errors.is_empty(), "message `{id}`: {errors:?}");
    text.into_owned()
}

/// What can stand in a message. Numbers stay numbers, so that plurals work.
pub trait Argument {
    fn fluent(&self) -> FluentValue<'static>;
}

macro_rules! arguments {
    ($($type:ty),* => |$value:ident| $fluent:expr) => {$(
        impl Argument for $type {
            fn fluent(&self) -> FluentValue<'static> {
                let $value = self;
                $fluent.into()
            }
        }
    )*};
}
arguments!(u8, u32, u64, usize, i32, i64, f64 => |number| *number);
arguments!(str, String, char, Text => |text| text.to_string());
arguments!(Path, std::path::PathBuf => |path| path.display().to_string());

impl<T: Argument + ?Sized> Argument for &T {
    fn fluent(&self) -> FluentValue<'static> {
        (**self).fluent()
    }
}

/// An author's text for people: one string, or one a language. It displays in the current one.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Text {
    pub fr: String,
    pub en: String,
}

impl Text {
    pub fn get(&self) -> &str {
        match Lang::current() {
            Lang::Fr => &self.fr,
            Lang::En => &self.en,
        }
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self { fr: text.to_owned(), en: text.to_owned() }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.get())
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct ByLanguage {
            fr: Option<String>,
            en: Option<String>,
        }

        struct Visitor;
        impl<'de> de::Visitor<'de> for Visitor {
            type Value = Text;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("\"…\" / { fr = \"…\", en = \"…\" }")
            }

            fn visit_str<E>(self, text: &str) -> Result<Text, E> {
                Ok(text.into())
            }

            fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Text, A::Error> {
                match ByLanguage::deserialize(de::value::MapAccessDeserializer::new(map))? {
                    ByLanguage { fr: Some(fr), en: Some(en) } => Ok(Text { fr, en }),
                    ByLanguage { fr, en } => {
                        let only = fr.or(en).ok_or(de::Error::missing_field("fr"))?;
                        Ok(only.as_str().into())
                    }
                }
            }
        }
        deserializer.deserialize_any(Visitor)
    }
}

#[cfg(test)]
mod tests;
