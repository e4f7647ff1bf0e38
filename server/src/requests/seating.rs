//! Getting into a game: creating, seeking, joining and asking for a rematch.
//!
//! Locks are taken in this order: the player's `seating`, the lobby's `pairing`, a finished room,
//! an unfinished one.

use super::{Client, Replied, not_seated};
use crate::hub::Hub;
use crate::players::{Player, PlayerId};
use crate::room::{Event, Occupant, Role, Setup};
use crate::table::{Table, TableGuard};
use protocol::game::{GameKind, Options};
use protocol::wire::{Cause, Clock, Code, Create, Refusal, RoomRef, RoomStatus};
use protocol::{phrase, player::Bot, room_code::RoomCode};
use std::sync::Arc;

pub(super) fn require_host(table: &Table, player: &Player) -> Result<(), Refusal> {
    if table.room.setup.host == player.id {
        Ok(())
    } else {
        Err(Code::Unauthorized.because(phrase!(not_room_host)))
    }
}

fn setup(
    host: &Player,
    game: GameKind,
    options: Option<Options>,
    clock: Option<Clock>,
) -> Result<Setup, Refusal> {
    let (options, clock) =
        (game.complete_options(&options.unwrap_or_default())?, clock.map(Clock::check).transpose()?);
    Ok(Setup { game, options, clock, host: host.id, ..Setup::default() })
}

fn host_then_open_seats(setup: &Setup) -> Vec<Occupant> {
    let mut seats = vec![Occupant::Open; setup.game.traits().seats];
    seats[0] = Occupant::Player(setup.host);
    seats
}

impl Hub {
    /// Takes `player` out of the rooms where they wait, but for `except`.
    pub async fn stop_waiting(self: &Arc<Self>, player: &Player, except: Option<RoomCode>) {
        for code in
            player.rooms_where(|role| role == Role::Waiting).into_iter().filter(|&code| Some(code) != except)
        {
            let Ok(mut table) = self.table(code).await else { continue };
            if table.room.role_of(player.id) == Some(Role::Waiting) {
                // If this cannot be stored, the room stays until it expires or is left again.
                let _ = table.withdraw(player, None).await;
            }
        }
    }

    /// Turns down, for `player`, the challenges of one whom they have muted.
    pub(super) async fn decline_challenges(self: &Arc<Self>, player: &Player, from: PlayerId) {
        for code in player.rooms_where(|role| role == Role::Invited) {
            let Ok(mut table) = self.table(code).await else { continue };
            if table.room.setup.host == from && table.room.role_of(player.id) == Some(Role::Invited) {
                // If this cannot be stored, the challenge can still be declined by hand.
                let _ = table.withdraw(player, None).await;
            }
        }
    }

    /// Calls off the oldest of `host`'s rooms of bots while they are too many.
    async fn drop_old_bot_rooms(self: &Arc<Self>, host: &Player) {
        let rooms = host.rooms_where(|role| role == Role::Host);
        for &code in &rooms[..rooms.len().saturating_sub(self.config.limits.rooms_per_player.count())] {
            let Ok(mut table) = self.table(code).await else { continue };
            if table.room.status() != RoomStatus::Over {
                // If this cannot be stored, the next room of bots tries again.
                let _ = table.record(Event::call_off(Cause::Expired, None), None).await;
            }
        }
    }

    /// The room of a rematch, unless it was called off.
    pub async fn standing_rematch(
        self: &Arc<Self>,
        code: Option<RoomCode>,
    ) -> Result<Option<TableGuard>, Refusal> {
        let Some(code) = code else { return Ok(None) };
        match self.table(code).await {
            Ok(table) => Ok(Some(table).filter(|table| !table.room.was_abandoned())),
            Err(refusal) if refusal.code == Code::NotFound => Ok(None),
            Err(refusal) => Err(refusal),
        }
    }

