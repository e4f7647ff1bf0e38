//! The numbers that a game is set up with, checked the same way for every game.

use crate::{phrase, text::excerpt, words::Phrase};
use std::{borrow::Cow, collections::BTreeMap, ops::RangeInclusive};

/// Options by name, such as `{"rows":5,"turns":null}`.
pub type Options = BTreeMap<Cow<'static, str>, Option<i64>>;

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
        options.get(self.name).copied().flatten().or(self.default)
    }
}

/// `given` with its defaults filled in. Fails on an unknown name or a value out of range.
pub(super) fn complete(specs: &[OptionSpec], given: &Options) -> Result<Options, Phrase> {
    if let Some(unknown) = given.keys().find(|name| specs.iter().all(|spec| spec.name != **name)) {
        return Err(phrase!(unknown_option, option = excerpt(unknown)));
    }
    let checked = |spec: &OptionSpec| spec.value_in(given).map(|value| spec.check(value)).transpose();
    specs.iter().map(|spec| Ok((spec.name.into(), checked(spec)?))).collect()
}
