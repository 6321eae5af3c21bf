//! Who is who: joins what was handed in, input after input, to the roster and to earlier work.

use std::collections::BTreeSet;

use super::{
    intake::{Handin, Platform, without_copy_number},
    results::Notice,
    roster::{Listed, Roster, squashed},
};
use crate::text::{clip, slug};

#[derive(Default)]
pub struct Person {
    /// Empty until known. `People::in_order` makes it unique.
    pub id: String,
    pub name: String,
    pub page: String,
    pub handin: Option<Handin>,
    /// The group whose work it is.
    pub team: Option<String>,
    /// Their handin took the place of one in an earlier input.
    pub resubmitted: bool,
    pub notices: Vec<Notice>,
    platform_id: Option<(Platform, String)>,
    /// The input that their handin comes from.
    input: usize,
    listed: Option<Listed>,
    key: Name,
    aliases: Vec<String>,
}

/// A name in the forms under which it is compared.
#[derive(Default)]
struct Name {
    words: Vec<String>,
    /// Its words joined, from each one round: Canvas writes `legallzoe`.
    joined: Vec<String>,
}

pub struct People {
    people: Vec<Person>,
    has_roster: bool,
    is_worksheet: bool,
    input: usize,
}

impl Name {
    fn of(name: &str) -> Self {
        let mut words: Vec<String> = slug(name).split_terminator('-').take(12).map(String::from).collect();
        let joined = (0..words.len()).map(|at| words[at..].concat() + &words[..at].concat()).collect();
        words.sort();
        Self { words, joined }
    }

    fn is(&self, other: &Self) -> bool {
        other.joined.first().is_some_and(|joined| self.words == other.words || self.joined.contains(joined))
    }

    fn is_within(&self, other: &Self) -> bool {
        self.words.len() > 1 && self.words.iter().all(|word| other.words.contains(word))
    }
}

impl Person {
    pub fn moodle_id(&self) -> Option<String> {
        let (platform, id) = self.platform_id.clone()?;
        (platform == Platform::Moodle && id.parse::<u64>().is_ok()).then_some(id)
    }

    /// Whether `adjustments.toml` may mean them by this name.
    pub fn is_called(&self, name: &str) -> bool {
        self.answers_to(&Name::of(name))
    }

    fn answers_to(&self, name: &Name) -> bool {
        self.key.is(name) || name.joined.first().is_some_and(|joined| self.aliases.contains(joined))
    }
}

impl People {
    pub fn of(roster: Option<&Roster>) -> Self {
        let is_worksheet = roster.is_some_and(|roster| roster.worksheet.is_some());
        let person = |listed: &Listed| {
            let logins = listed.aliases.iter().filter_map(|alias| Some(alias.split_once('@')?.0));
            let aliases = listed.aliases.iter().chain(&listed.id).map(String::as_str).chain(logins);
            Person {
                id: listed.id.clone().unwrap_or_default(),
                name: listed.name.clone(),
                platform_id: listed.id.clone().filter(|_| is_worksheet).map(|id| (Platform::Moodle, id)),
                key: Name::of(&listed.name),
                aliases: aliases.map(squashed).collect(),
                listed: Some(listed.clone()),
                ..Person::default()
            }
        };
        let people = roster.iter().flat_map(|roster| &roster.people).map(person).collect();
        Self { people, has_roster: roster.is_some(), is_worksheet, input: 0 }
    }

    pub fn knows(&self, name: &str) -> bool {
        let name = Name::of(name);
        self.people.iter().any(|person| person.answers_to(&name))
    }

