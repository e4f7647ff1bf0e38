//! A game as a short text that people can read, type and keep.
//!
//! ```text
//! game: replicado
//! rows: 5
//! players: ana, beto
//! result: 1-0 resigned
//!
//! 1. 1 A1 SE 2 A3
//! 2. 1 E1 N 1 E1
//! ```

use crate::game::{AnyGame, Chance, GameKind, Options, Outcome, Reason, Seat, Status, Step};
use crate::replicado::Position;
use crate::text::{excerpt, harmless};
use crate::wire::Snapshot;
use crate::{phrase, words::Phrase};
use std::{collections::BTreeMap, fmt, str::FromStr};

/// A game whose every step is known to be legal.
#[derive(Clone, Debug)]
pub struct Record {
    pub options: Options,
    /// Where it started, if not as usual.
    pub set_up: Option<Position>,
    /// One name a seat.
    pub players: Vec<String>,
    pub opening: Vec<Chance>,
    /// The seats that gave up a game which then went on.
    pub out: Vec<Seat>,
    pub start: AnyGame,
    pub steps: Vec<Step>,
    pub result: Option<Outcome>,
}

impl Record {
    /// The game in a room. Fails if the snapshot breaks the rules.
    pub fn of(room: &Snapshot) -> Result<Self, Phrase> {
        let (start, steps) = room.replay()?;
        let seats = &room.info.seats;
        let is_out = |&seat: &Seat| seats.len() > 2 && seats[seat].as_ref().is_some_and(|seat| seat.out);
        Ok(Self {
            options: room.info.options.clone(),
            set_up: room.info.position,
            players: room.info.names(),
            opening: room.opening.clone(),
            out: (0..seats.len()).filter(is_out).collect(),
            start,
            steps,
            result: room.result.clone(),
        })
    }

    /// The position after the first `ply` steps.
    pub fn position(&self, ply: usize) -> AnyGame {
        let mut game = self.start.clone();
        self.steps.iter().take(ply).for_each(|&step| game.apply(step));
        if ply >= self.steps.len() {
            self.retired().for_each(|seat| game.retire(seat));
        }
        game
    }

    /// The seats that gave up or were forfeited, whether or not the game went on.
    fn retired(&self) -> impl Iterator<Item = Seat> {
        let forfeit = self.result.as_ref().filter(|result| result.reason.is_a_forfeit());
        let has_lost = move |seat: &Seat| forfeit.is_some_and(|result| !result.winners.contains(seat));
        (0..self.players.len()).filter(move |seat| self.out.contains(seat) || has_lost(seat))
    }

    /// Tells the step that leads to `ply`, or the opening for 0.
    pub fn narrate(&self, ply: usize) -> Vec<Phrase> {
        match ply.checked_sub(1).and_then(|before| Some((before, *self.steps.get(before)?))) {
            Some((before, step)) => self.position(before).narrate(step, &self.players),
            None => self.start.kind().narrate_opening(&self.opening, &self.players),
        }
    }
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

fn result_text(result: &Outcome, seats: usize) -> String {
    let scores = (0..seats).map(|seat| u8::from(result.winners.contains(&seat)));
    format!("{} {}", joined(scores, "-"), result.reason)
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = self.options.iter().map(|(name, value)| (name, joined(value, "")));
        let headers = [("game", self.start.kind().to_string())].into_iter().chain(options).chain([
            ("position", joined(self.set_up, "")),
            ("players", self.players.join(", ")),
            ("opening", joined(&self.opening, " ")),
            ("out", joined(self.out.iter().map(|seat| seat + 1), " ")),
            ("result", joined(self.result.iter().map(|result| result_text(result, self.players.len())), "")),
        ]);
        for (name, value) in headers.filter(|(_, value)| !value.is_empty()) {
            writeln!(f, "{}: {}", harmless(name), harmless(&value))?;
        }
        writeln!(f)?;
        (1..).zip(&self.steps).try_for_each(|(number, step)| writeln!(f, "{number}. {step}"))
    }
}

/// Why a text is not a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    /// From 1.
    pub line: usize,
    pub cause: Phrase,
}

/// A piece of the text with the number of its line.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    fn error(self, cause: Phrase) -> RecordError {
        RecordError { line: self.number, cause }
    }

    fn read<T>(self, read: impl FnOnce(&'a str) -> Result<T, Phrase>) -> Result<T, RecordError> {
        read(self.text).map_err(|cause| self.error(cause))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | '-' | '–')).filter(|word| !word.is_empty())
}

fn number<T: FromStr>(text: &str) -> Result<T, Phrase> {
    text.parse().map_err(|_| phrase!(not_a_number, text = excerpt(text)))
}

fn read_players(text: &str, seats: usize) -> Result<Vec<String>, Phrase> {
    let names: Vec<_> = text.split(',').map(|name| excerpt(name.trim())).collect();
    if names.len() == seats { Ok(names) } else { Err(phrase!(record_players, count = seats)) }
}

