//! The command line of `replicado match`, and what it shares with `replicado bot`.

use clap::{Args, value_parser};
use protocol::game::{GameKind, Options};
use protocol::{phrase, text::excerpt, words::Phrase};
use std::{ops::RangeInclusive, path::PathBuf, time::Duration};

const MILLIS: RangeInclusive<u128> = 1..=3_600_000;

#[derive(Args)]
pub struct Match {
    #[arg(id = "contestants", required = true, num_args = 2..=200, value_name = "PLAYER")]
    pub players: Vec<String>,
    #[arg(id = "match_games", long = "games", default_value_t = 20, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    pub games: u32,
    #[command(flatten)]
    pub setup: Setup,
    #[arg(id = "move_time", long = "time", default_value = "1", value_name = "SECONDS", value_parser = seconds)]
    pub time: Duration,
    #[arg(long, default_value = "5", value_name = "SECONDS", value_parser = seconds)]
    pub startup: Duration,
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    #[arg(id = "interpreter", long = "with", value_name = "COMMAND")]
    pub interpreter: Option<String>,
    #[arg(id = "save_records", long = "save", value_name = "DIR")]
    pub save: Option<PathBuf>,
    #[arg(id = "hide_logs", long = "quiet")]
    pub quiet: bool,
    #[arg(id = "match_json", long = "json")]
    pub json: bool,
}

/// Which game is played.
#[derive(Args)]
pub struct Setup {
    #[arg(long, default_value_t)]
    pub game: GameKind,
    #[arg(long, value_name = "N")]
    rows: Option<i64>,
    #[arg(long, value_name = "N")]
    turns: Option<i64>,
}

impl Setup {
    /// Fails on an option that the game does not take, or one out of range.
    pub fn options(&self) -> Result<Options, Phrase> {
        let given =
            [("rows", self.rows), ("turns", self.turns)].into_iter().filter(|(_, value)| value.is_some());
        self.game.complete_options(&given.map(|(name, value)| (name.into(), value)).collect())
    }
}

/// Reads `2`, `0.5`, `0,5`, `2s` or `200ms`.
pub fn seconds(text: &str) -> Result<Duration, Phrase> {
    let typed = text.trim().to_lowercase().replace(',', ".");
    let (number, per_second) =
        typed.strip_suffix("ms").map_or((typed.trim_suffix('s'), 1.0), |number| (number, 1000.0));
    let time = number
        .trim()
        .parse()
        .ok()
        .and_then(|number: f64| Duration::try_from_secs_f64(number / per_second).ok());
    time.filter(|time| MILLIS.contains(&time.as_millis()))
        .ok_or_else(|| phrase!(bad_move_time, text = excerpt(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_as_people_write_it() {
        for typed in ["0.25", "0,25", ".25s", "250ms", " 250 MS "] {
            assert_eq!(seconds(typed), Ok(Duration::from_millis(250)), "{typed}");
        }
        for typed in ["", "0", "-1", "NaN", "inf", "2m", "3601"] {
            assert!(seconds(typed).is_err(), "{typed}");
        }
    }
}
