//! What players, organisers and the host ask of a tournament. Each gets its state back.

use super::{Tournaments, Window, running::Running};
use crate::model::PlayerId;
use crate::model::tournament::{Competitor, Entrant, Setup, Tournament};
use protocol::game::Seat;
use protocol::wire::{Code, Organise, Participation, Refusal, TournamentCode, TournamentState};
use protocol::{phrase, player::Bot, record::Record};
use std::sync::Arc;

/// What someone with no rated game is paired as.
const UNRATED: i32 = 1500;
/// How far apart the built-in levels are paired, around the middle one.
const RATING_A_LEVEL: i32 = 300;

/// Who asks for something that only a tournament's organiser or the host may do.
#[derive(Clone, Copy)]
pub enum Actor {
    Player(PlayerId),
    /// Whoever has shown the key from the data folder.
    Host,
}

type Outcome = Result<TournamentState, Refusal>;

impl Tournaments {
    fn may_direct(&self, actor: Actor, running: &Running) -> bool {
        let Actor::Player(player) = actor else { return true };
        running.shown().tournament.head.setup.organiser == player || self.store.is_host(player)
    }

    async fn directed(self: &Arc<Self>, actor: Actor, code: &str) -> Result<Arc<Running>, Refusal> {
        let running = self.named(code).await?;
        self.may_direct(actor, &running)
            .ok_or_else(|| Code::Unauthorized.because(phrase!(not_the_organiser)))?;
        Ok(running)
    }

    async fn edit(
        self: &Arc<Self>,
        running: &Running,
        actor: Actor,
        edit: impl FnOnce(&mut Tournament, u64) -> Result<(), Refusal>,
    ) -> Outcome {
        let by = if let Actor::Player(player) = actor { Some(player) } else { None };
        Ok(self.change(running, by, edit).await?.state(Window::Asked(None), self.now()))
    }

    async fn entrant(&self, player: PlayerId, setup: &Setup) -> Result<Entrant, Refusal> {
        let is_program = self.players.by_id(player).await?.is_program;
        setup.takes.admit(is_program).map_err(|why| Code::Unauthorized.because(why))?;
        let totals = self.store.totals(player).await?;
        let rating = totals.iter().find(|score| score.game == setup.game).and_then(|score| score.rating);
        Ok(Entrant {
            who: Competitor::Player(player),
            rating: rating.unwrap_or(UNRATED),
            state: Participation::Active,
        })
    }

    /// One that is kept for a group is the host's to organise, and so is checked there.
    pub async fn organise(self: &Arc<Self>, organiser: PlayerId, wanted: Organise) -> Outcome {
        let (setup, player) = (Setup::new(wanted, organiser)?, self.players.by_id(organiser).await?);
        let _turn = player.turn.lock().await;
        let is_own = |running: &&Arc<Running>| {
            let head = &running.shown().tournament.head;
            head.setup.organiser == organiser && head.ending.is_none()
        };
        let most = self.config.limits.tournaments_per_player.count();
        if self.loaded.lock().values().filter(is_own).count() >= most {
            return Err(Code::RateLimited.because(phrase!(too_many_tournaments, max = most)));
        }
        self.guards.new_tournaments.take(&organiser)?;
        let mut new = Tournament::new(TournamentCode::from_bits(rand::random()), setup, self.now());
        while !self.store.add_tournament(&new).await? {
            new.code = TournamentCode::from_bits(rand::random());
        }
        self.list_changes.send_replace(());
        Ok(self.get(new.code).await?.shown().state(Window::Asked(None), self.now()))
    }

    pub async fn enter(self: &Arc<Self>, player: PlayerId, code: &str) -> Outcome {
        let running = self.named(code).await?;
        let shown = running.shown();
        let (setup, is_back) =
            (&shown.tournament.head.setup, shown.tournament.slot_of(Competitor::Player(player)).is_some());
        if let Some(group) = setup.group.as_ref().filter(|_| !is_back)
            && !self.store.members_among(&[player]).await?.iter().any(|member| member.is_in(group))
        {
            return Err(Code::Unauthorized.because(phrase!(not_in_the_group, group = group)));
        }
        let (entrant, most) =
            (self.entrant(player, setup).await?, self.config.limits.tournament_players.count());
        self.edit(&running, Actor::Player(player), |tournament, now| tournament.enter(entrant, most, now))
            .await
    }