fn read_seat(text: &str, seats: usize) -> Result<Seat, Phrase> {
    let seat = number::<usize>(text)?.checked_sub(1).filter(|&seat| seat < seats);
    seat.ok_or_else(|| phrase!(out_of_range, option = "out", min = 1, max = seats))
}

fn read_result(text: &str, seats: usize) -> Option<Outcome> {
    let mut words = words(text);
    let scores: Vec<u8> = words
        .by_ref()
        .take(seats)
        .map(|word| word.parse().ok().filter(|&n| n <= 1))
        .collect::<Option<_>>()?;
    let reason: Reason = joined(words, "_").to_lowercase().parse().ok()?;
    Some(Outcome::new((0..scores.len()).filter(|&seat| scores[seat] == 1), reason))
}

/// The result that a record states, if its last position allows it.
fn check_result(text: &str, last: &AnyGame) -> Result<Outcome, Phrase> {
    let seats = last.kind().traits().seats;
    let stated = read_result(text, seats).ok_or_else(|| phrase!(record_result))?;
    let winners = usize::from(!matches!(stated.reason, Reason::Agreed | Reason::Abandoned));
    match last.status() {
        Status::Over(actual) if actual != stated => {
            Err(phrase!(record_other_result, result = result_text(&actual, seats)))
        }
        Status::ToMove(_) if stated.reason.is_by_the_rules() => Err(phrase!(record_unfinished)),
        Status::ToMove(_) if stated.winners.len() != winners => Err(phrase!(record_result)),
        _ => Ok(stated),
    }
}

/// The headers by name, and the lines that hold a step.
fn split(text: &str) -> Result<(BTreeMap<String, Line<'_>>, Vec<Line<'_>>), RecordError> {
    let (mut headers, mut steps) = (BTreeMap::new(), Vec::new());
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let text = line.split('#').next().unwrap_or_default().trim();
        if let Some((name, value)) = text.split_once(':') {
            let value = Line { number, text: value.trim() };
            if headers.insert(name.trim().to_lowercase(), value).is_some() {
                return Err(value.error(phrase!(record_repeated, name = excerpt(name))));
            }
        } else if !text.is_empty() {
            steps.push(Line { number, text });
        }
    }
    Ok((headers, steps))
}

/// Reads the step after `played` others, whose number may be left out.
fn read_step(text: &str, game: GameKind, played: usize) -> Result<Step, Phrase> {
    let numbered = text
        .split_once(['.', ')'])
        .and_then(|(number, step)| Some((number.trim().parse::<usize>().ok()?, step)));
    match numbered {
        Some((number, _)) if number != played + 1 => Err(phrase!(record_number, expected = played + 1)),
        Some((_, step)) => Step::read(game, step),
        None => Step::read(game, text),
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let (mut headers, step_lines) = split(text)?;
        let first = Line { number: 1, text: "" };
        let game_line = headers.remove("game").ok_or_else(|| first.error(phrase!(record_no_game)))?;
        let kind: GameKind = game_line.read(str::parse)?;
        let seats = kind.traits().seats;
        let [position, players, opening, out, result] =
            ["position", "players", "opening", "out", "result"].map(|name| headers.remove(name));
        let set_up = position.map(|line| line.read(str::parse)).transpose()?;

        let mut options = Options::new();
        for (name, line) in headers {
            options.insert(name.into(), Some(line.read(number)?));
            line.read(|_| kind.complete_options(&options))?;
        }
        let options = position.unwrap_or(game_line).read(|_| kind.options_at(&options, set_up))?;
        let mut start = game_line.read(|_| kind.start_at(&options, set_up))?;
        let players = match players {
            Some(line) => line.read(|text| read_players(text, seats))?,
            None => (1..=seats).map(|seat| format!("P{seat}")).collect(),
        };
        let opening = opening.unwrap_or(first).read(|text| {
            let opening: Vec<Chance> = words(text).map(str::parse).collect::<Result<_, _>>()?;
            start.open(&opening).map(|()| opening)
        })?;
        let out: Vec<Seat> =
            out.unwrap_or(first).read(|text| words(text).map(|seat| read_seat(seat, seats)).collect())?;

        let (mut game, mut steps) = (start.clone(), Vec::new());
        for line in step_lines {
            let step = line.read(|text| read_step(text, kind, steps.len()))?;
            line.read(|_| game.play(step))?;
            steps.push(step);
        }
        out.iter().for_each(|&seat| game.retire(seat));
        let result = match (result, game.status()) {
            (Some(line), _) => Some(line.read(|text| check_result(text, &game))?),
            (None, Status::Over(outcome)) => Some(outcome),
            (None, Status::ToMove(_)) => None,
        };
        Ok(Self { options, set_up, players, opening, out, start, steps, result })
    }
}
