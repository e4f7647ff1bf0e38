//! Time controls.

use crate::game::OptionSpec;
use crate::{phrase, words::Phrase};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr, time::Duration};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, try_from = "ClockFields")]
pub enum Clock {
    /// For one sitting: so many seconds for the game, and so many more after each move.
    Live { seconds: i64, increment: i64 },
    /// So many days for each move.
    Slow { days: i64 },
}

/// Either `seconds`, with or without an `increment`, or `days`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ClockFields {
    seconds: Option<i64>,
    increment: Option<i64>,
    days: Option<i64>,
}

impl TryFrom<ClockFields> for Clock {
    type Error = Phrase;

    fn try_from(ClockFields { seconds, increment, days }: ClockFields) -> Result<Self, Phrase> {
        match (seconds, increment.unwrap_or(0), days) {
            (Some(seconds), increment, None) => Ok(Self::Live { seconds, increment }),
            (None, 0, Some(days)) => Ok(Self::Slow { days }),
            _ => Err(phrase!(seconds_or_days)),
        }
    }
}

impl Clock {
    const SECONDS: OptionSpec = OptionSpec { name: "seconds", range: 5..=3 * 60 * 60, default: None };
    const INCREMENT: OptionSpec = OptionSpec { name: "increment", range: 0..=180, default: None };
    const DAYS: OptionSpec = OptionSpec { name: "days", range: 1..=14, default: None };

    /// This clock, or a refusal that names the range it is outside of.
    pub fn check(self) -> Result<Self, Phrase> {
        Ok(match self {
            Self::Live { seconds, increment } => Self::Live {
                seconds: Self::SECONDS.check(seconds)?,
                increment: Self::INCREMENT.check(increment)?,
            },
            Self::Slow { days } => Self::Slow { days: Self::DAYS.check(days)? },
        })
    }

    pub fn is_slow(self) -> bool {
        matches!(self, Self::Slow { .. })
    }

    /// What each player starts with.
    pub fn time(self) -> Duration {
        Duration::from_secs(match self {
            Self::Live { seconds, .. } => seconds.unsigned_abs(),
            Self::Slow { days } => days.unsigned_abs().saturating_mul(86_400),
        })
    }

    /// The clock in words, for a list to choose from.
    pub fn describe(self) -> Phrase {
        match self {
            Self::Live { seconds, increment } => {
                phrase!(clock_choice, minutes = seconds / 60, increment = increment)
            }
            Self::Slow { days } => phrase!(clock_days, count = days),
        }
    }
}

/// Minutes and increment as chess players write them, `5+3`; or `30s+0`; or `3d`.
impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Live { seconds, increment } if seconds % 60 == 0 => {
                write!(f, "{}+{increment}", seconds / 60)
            }
            Self::Live { seconds, increment } => write!(f, "{seconds}s+{increment}"),
            Self::Slow { days } => write!(f, "{days}d"),
        }
    }
}

impl FromStr for Clock {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let text = text.replace(char::is_whitespace, "").to_lowercase();
        let number = |text: &str| text.parse::<u32>().map(i64::from).map_err(|_| phrase!(unreadable_clock));
        let units = ["d", "day", "days", "día", "días", "dia", "dias"];
        if let Some(days) = units.iter().find_map(|unit| text.strip_suffix(unit)) {
            return Self::Slow { days: number(days)? }.check();
        }
        let (time, increment) = text.split_once('+').unwrap_or((&text, "0"));
        let seconds =
            time.strip_suffix('s').map_or_else(|| number(time).map(|minutes| 60 * minutes), number)?;
        Self::Live { seconds, increment: number(increment.trim_end_matches('s'))? }.check()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_read_as_people_type_them_and_never_mixed_with_seconds() {
        for typed in ["3d", "3 D", "3 days", "3 días"] {
            assert_eq!(typed.parse::<Clock>().unwrap().to_string(), "3d");
        }
        for typed in ["0d", "15d", "3d+5", "d"] {
            assert!(typed.parse::<Clock>().is_err(), "{typed}");
        }
        assert!(serde_json::from_str::<Clock>(r#"{"days":3,"seconds":60}"#).is_err());
    }
}
