//! The bots of a room: they move, and they answer offers.

use super::Table;
use crate::live::thinker::Purpose;
use crate::model::PlayerId;
use crate::model::room::Event;
use crate::play::{Play, TableGuard};
use protocol::game::{AnyGame, Seat};
use protocol::{player::Bot, room_code::RoomCode, wire::Offer};
use std::{sync::Arc, time::Duration};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::task::AbortOnDropHandle;

const LONGEST_THOUGHT: Duration = Duration::from_millis(950);
/// A bot spends this share of its remaining time on a move, at most.
const MOVES_TO_BUDGET_FOR: u32 = 40;
/// After a full queue or a failed write.
const RETRY: Duration = Duration::from_secs(1);

/// What a bot is asked to do. If it changes, the bot's answer is no longer wanted.
#[derive(Clone, Copy, PartialEq)]
pub struct Errand {
    ply: u32,
    seat: Seat,
    bot: Bot,
    /// The offer to answer, if it is not to move.
    offer: Option<Offer>,
    takebacks: u32,
}

/// An errand, with all that is needed to run it while the room is not locked.
struct Thought {
    play: Arc<Play>,
    code: RoomCode,
    owner: PlayerId,
    errand: Errand,
    game: AnyGame,
    /// What accepts the offer.
    agreement: Option<Event>,
    time: Duration,
    not_before: Instant,
}

impl Table {
    fn errand(&self) -> Option<Errand> {
        let (room, progress) = (&self.room, &self.room.progress);
        let errand = |seat, offer| {
            let bot = room.bot_at(seat).or(self.stand_ins.has(seat).then_some(Bot::STAND_IN))?;
            Some(Errand { ply: progress.ply, seat, bot, offer, takebacks: progress.takebacks })
        };
        let offered = progress
            .offers
            .standing
            .and_then(|(offer, maker)| errand((maker + 1) % room.seats.len(), Some(offer)));
        offered.or_else(|| errand(progress.turn?, None)).filter(|_| !self.is_paused())
    }

    /// The most that the bot at `seat` spends on a move.
    pub(super) fn bot_budget(&self, seat: Seat) -> Duration {
        let clocks = self.room.progress.clocks.as_ref().filter(|_| !self.room.progress.is_out(seat));
        clocks
            .map_or(Duration::MAX, |clocks| Duration::from_millis(clocks.left()[seat]) / MOVES_TO_BUDGET_FOR)
    }

    pub(super) fn prompt_bot(&mut self) {
        let errand = self.errand();
        if self.bot.as_ref().map(|(current, _)| *current) == errand {
            return;
        }
        self.bot = errand.map(|errand| {
            let budget = self.bot_budget(errand.seat);
            let pace = if self.room.is_played_out() || self.is_unseen() {
                Duration::ZERO
            } else {
                self.play.config.limits.bot_pace_millis.millis()
            };
            let thought = Thought {
                play: self.play.clone(),
                code: self.room.code,
                owner: self.room.setup.host,
                errand,
                game: self.room.progress.game.clone(),
                agreement: self.room.progress.agreement(),
                time: budget.min(LONGEST_THOUGHT),
                not_before: Instant::now() + budget.min(pace),
            };
            (errand, AbortOnDropHandle::new(tokio::spawn(thought.run())))
        });
    }
}

impl Thought {
    async fn run(self) {
        let event = loop {
            match self.decide().await {
                Some(event) => break event,
                None => sleep(RETRY).await,
            }
        };
        sleep_until(self.not_before).await;
        if let Some(table) = self.play.loaded_table(self.code).await {
            tokio::spawn(self.act(table, event));
        }
    }

    async fn act(self, mut table: TableGuard, event: Event) {
        table.bot = None;
        let is_wanted = table.enforce_deadline().await.is_ok() && table.errand() == Some(self.errand);
        if !is_wanted || table.record(event, None).await.is_err() {
            drop(table);
            sleep(RETRY).await;
            if let Some(mut table) = self.play.loaded_table(self.code).await {
                table.prompt_bot();
            }
        }
    }

    async fn decide(&self) -> Option<Event> {
        let (game, Errand { seat, bot, offer, .. }) = (self.game.clone(), self.errand);
        if offer == Some(Offer::Undo) {
            return self.agreement.clone();
        }
        let takes_thought = game.kind().traits().bot_levels;
        let search = move |time| {
            if offer == Some(Offer::Draw) {
                return Some(if engine::accepts_draw(&game, seat, time) {
                    Event::AgreeDraw
                } else {
                    Event::Decline
                });
            }
            let mv = engine::choose(&game, bot, time, &mut rand::rng())?;
            game.judge(mv, &mut rand::rng()).ok().map(Event::Step)
        };
        if takes_thought {
            self.play.thinker.think(self.owner, Purpose::Move, self.time, search).await.ok()?
        } else {
            search(self.time)
        }
    }
}
