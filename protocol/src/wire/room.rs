//! What everyone in a room is told.

use super::{Clock, is_default};
use crate::game::{AnyGame, Chance, GameKind, Options, Outcome, Seat, Step, View};
use crate::player::marked_aliases;
use crate::{phrase, replicado::Position, room_code::RoomCode, words::Phrase};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum RoomStatus {
    Waiting,
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SeatInfo {
    /// A player's alias, or `bot:1` to `bot:5`.
    pub alias: String,
    pub online: bool,
    /// Reserved for this player, who has not joined yet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub invited: bool,
    /// Resigned, or lost on time or by absence.
    #[serde(default, skip_serializing_if = "is_default")]
    pub out: bool,
    /// A bot moves for this player until they return.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stand_in: bool,
    /// The account is that of a program.
    #[serde(default, skip_serializing_if = "is_default")]
    pub program: bool,
    /// Banned or erased, and so not coming back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gone: bool,
}

/// What one player may propose to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    Draw,
    Undo,
}

/// An offer that was turned down, with `no` or by moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Declined {
    pub offer: Offer,
    /// Who turned it down.
    pub seat: Seat,
}

impl Declined {
    /// `names` has one entry a seat.
    pub fn narrate(self, names: &[String]) -> Phrase {
        let player = names.get(self.seat).map_or("?", String::as_str);
        match self.offer {
            Offer::Draw => phrase!(declined_draw, player = player),
            Offer::Undo => phrase!(declined_undo, player = player),
        }
    }
}

marked_aliases!(SeatInfo);

/// What a `claim` does about a player who is away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    Forfeit,
    /// Not everyone has moved yet, so the game does not count.
    CallOff,
    StandIn,
}

impl Claim {
    /// What it does, to follow "you can".
    pub fn effect(self) -> Phrase {
        match self {
            Self::Forfeit => phrase!(claim_forfeit),
            Self::CallOff => phrase!(claim_call_off),
            Self::StandIn => phrase!(claim_stand_in),
        }
    }
}

/// Why a room ended with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct CalledOff {
    pub cause: Cause,
    /// Whose doing it was, if anyone's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    /// A player left while it was waiting.
    Withdrawn,
    /// A player turned the challenge down.
    Declined,
    /// Nobody came back to it.
    Expired,
    NoFirstMove,
    /// A player went away before everyone had moved.
    Left,
    /// Its tournament settled it, or ended.
    Stopped,
    /// Its host sought another game instead.
    Replaced,
    /// One of its players was banned or erased.
    Gone,
}

impl CalledOff {
    /// `names` has one entry a seat.
    pub fn narrate(self, names: &[String]) -> Phrase {
        let player = self.seat.and_then(|seat| names.get(seat)).map_or("?", String::as_str);
        match self.cause {
            Cause::Withdrawn if self.seat.is_none() => phrase!(room_cancelled),
            Cause::Withdrawn => phrase!(called_off_withdrawn, player = player),
            Cause::Declined => phrase!(called_off_declined, player = player),
            Cause::Expired => phrase!(called_off_expired),
            Cause::Stopped => phrase!(called_off_by_organiser),
            Cause::NoFirstMove => phrase!(called_off_no_first_move, player = player),
            Cause::Replaced => phrase!(called_off_replaced, player = player),
            Cause::Gone => phrase!(called_off_gone, player = player),
            Cause::Left => phrase!(called_off_left, player = player),
        }
    }
}

/// A room as the lobby lists it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RoomInfo {
    pub room: RoomCode,
    pub game: GameKind,
    pub options: Options,
    pub status: RoomStatus,
    pub seats: Vec<Option<SeatInfo>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// How many rooms came before it in a run of rematches.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rematches: u32,
    /// Where the game starts, if not as usual. Such a game is not ranked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
}

impl RoomInfo {
    /// The game and its options in a few words.
    pub fn describe(&self) -> Phrase {
        self.game.describe_at(&self.options, self.position)
    }

    /// A name for each seat, for narration. Bots that share a name get a letter, which they keep in a rematch.
    pub fn names(&self) -> Vec<String> {
        let alias = |seat: Seat| Some(self.seats.get(seat)?.as_ref()?.label());
        let seats = 0..self.game.traits().seats;
        let name = |seat| match alias(seat) {
            None => "?".to_owned(),
            Some(name)
                if seats.clone().any(|other| other != seat && alias(other).as_ref() == Some(&name)) =>
            {
                format!("{name}{}", char::from(b'a' + ((seat + self.rematches as usize) % seats.end) as u8))
            }
            Some(name) => name,
        };
        seats.clone().map(name).collect()
    }