    /// Takes in one more input, which wins over earlier ones. `label` is how notices name it.
    pub fn receive(&mut self, label: &str, handins: Vec<Handin>, notices: &mut Vec<Notice>) {
        self.input += 1;
        let (mut by_name, mut strays) = (Vec::new(), Vec::new());
        // Ids first: a name must not take someone whom an id designates.
        for handin in handins {
            let members = self.team_of(&handin);
            for at in &members {
                self.give(*at, handin.clone(), label, true);
            }
            match self.by_id(&handin) {
                _ if !members.is_empty() => {}
                Some(at) => self.give(at, handin, label, false),
                None => by_name.push(handin),
            }
        }
        let mut unplaced = Vec::new();
        for handin in by_name {
            match self.by_name(&handin)[..] {
                [at] => self.give(at, handin, label, false),
                ref several => unplaced.push((several.len() > 1, handin)),
            }
        }
        for (has_namesakes, handin) in unplaced {
            let file = handin.file_name().to_owned();
            if handin.stray {
                strays.push(file);
            } else if let Some(at) = self.by_words(&handin) {
                let person = &mut self.people[at];
                let text = t!("class-matched-loosely", file = file, name = person.name);
                person.notices.push(Notice { needs_look: person.handin.is_some(), text });
                self.give(at, handin, label, false);
            } else {
                let notices = match (has_namesakes, self.has_roster) {
                    (true, _) => vec![Notice::look(t!("class-matches-several", file = file))],
                    (false, true) => vec![Notice::look(t!("class-matches-nobody", file = file))],
                    (false, false) => Vec::new(),
                };
                let (id, name, key) = (handin.id.clone(), handin.name.clone(), Name::of(&handin.name));
                self.people.push(Person {
                    aliases: vec![squashed(&id)],
                    id,
                    name,
                    key,
                    notices,
                    ..Person::default()
                });
                self.give(self.people.len() - 1, handin, label, false);
            }
        }
        if !strays.is_empty() {
            notices.push(Notice::look(t!(
                "class-strays",
                input = label,
                files = clip(&strays.join(", "), 500)
            )));
        }
    }

    /// In name order, each with an id and a page of their own.
    pub fn in_order(self) -> Vec<Person> {
        let mut people = self.people;
        // The roster comes first, so its ids are the ones that stay as they are.
        let (mut ids, mut pages) = (BTreeSet::new(), BTreeSet::new());
        let unique = |taken: &mut BTreeSet<String>, wanted: &str| {
            let numbered = (2..).map(|number| format!("{wanted}-{number}"));
            [wanted.to_owned()]
                .into_iter()
                .chain(numbered)
                .find(|it| taken.insert(it.clone()))
                .unwrap_or_default()
        };
        for person in &mut people {
            person.id = unique(&mut ids, if person.id.is_empty() { &person.name } else { &person.id });
            let (name, id) = (slug(&clip(&person.name, 40)), slug(&clip(&person.id, 16)));
            let page = if slug(&person.name) == slug(&person.id) { name } else { format!("{name}-{id}") };
            let page: String = page.trim_matches('-').chars().take(57).collect();
            person.page = unique(&mut pages, if page.is_empty() { "student" } else { &page }) + ".html";
        }
        people.sort_by_cached_key(|person| (slug(&person.name), person.id.len(), person.id.clone()));
        people
    }

    fn give(&mut self, at: usize, handin: Handin, label: &str, as_team: bool) {
        let person = &mut self.people[at];
        if !as_team && let Some(platform) = handin.platform {
            person.platform_id = Some((platform, handin.id.clone()));
            let is_anonymous =
                [&handin.name, &person.name].iter().any(|name| slug(name).starts_with("participant"));
            let name = Name::of(&handin.name);
            if platform == Platform::Moodle
                && !is_anonymous
                && !person.key.words.iter().any(|it| name.words.contains(it))
            {
                person.notices.push(Notice::look(t!("class-other-name", file = handin.file_name())));
            }
        }
        if person.id.is_empty() && !as_team {
            person.id = handin.id.clone();
        }
        let team = as_team.then(|| handin.name.clone());
        match &mut person.handin {
            Some(same) if person.input == self.input => return same.absorb(handin),
            Some(_) if handin.is_empty() => return,
            Some(_) if handin.stray => {
                return person.notices.push(Notice::look(t!(
                    "class-strays",
                    input = label,
                    files = handin.file_name()
                )));
            }
            Some(earlier) if !earlier.is_empty() => {
                person.resubmitted = true;
                person.notices.push(Notice::info(t!("class-superseded", input = label)));
            }
            _ => {}
        }
        person.notices.extend(team.iter().map(|team| Notice::info(t!("class-team-work", team = team))));
        (person.handin, person.input, person.team) = (Some(handin), self.input, team);
    }

