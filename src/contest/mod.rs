//! `replicado match`: programs and built-in levels play each other, with no server.

pub mod arguments;
mod players;
mod referee;
mod results;
mod shelf;

pub use players::command;

use arguments::Match;
use client::programs::{Log, Strays};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use protocol::words::{Language, Phrase};
use protocol::{phrase, text::harmless};
use referee::{Finished, Fixture, Referee};
use results::Results;
use shelf::Shelf;
use std::io::{Write, stderr};
use std::{num::NonZero, sync::Arc, thread::available_parallelism};
use tokio::task::JoinSet;

/// A player's later forfeits take one line each.
const POSITIONS_SHOWN: u32 = 3;

/// Plays the match and prints its results, which after an interruption are those of the games so far.
pub async fn run(arguments: Match, language: Language) -> Result<(), Phrase> {
    let Match { games, time, seed, jobs, quiet, json, .. } = arguments;
    let count = arguments.players.len();
    let pairs = (0..count).flat_map(|second| (0..second).map(move |first| [first, second]));
    let bar = progress_bar(u64::from(games) * pairs.clone().count() as u64);
    let show = log_above(bar.clone());
    let log = if quiet { Arc::new(|_: &str| {}) } else { show.clone() };

    let options = arguments.setup.options()?;
    let (players, start) =
        (players::read(&arguments, &log, language)?, arguments.setup.game.start(&options)?);
    let referee = Arc::new(Referee { players, start, options, time, seed });
    let shelf = arguments.save.as_deref().map(Shelf::open).transpose()?;
    let fixtures = (0..games).flat_map(|round| pairs.clone().map(move |pair| Fixture { pair, round }));
    let mut fixtures = (shelf.as_ref().map_or(0, |shelf| shelf.last) + 1..).zip(fixtures);
    let jobs = jobs.map_or_else(|| available_parallelism().map_or(1, NonZero::get), usize::from);

    let mut stop = std::pin::pin!(client::stop_signal());
    let (strays, mut playing, mut results) = (Strays::adopt(), JoinSet::new(), Results::new(&referee));
    let outcome = loop {
        for (number, fixture) in fixtures.by_ref().take(jobs - playing.len()) {
            let referee = referee.clone();
            playing.spawn(async move { (number, referee.play(fixture).await) });
        }
        let (number, game) = tokio::select! {
            () = &mut stop => break Err(phrase!(match_interrupted)),
            finished = playing.join_next() => match finished {
                Some(finished) => finished.expect("a game does not panic"),
                None => break Ok(()),
            },
        };
        results.add(&game, language);
        report_forfeit(number, &game, &referee, &results, language).iter().for_each(|line| show(line));
        bar.inc(1);
        if let Some(Err(why)) = shelf.as_ref().map(|shelf| shelf.keep(number, &game, language)) {
            break Err(why);
        }
    };
    playing.shutdown().await;
    drop(strays);
    bar.finish_and_clear();
    let text = if json { results.json().to_string() } else { results.text(language) };
    crate::write_out((text + "\n").as_bytes()).and(outcome)
}

/// On standard error, and only if that is a terminal.
fn progress_bar(games: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}").expect("the template is valid");
    ProgressBar::new(games).with_style(style).with_finish(ProgressFinish::AndClear)
}

fn log_above(bar: ProgressBar) -> Log {
    Arc::new(move |line| bar.suspend(|| drop(stderr().write_all((harmless(line) + "\n").as_bytes()))))
}

fn report_forfeit(
    number: u64,
    game: &Finished,
    referee: &Referee,
    results: &Results,
    language: Language,
) -> Vec<String> {
    let Finished { fixture, record, forfeit: Some((seat, fault)), .. } = game else { return Vec::new() };
    let [loser, winner] = [*seat, seat + 1].map(|seat| fixture.player_at(seat));
    let mut lines = vec![language.say(&phrase!(
        match_forfeit,
        number = number,
        player = referee.players[loser].name,
        opponent = referee.players[winner].name,
        ply = record.steps.len(),
        cause = fault.say(language),
    ))];
    if results.forfeits_of(loser) <= POSITIONS_SHOWN {
        lines.extend(fault.position(&record.position(record.steps.len()), &record.players, language));
    }
    lines
}
