//! Which rows of a class list are players already, and what the others will be called.

use super::{aliases, folded, is_same_group};
use crate::model::PlayerId;
use protocol::phrase;
use protocol::player::{Alias, alias_key, check_age, check_group, check_name};
use protocol::wire::{Pupil, Secret};
use protocol::words::{Language, Phrase};
use std::collections::{HashMap, HashSet};

/// A player, with what only the host may see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: PlayerId,
    pub alias: String,
    pub name: String,
    pub age: u8,
    pub group: Option<String>,
    /// The secret on their login card, if that is how they log in.
    pub card: Option<Secret>,
    pub has_password: bool,
    pub banned: bool,
    pub program: bool,
}

impl Member {
    pub fn is_in(&self, group: &str) -> bool {
        self.group.as_deref().is_some_and(|own| is_same_group(own, group))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enrolment {
    /// `None` for someone new.
    pub known: Option<PlayerId>,
    pub alias: String,
    pub name: String,
    pub age: u8,
    pub group: Option<String>,
}

/// Its alias is empty if the row has none.
fn checked(pupil: &Pupil) -> Result<Enrolment, Phrase> {
    Ok(Enrolment {
        known: None,
        name: check_name(&pupil.name)?,
        age: check_age(pupil.age)?,
        alias: pupil
            .alias
            .as_deref()
            .map(str::parse::<Alias>)
            .transpose()?
            .map_or_default(|it| it.to_string()),
        group: pupil.group.as_deref().map(check_group).transpose()?,
    })
}

/// One enrolment for each of `pupils`, or a refusal in `language` that names the first bad row.
///
/// A row with an alias is whoever has that alias and that name. One without is whoever has its name, age
/// and group, and is not an earlier row; so two pupils may share all three.
pub fn enrol(pupils: &[Pupil], members: &[Member], language: Language) -> Result<Vec<Enrolment>, Phrase> {
    let blame = |pupil: &Pupil, why| phrase!(bad_row, row = pupil.row, cause = language.say(&why));
    let mut rows: Vec<_> = pupils
        .iter()
        .map(|pupil| checked(pupil).map_err(|why| blame(pupil, why)))
        .collect::<Result<_, _>>()?;
    let owners: HashMap<_, _> = members.iter().map(|member| (alias_key(&member.alias), member)).collect();
    let mut listed = HashSet::new();
    for (row, pupil) in rows.iter_mut().zip(pupils).filter(|(row, _)| !row.alias.is_empty()) {
        match owners.get(&alias_key(&row.alias)) {
            _ if !listed.insert(alias_key(&row.alias)) => {
                return Err(blame(pupil, phrase!(alias_twice, alias = row.alias)));
            }
            Some(owner) if folded(&owner.name) == folded(&row.name) => row.recognise(owner),
            Some(_) => return Err(blame(pupil, phrase!(alias_taken, alias = row.alias))),
            None => {}
        }
    }

    let mut namesakes: HashMap<_, Vec<&Member>> = HashMap::new();
    for member in members.iter().filter(|member| !listed.contains(&alias_key(&member.alias))) {
        namesakes.entry((folded(&member.name), member.age)).or_default().push(member);
    }
    let mut last_numbers: HashMap<String, u32> = HashMap::new();
    for row in rows.iter_mut().filter(|row| row.alias.is_empty()) {
        let candidates = namesakes.entry((folded(&row.name), row.age)).or_default();
        let in_the_group = |member: &&Member| row.group.as_deref().is_some_and(|group| member.is_in(group));
        // A list may be imported with its group one time and without it another.
        let from_a_list = |member: &&Member| match (&row.group, &member.group) {
            (Some(_), None) => member.card.is_some(),
            (group, _) => group.is_none(),
        };
        if let Some(found) =
            candidates.iter().position(in_the_group).or_else(|| candidates.iter().position(from_a_list))
        {
            row.recognise(candidates.remove(found));
            continue;
        }
        let stem = aliases::stem(&row.name);
        let number = last_numbers.entry(stem.clone()).or_default();
        while row.alias.is_empty() || owners.contains_key(&row.alias) || !listed.insert(row.alias.clone()) {
            *number += 1;
            row.alias = aliases::numbered(&stem, *number);
        }
    }
    spell_groups_alike(&mut rows, members);
    Ok(rows)
}

impl Enrolment {
    fn recognise(&mut self, member: &Member) {
        (self.known, self.alias) = (Some(member.id), member.alias.clone());
        self.group = self.group.take().or_else(|| member.group.clone());
    }
}

fn spell_groups_alike(rows: &mut [Enrolment], members: &[Member]) {
    let known = members.iter().filter_map(|member| member.group.clone());
    let mut spellings: HashMap<_, _> = known.map(|group| (group.to_lowercase(), group)).collect();
    for group in rows.iter_mut().filter_map(|row| row.group.as_mut()) {
        *group = spellings.entry(group.to_lowercase()).or_insert_with(|| group.clone()).clone();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::class::read_list;

    fn import(list: &str, members: &mut Vec<Member>) -> Result<Vec<String>, String> {
        let pupils = read_list(list.as_bytes(), None, Language::English).unwrap();
        let rows = enrol(&pupils, members, Language::English).map_err(|why| why.to_string())?;
        let added = rows.into_iter().filter(|row| row.known.is_none());
        let add = |Enrolment { alias, name, age, group, .. }| {
            let (id, card) = (members.len() as PlayerId, Some(Secret(String::new())));
            let shown = alias.clone();
            members.push(Member {
                id,
                alias,
                name,
                age,
                group,
                card,
                has_password: true,
                banned: false,
                program: false,
            });
            shown
        };
        Ok(added.map(add).collect())
    }

    #[test]
    fn namesakes_get_an_account_each_and_only_once() {
        let (list, members) = ("Ana Gil,9\nAna Gil,9\nAna Paz,9,ana2\nAna Gil,10", &mut Vec::new());
        assert_eq!(import(list, members).unwrap(), ["ana", "ana3", "ana2", "ana4"]);
        assert!(import(list, members).unwrap().is_empty());
        assert!(import("ANA GIL,9,,5B", members).unwrap().is_empty());
        assert_eq!(import("Ana Gil,9\nAna Gil,9\nAna Gil,9", members).unwrap(), ["ana5"]);
    }

    #[test]
    fn a_namesake_in_another_group_is_someone_else() {
        let members = &mut Vec::new();
        assert_eq!(import("Ana Gil,9,,5A", members).unwrap(), ["ana"]);
        assert_eq!(import("Ana Gil,9,,5B\nAna Gil,9,,5a", members).unwrap(), ["ana2"]);
    }

    #[test]
    fn a_row_that_cannot_be_an_account_is_named() {
        let members = &mut Vec::new();
        import("Ana Gil,9,ana", members).unwrap();
        for (list, cause) in [
            ("Eva,9\nBeto,9,ANA", "ANA is taken"),
            ("Eva,9,eva\nEva,9,Eva", "earlier row"),
            ("Eva,9\nBeto,200", "age"),
            ("Eva,9\nBeto,9,b e", "An alias"),
        ] {
            let refusal = import(list, members).unwrap_err();
            assert!(refusal.starts_with("Row 2") && refusal.contains(cause), "{refusal}");
        }
    }
}