    fn all(&self, fits: impl Fn(&Person) -> bool) -> Vec<usize> {
        (0..self.people.len()).filter(|at| fits(&self.people[*at])).collect()
    }

    /// The members of the group that the handin is named after. Its id is then the group's.
    fn team_of(&self, handin: &Handin) -> Vec<usize> {
        let name = squashed(&handin.name);
        let group = |person: &Person| Some(squashed(person.listed.as_ref()?.group.as_ref()?));
        self.all(|person| !handin.stray && !name.is_empty() && group(person).as_ref() == Some(&name))
    }

    fn by_id(&self, handin: &Handin) -> Option<usize> {
        let Some(platform) = handin.platform else {
            return self.people.iter().position(|person| person.id == handin.id);
        };
        let same = |person: &Person| {
            person.platform_id.as_ref().is_some_and(|it| (it.0, &it.1) == (platform, &handin.id))
        };
        self.people.iter().position(same).or_else(|| {
            // A class list may number its students in a way of its own.
            let at = self
                .people
                .iter()
                .position(|person| person.platform_id.is_none() && person.id == handin.id)?;
            let name = Name::of(&handin.name);
            (self.people[at].key.is(&name) || !self.people.iter().any(|person| person.key.is(&name)))
                .then_some(at)
        })
    }

    fn by_name(&self, handin: &Handin) -> Vec<usize> {
        let is_free = |person: &Person| person.handin.is_none() || person.input < self.input;
        let named = |name: &str| {
            let name = Name::of(name);
            self.all(|person| match handin.platform {
                // With another id on the same platform, it is a namesake.
                Some(platform) => {
                    !(self.is_worksheet && platform == Platform::Moodle)
                        && person.platform_id.as_ref().is_none_or(|(other, _)| *other != platform)
                        && person.key.is(&name)
                }
                None => (person.listed.is_some() || is_free(person)) && person.answers_to(&name),
            })
        };
        let mut found = named(&handin.name);
        if found.is_empty() && self.has_roster {
            found = named(without_copy_number(&handin.name));
        }
        // Namesakes of a list without ids differ in nothing: either row will do.
        let is_bare_row = |at: &usize| {
            let person = &self.people[*at];
            person.listed.as_ref().is_some_and(|it| it.id.is_none())
                && (person.handin.is_none() || !is_free(person))
        };
        match found.iter().find(|at| self.people[**at].handin.is_none()) {
            Some(at) if found.iter().all(is_bare_row) => vec![*at],
            _ => found,
        }
    }

    /// The one person whose id, login or whole name is among the words of `tp1-zoe-le-gall`.
    fn by_words(&self, handin: &Handin) -> Option<usize> {
        let name = Name::of(&handin.name);
        let is_free = |person: &Person| person.input < self.input && handin.platform.is_none();
        let has_alias =
            |person: &Person| person.aliases.iter().any(|it| it.len() > 2 && name.words.contains(it));
        let is_known = |person: &Person| person.listed.is_some() || person.platform_id.is_some();
        let mut found = self.all(|it| is_known(it) && (it.key.is_within(&name) || has_alias(it)));
        if found.len() > 1 {
            found.retain(|at| self.people[*at].key.is_within(&name) && has_alias(&self.people[*at]));
        }
        found.first().copied().filter(|at| found.len() == 1 && is_free(&self.people[*at]))
    }
}
