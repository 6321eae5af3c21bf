//! Puts messages into French or English, from the Fluent files under `locales/`.
//!
//! There is no current language: every function that makes words is given a `Lang`.

mod catalogue;

use catalogue::{Bundle, ENGLISH, FRENCH};
use fluent_bundle::{FluentArgs, FluentValue};

use crate::{
    kit::Language,
    support::{
        message::{Message, Text, ToMessage, Wording},
        text::clip,
    },
};

/// A sentence in words: `t!(lang, "cannot-read", path = path, cause = why)`.
macro_rules! t {
    ($lang:expr, $($message:tt)*) => {
        $lang.say(&message!($($message)*))
    };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    Fr,
    En,
}

impl Lang {
    /// French for a French locale, else English.
    pub fn of_system() -> Self {
        Self::of_locale().unwrap_or(Self::En)
    }

    /// `None` if the locale names no language, as in most scripts and containers.
    pub fn of_locale() -> Option<Self> {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
            .or_else(sys_locale::get_locale)?;
        match locale.to_lowercase().split('.').next() {
            Some("c" | "posix") => None,
            Some(language) if language.starts_with("fr") => Some(Self::Fr),
            _ => Some(Self::En),
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Fr => "fr",
            Self::En => "en",
        }
    }

    /// An author's text in this language.
    pub fn pick(self, text: &Text) -> &str {
        match self {
            Self::Fr => &text.fr,
            Self::En => &text.en,
        }
    }

    /// A message, an error, a mark or anything else that can stand in a message, in words.
    pub fn say(self, what: &impl ToMessage) -> String {
        self.text(&what.to_message())
    }

    pub fn has_sentence(self, id: &str) -> bool {
        self.bundle_with(id).is_some()
    }

    fn sentence(self, id: &str, values: &FluentArgs) -> String {
        let found = self.bundle_with(id).and_then(|bundle| Some((bundle, bundle.get_message(id)?.value()?)));
        let Some((bundle, pattern)) = found else {
            debug_assert!(false, "no message `{id}` in locales/");
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(values), &mut errors);
        debug_assert!(errors.is_empty(), "message `{id}`: {errors:?}");
        text.into_owned()
    }

    fn value(self, value: &Message) -> FluentValue<'static> {
        match value {
            Message::Number(number) => (*number).into(),
            other => self.text(other).into(),
        }
    }

    fn bundle_with(self, id: &str) -> Option<&'static Bundle> {
        let catalogues = match self {
            Self::Fr => &FRENCH,
            Self::En => &ENGLISH,
        };
        catalogue::bundle_with(catalogues, id)
    }
}

impl From<Lang> for Language {
    fn from(lang: Lang) -> Self {
        match lang {
            Lang::Fr => Self::Fr,
            Lang::En => Self::En,
        }
    }
}

impl Wording for Lang {
    fn text(&self, message: &Message) -> String {
        match message {
            Message::Verbatim(text) => text.clone(),
            Message::Number(number) => number.to_string(),
            Message::Decimal { decimal } => decimal.replace('.', &t!(self, "decimal-mark")),
            Message::Sentence { id, values } => {
                let values = values.iter().map(|(name, value)| (name.as_str(), self.value(value)));
                self.sentence(id, &values.collect())
            }
            Message::List { parts, separator } => {
                let parts: Vec<String> = parts.iter().map(|part| self.text(part)).collect();
                parts.join(separator)
            }
            Message::Clipped { clipped, max_chars } => clip(&self.text(clipped), *max_chars),
            Message::Authored { authored } => self.pick(authored).to_owned(),
        }
    }
}

#[cfg(test)]
mod tests;
