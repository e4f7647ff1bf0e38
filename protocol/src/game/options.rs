//! The numbers that a game is set up with, checked the same way for every game.

use crate::{phrase, text::excerpt, words::Phrase};
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, collections::BTreeMap, ops::RangeInclusive};

type Choice = (Cow<'static, str>, Option<i64>);
type ByName = BTreeMap<Cow<'static, str>, Option<i64>>;

/// Options by name, such as `{"rows":5,"turns":null}`.
// A sorted list, since a map of two entries takes 500 bytes, and every room in memory has two.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline, description = ""))]
#[serde(from = "ByName", into = "ByName")]
pub struct Options(Box<[Choice]>);

impl Options {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Option<i64>)> {
        self.0.iter().map(|(name, value)| (&**name, *value))
    }

    pub fn get(&self, name: &str) -> Option<i64> {
        self.iter().find(|(other, _)| *other == name)?.1
    }

    pub fn insert(&mut self, name: Cow<'static, str>, value: Option<i64>) {
        *self = std::mem::take(&mut self.0).into_iter().chain([(name, value)]).collect();
    }
}

impl From<ByName> for Options {
    fn from(by_name: ByName) -> Self {
        Self(by_name.into_iter().collect())
    }
}

impl From<Options> for ByName {
    fn from(options: Options) -> Self {
        options.0.into_iter().collect()
    }
}

/// Of two choices with one name, the later stands.
impl FromIterator<Choice> for Options {
    fn from_iter<I: IntoIterator<Item = Choice>>(choices: I) -> Self {
        ByName::from_iter(choices).into()
    }
}

/// One option that a game takes.
#[derive(Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub range: RangeInclusive<i64>,
    /// `None` where leaving the option out has a meaning of its own.
    pub default: Option<i64>,
}

impl OptionSpec {
    /// The value, or a refusal that names the range.
    pub fn check(&self, value: i64) -> Result<i64, Phrase> {
        let Self { name, range, .. } = self;
        let refusal = || phrase!(out_of_range, option = name, min = range.start(), max = range.end());
        if range.contains(&value) { Ok(value) } else { Err(refusal()) }
    }

    pub fn value_in(&self, options: &Options) -> Option<i64> {
        options.get(self.name).or(self.default)
    }
}

/// `given` with its defaults filled in. Fails on an unknown name or a value out of range.
pub(super) fn complete(specs: &[OptionSpec], given: &Options) -> Result<Options, Phrase> {
    if let Some((unknown, _)) = given.iter().find(|(name, _)| specs.iter().all(|spec| spec.name != *name)) {
        return Err(phrase!(unknown_option, option = excerpt(unknown)));
    }
    let checked = |spec: &OptionSpec| spec.value_in(given).map(|value| spec.check(value)).transpose();
    specs.iter().map(|spec| Ok((spec.name.into(), checked(spec)?))).collect()
}