    /// Enters, unasked, those of `players` who are not in it yet: all of them, or none. Only the host may.
    pub async fn enter_all(self: &Arc<Self>, players: &[PlayerId], code: &str) -> Outcome {
        let (running, mut entrants) = (self.named(code).await?, Vec::new());
        for &player in players {
            entrants.push(self.entrant(player, &running.shown().tournament.head.setup).await?);
        }
        let most = self.config.limits.tournament_players.count();
        let enter = |tournament: &mut Tournament, now| {
            entrants.retain(|entrant| tournament.slot_of(entrant.who).is_none());
            tournament.touch(now)?;
            entrants.into_iter().try_for_each(|entrant| tournament.enter(entrant, most, now))
        };
        self.edit(&running, Actor::Host, enter).await
    }

    pub async fn withdraw(self: &Arc<Self>, player: PlayerId, code: &str) -> Outcome {
        let withdraw =
            |tournament: &mut Tournament, now| tournament.withdraw(Competitor::Player(player), now);
        self.edit(&*self.named(code).await?, Actor::Player(player), withdraw).await
    }

    pub async fn remove(self: &Arc<Self>, actor: Actor, code: &str, alias: &str) -> Outcome {
        let running = self.directed(actor, code).await?;
        let who = if Bot::is_meant_by(alias) {
            Competitor::Bot(alias.parse()?)
        } else {
            Competitor::Player(self.players.named(alias).await?.id)
        };
        self.edit(&running, actor, |tournament, now| tournament.remove(who, now)).await
    }

    async fn add_level(self: &Arc<Self>, actor: Actor, code: &str, bot: Bot) -> Outcome {
        let rating = UNRATED + RATING_A_LEVEL * (i32::from(bot.level()) - i32::from(Bot::STAND_IN.level()));
        let entrant = Entrant { who: Competitor::Bot(bot), rating, state: Participation::Active };
        let most = self.config.limits.tournament_players.count();
        let add = |tournament: &mut Tournament, now| match tournament.slot_of(entrant.who) {
            Some(slot) if tournament.head.entrants[slot].state == Participation::Removed => {
                tournament.readmit(entrant.who, now)
            }
            _ => tournament.enter(entrant, most, now),
        };
        self.edit(&*self.directed(actor, code).await?, actor, add).await
    }

    /// Lets a player back in, or adds a built-in level.
    pub async fn readmit(self: &Arc<Self>, actor: Actor, code: &str, alias: &str) -> Outcome {
        if Bot::is_meant_by(alias) {
            return self.add_level(actor, code, alias.parse::<Bot>()?.fixed()?).await;
        }
        let (running, player) = (self.directed(actor, code).await?, self.players.named(alias).await?);
        if player.state().is_barred {
            return Err(phrase!(banned).into());
        }
        self.edit(&running, actor, |tournament, now| tournament.readmit(Competitor::Player(player.id), now))
            .await
    }

    pub async fn start(self: &Arc<Self>, actor: Actor, code: &str) -> Outcome {
        self.edit(&*self.directed(actor, code).await?, actor, Tournament::start).await
    }

    pub async fn hold(self: &Arc<Self>, actor: Actor, code: &str, on: bool) -> Outcome {
        self.edit(&*self.directed(actor, code).await?, actor, |tournament, now| tournament.hold(on, now))
            .await
    }

    pub async fn end(self: &Arc<Self>, actor: Actor, code: &str) -> Outcome {
        self.edit(&*self.directed(actor, code).await?, actor, Tournament::stop).await
    }

    pub async fn adjudicate(
        self: &Arc<Self>,
        actor: Actor,
        code: &str,
        number: usize,
        winners: &[Seat],
    ) -> Outcome {
        let adjudicate = |tournament: &mut Tournament, now| tournament.adjudicate(number, winners, now);
        self.edit(&*self.directed(actor, code).await?, actor, adjudicate).await
    }

    /// The records of the games among a page of the pairings, and where the next page starts if there is one.
    pub async fn records(
        self: &Arc<Self>,
        actor: Actor,
        code: &str,
        offset: usize,
    ) -> Result<(String, Option<usize>), Refusal> {
        const PAGE: usize = 200;
        let shown = self.directed(actor, code).await?.shown();
        let (pairings, mut text) = (&shown.tournament.pairings, String::new());
        for (number, pairing) in (1..).zip(pairings).skip(offset).take(PAGE) {
            let Some(room) = pairing.room else { continue };
            let record = Record::of(&self.play.table(room).await?.state())?;
            text += &format!(
                "# {number} · round {} · room {room}\n{}\n\n",
                pairing.round,
                record.to_string().trim_end()
            );
        }
        Ok((text, Some(offset.saturating_add(PAGE)).filter(|&next| next < pairings.len())))
    }
}