    fn allow_challenge(&self, host: &Player, rival: &Player) -> Result<(), Refusal> {
        if rival.has_muted(host.id) {
            return Err(Code::Unauthorized.because(phrase!(not_taking_challenges, alias = rival.alias())));
        }
        if rival.rooms_where(|role| role == Role::Invited).len()
            >= self.config.limits.pending_challenges.count()
        {
            return Err(Code::RateLimited.because(phrase!(too_many_pending, alias = rival.alias())));
        }
        self.guards.challenges.take(&(host.id, rival.id))
    }

    fn require_room_for_another(&self, player: &Player) -> Result<(), Refusal> {
        let most = self.config.limits.rooms_per_player.count();
        // Only games that the player can see and end count. Any other room gives way to the next.
        if player.rooms_where(|role| role == Role::Playing).len() >= most {
            return Err(Code::RateLimited.because(phrase!(too_many_rooms, max = most)));
        }
        Ok(())
    }

    pub(super) fn allow_new_room(&self, host: &Player) -> Result<(), Refusal> {
        self.require_room_for_another(host)?;
        self.guards.new_rooms.take(&host.id)
    }

    /// The seats that `entries` name, and the players in them or hosting them.
    async fn read_seats(
        &self,
        host: &Arc<Player>,
        game: GameKind,
        entries: Vec<Option<String>>,
    ) -> Result<(Vec<Occupant>, Vec<Arc<Player>>), Refusal> {
        if entries.len() != game.traits().seats {
            return Err(phrase!(seat_count, count = game.traits().seats).into());
        }
        let (mut seats, mut members) = (Vec::new(), vec![host.clone()]);
        for entry in entries {
            let occupant = match entry {
                None => Occupant::Open,
                Some(bot) if Bot::is_meant_by(&bot) => Occupant::Bot(bot.parse()?),
                Some(alias) => match self.player_named(&alias).await? {
                    player if seats.iter().any(|seat: &Occupant| seat.player() == Some(player.id)) => {
                        return Err(phrase!(seated_twice, alias = player.alias()).into());
                    }
                    player if player.id == host.id => Occupant::Player(host.id),
                    player => Occupant::Invited(members.push_mut(player).id),
                },
            };
            seats.push(occupant);
        }
        let are_all_bots = seats.iter().all(|seat| matches!(seat, Occupant::Bot(_)));
        if are_all_bots || seats.contains(&Occupant::Player(host.id)) {
            Ok((seats, members))
        } else {
            Err(phrase!(creator_not_seated).into())
        }
    }
}

impl Client {
    /// Stores a new room of `host`'s. The caller announces it, through [`Client::present`].
    async fn open(
        &self,
        host: &Player,
        setup: Setup,
        seats: Vec<Occupant>,
        members: Vec<Arc<Player>>,
    ) -> Result<TableGuard, Refusal> {
        self.hub.allow_new_room(host)?;
        for rival in members.iter().filter(|member| seats.contains(&Occupant::Invited(member.id))) {
            self.hub.allow_challenge(host, rival)?;
        }
        self.hub.open_table(self.hub.store.new_room(setup, seats)?, members).await
    }

    /// Announces a new room, which takes the place of any other that its host was waiting in.
    pub(super) async fn present(&mut self, host: &Player, mut table: TableGuard) -> Replied {
        let (code, replaced) = (table.room.code, self.start_watching(&mut table));
        table.announce(&table.snapshot(), Some(self.asker()));
        drop(table);
        self.stop_watching(replaced).await;
        self.hub.stop_waiting(host, Some(code)).await;
        self.hub.drop_old_bot_rooms(host).await;
        Ok(())
    }

    /// Seats `player`, or shows the room again if they already sit in it.
    async fn sit(&self, player: &Arc<Player>, mut table: TableGuard) -> Replied {
        if table.room.find(Occupant::Player(player.id)).is_some() && !table.room.was_abandoned() {
            return self.reply(&table.snapshot());
        }
        self.hub.require_room_for_another(player)?;
        table.seat(player, self.asker()).await?;
        let code = table.room.code;
        drop(table);
        self.hub.stop_waiting(player, Some(code)).await;
        Ok(())
    }