    /// An alias as it is shown, if its player has a seat here.
    pub fn label_of(&self, alias: &str) -> String {
        let sitter = self.seats.iter().flatten().find(|sitter| sitter.alias == alias);
        sitter.map_or_else(|| alias.to_owned(), SeatInfo::label)
    }

    pub fn seat_of(&self, alias: &str) -> Option<Seat> {
        self.seats.iter().position(|seat| seat.as_ref().is_some_and(|seat| seat.alias == alias))
    }
}

/// The whole state of a room: the one way to catch up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Snapshot {
    #[serde(flatten)]
    pub info: RoomInfo,
    pub ply: u32,
    pub turn: Option<Seat>,
    pub moves: Vec<String>,
    pub draw_offer: Option<Seat>,
    /// The seat that asks to take its last move back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undo_offer: Option<Seat>,
    /// The last offer turned down, until the next move or offer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declined: Option<Declined>,
    /// How many times the game has gone back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub takebacks: u32,
    pub result: Option<Outcome>,
    pub view: View,
    /// The alias of the player who created the room.
    pub host: String,
    /// What chance gave before the first move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opening: Vec<Chance>,
    /// What chance gave, in order, for those of `moves` that draw something.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drawn: Vec<Chance>,
    /// The milliseconds left for each seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clocks: Option<Vec<u64>>,
    /// Whether the clock of the seat on turn is running.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ticking: bool,
    /// The milliseconds that the seat on turn has left for its first move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_move_in: Option<u64>,
    /// While a player is away, the milliseconds until the others may `claim`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim_in: Option<u64>,
    /// What that claim would do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim: Option<Claim>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub called_off: Option<CalledOff>,
    /// The games that each seat won in the earlier rooms of a run of rematches.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tally: Vec<u32>,
    /// The room where the rematch is offered or played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch: Option<RoomCode>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unlisted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub chat_off: bool,
    /// The tournament that it is a game of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<super::TournamentCode>,
}

impl Snapshot {
    /// Becomes the room after `played`, which must be its next move.
    pub fn advance(&mut self, played: &Played) {
        self.moves.push(played.text.clone());
        self.drawn.extend(played.drawn);
        (self.ply, self.turn, self.view) = (played.ply, played.turn, played.view.clone());
        self.result.clone_from(&played.result);
        self.info.status = if played.result.is_some() { RoomStatus::Over } else { RoomStatus::Playing };
        // A draw offer survives only its maker's own move.
        self.draw_offer.take_if(|maker| *maker != played.seat || played.result.is_some());
        (self.undo_offer, self.declined) = (None, played.declined);
        self.clocks.clone_from(&played.clocks);
        (self.ticking, self.first_move_in) = (played.ticking, played.first_move_in);
        (self.claim, self.claim_in) = (played.claim, played.claim_in);
    }

    /// What the player who created the room is called.
    pub fn host_label(&self) -> String {
        self.info.label_of(&self.host)
    }

    /// The position before the first move, and the steps since. Fails if they break the rules.
    pub fn replay(&self) -> Result<(AnyGame, Vec<Step>), Phrase> {
        let mut start = self.info.game.start_at(&self.info.options, self.info.position)?;
        start.carry(&self.tally);
        if !self.opening.is_empty() {
            start.open(&self.opening)?;
        }
        let (mut game, mut drawn) = (start.clone(), self.drawn.iter().copied());
        let steps = self.moves.iter().map(|mv| {
            let step = game.read_step(mv, &mut drawn)?;
            game.play(step).map(|()| step)
        });
        Ok((start, steps.collect::<Result<_, _>>()?))
    }
}

/// One move, and the room after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Played {
    pub room: RoomCode,
    pub ply: u32,
    pub seat: Seat,
    #[serde(rename = "move")]
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drawn: Option<Chance>,
    /// The offer that this move turned down.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declined: Option<Declined>,
    pub turn: Option<Seat>,
    pub result: Option<Outcome>,
    pub view: View,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clocks: Option<Vec<u64>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ticking: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_move_in: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim_in: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim: Option<Claim>,
}