    pub(super) async fn create(&mut self, create: Create) -> Replied {
        let host = self.player()?;
        let setup = setup(&host, create.game, create.options, create.clock)?;
        let setup = Setup { unlisted: create.unlisted, chat_off: create.chat == Some(false), ..setup };
        let (seats, members) = match create.seats {
            Some(entries) => self.hub.read_seats(&host, setup.game, entries).await?,
            None => (host_then_open_seats(&setup), vec![host.clone()]),
        };
        let _seating = host.seating.lock().await;
        let table = self.open(&host, setup, seats, members).await?;
        self.present(&host, table).await
    }

    pub(super) async fn seek(
        &mut self,
        game: GameKind,
        options: Option<Options>,
        clock: Option<Clock>,
    ) -> Replied {
        let (hub, player) = (self.hub.clone(), self.player()?);
        let setup = Setup { seek: true, ..setup(&player, game, options, clock)? };
        let _seating = player.seating.lock().await;
        let pairing = hub.lobby.pairing.lock().await;
        // The player's own room comes last: someone may have opened another while they were away.
        let (mut seekers, own) =
            (hub.lobby.seekers(&setup), player.rooms_where(|role| role == Role::Waiting));
        seekers.sort_by_key(|code| own.contains(code));
        for code in seekers {
            let Some(table) = hub.loaded_table(code).await else { continue };
            if table.room.status() == RoomStatus::Waiting && table.room.has_open_seat() {
                drop(pairing);
                return self.sit(&player, table).await;
            }
        }
        let seats = host_then_open_seats(&setup);
        let table = self.open(&player, setup, seats, vec![player.clone()]).await?;
        drop(pairing);
        self.present(&player, table).await
    }

    pub(super) async fn join(&mut self, room: RoomRef) -> Replied {
        let player = self.player()?;
        let _seating = player.seating.lock().await;
        self.sit(
            &player,
            self.find_table(room, &[Role::Waiting], |alias| phrase!(not_waiting, alias = alias)).await?,
        )
        .await
    }

    pub(super) async fn decline(&mut self, room: &str) -> Replied {
        let player = self.player()?;
        let mut table = self.hub.table_named(room).await?;
        table.member(player.id).ok_or_else(not_seated)?;
        table.require_waiting()?;
        table.withdraw(&player, Some(self.asker())).await
    }

    pub(super) async fn fill(&mut self, room: &str, bot: Option<Bot>) -> Replied {
        let player = self.player()?;
        let mut table = self.hub.table_named(room).await?;
        require_host(&table, &player)?;
        table.require_waiting()?;
        let bot = Occupant::Bot(bot.unwrap_or(Bot::STAND_IN));
        let is_empty = |seat: &&mut Occupant| matches!(seat, Occupant::Open | Occupant::Invited(_));
        table
            .amend(
                |room| room.seats.iter_mut().filter(is_empty).for_each(|seat| *seat = bot),
                None,
                Some(self.asker()),
            )
            .await
    }

    /// The first to ask opens the next room with a seat reserved for each of the others; they join
    /// it by asking too. Holding the old room's lock throughout makes two at once give one room.
    pub(super) async fn rematch(&mut self, room: &str) -> Replied {
        let player = self.player()?;
        let _seating = player.seating.lock().await;
        let mut old = self.hub.table_named(room).await?;
        old.member(player.id).ok_or_else(not_seated)?;
        if old.room.status() != RoomStatus::Over {
            return Err(phrase!(not_over).into());
        }
        if let Some(next) = self.hub.standing_rematch(old.room.setup.rematch).await? {
            drop(old);
            return self.sit(&player, next).await;
        }
        let (setup, seats) = old.room.rematch(player.id);
        let next = self.open(&player, setup, seats, old.members().to_vec()).await?;
        // If the link cannot be stored, the new room still stands as a challenge.
        let _ = old.amend(|room| room.setup.rematch = Some(next.room.code), None, None).await;
        drop(old);
        self.present(&player, next).await
    }
}
