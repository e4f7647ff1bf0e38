//! Opening a room for a player: a new game, or one that goes on from an earlier move.

use super::{Play, TableGuard};
use crate::accounts::Player;
use crate::live::link::Asker;
use crate::model::room::{Entry, Occupant, Setup};
use protocol::game::{GameKind, Options};
use protocol::wire::{Clock, Create, Refusal};
use protocol::{phrase, player::Bot, room_code::RoomCode};
use std::sync::Arc;

pub(super) fn setup(
    host: &Player,
    game: GameKind,
    options: Option<Options>,
    clock: Option<Clock>,
) -> Result<Setup, Refusal> {
    let (options, clock) =
        (game.complete_options(&options.unwrap_or_default())?, clock.map(Clock::check).transpose()?);
    Ok(Setup { game, options, clock, host: host.id, ..Setup::default() })
}

pub(super) fn host_then_open_seats(setup: &Setup) -> Vec<Occupant> {
    let mut seats = vec![Occupant::Open; setup.game.traits().seats];
    seats[0] = Occupant::Player(setup.host);
    seats
}

impl Play {
    pub async fn create(
        self: &Arc<Self>,
        host: &Player,
        create: Create,
        asker: Option<Asker<'_>>,
    ) -> Result<RoomCode, Refusal> {
        let position = create.position.map(|text| text.parse()).transpose()?;
        let options = create.game.options_at(&create.options.unwrap_or_default(), position)?;
        if let Some(position) = &position {
            // A bot in that game would show its move, and give hints.
            self.refuse_own_live(host, position).await?;
        }
        let setup = Setup { position, ..setup(host, create.game, Some(options), create.clock)? };
        let setup = Setup {
            unlisted: create.unlisted,
            by_link: create.by_link,
            chat_off: create.chat == Some(false),
            ..setup
        };
        let seats = match create.seats {
            Some(entries) => self.read_seats(host, setup.game, entries).await?,
            None => host_then_open_seats(&setup),
        };
        self.create_from(host, setup, seats, Vec::new(), asker).await
    }

    /// Opens and announces a room of `host`'s in which `log` has already happened.
    pub async fn create_from(
        self: &Arc<Self>,
        host: &Player,
        setup: Setup,
        seats: Vec<Occupant>,
        log: Vec<Entry>,
        asker: Option<Asker<'_>>,
    ) -> Result<RoomCode, Refusal> {
        let _turn = host.turn.lock().await;
        let table = self.open(host, setup, seats, log).await?;
        Ok(self.present(host, table, asker).await)
    }

    async fn read_seats(
        &self,
        host: &Player,
        game: GameKind,
        entries: Vec<Option<String>>,
    ) -> Result<Vec<Occupant>, Refusal> {
        if entries.len() != game.traits().seats {
            return Err(phrase!(seat_count, count = game.traits().seats).into());
        }
        let mut seats = Vec::new();
        for entry in entries {
            let occupant = match entry {
                None => Occupant::Open,
                Some(bot) if Bot::is_meant_by(&bot) => Occupant::Bot(bot.parse()?),
                Some(alias) => match self.players.named(&alias).await? {
                    player if seats.iter().any(|seat: &Occupant| seat.player() == Some(player.id)) => {
                        return Err(phrase!(seated_twice, alias = player.alias()).into());
                    }
                    player if player.id == host.id => Occupant::Player(host.id),
                    player => Occupant::Invited(player.id),
                },
            };
            seats.push(occupant);
        }
        let are_all_bots = seats.iter().all(|seat| matches!(seat, Occupant::Bot(_)));
        if are_all_bots || seats.contains(&Occupant::Player(host.id)) {
            Ok(seats)
        } else {
            Err(phrase!(creator_not_seated).into())
        }
    }

    /// Stores a new room of `host`'s, within their limits. The caller announces it, through [`Play::present`].
    pub(super) async fn open(
        self: &Arc<Self>,
        host: &Player,
        setup: Setup,
        mut seats: Vec<Occupant>,
        log: Vec<Entry>,
    ) -> Result<TableGuard, Refusal> {
        if seats.iter().any(|seat| matches!(seat, Occupant::Open | Occupant::Invited(_))) {
            self.allow_waiting(host, setup.is_open_to_all() && seats.contains(&Occupant::Open))?;
        }
        self.allow_new_room(host)?;
        for seat in &seats {
            if let Occupant::Invited(rival) = *seat {
                self.allow_challenge(host, &*self.players.by_id(rival).await?)?;
            }
        }
        for seat in &mut seats {
            if let Occupant::Bot(bot) = seat {
                *bot = self.fit(*bot, host, setup.game).await?;
            }
        }
        let mut room = self.store.new_room(setup, seats)?;
        log.into_iter().for_each(|entry| room.apply(entry));
        self.open_table(room).await
    }

    /// The bot that sits down when `host` asks for `bot`: `bot:auto` is given their strength.
    pub(super) async fn fit(&self, bot: Bot, host: &Player, game: GameKind) -> Result<Bot, Refusal> {
        Ok(match bot {
            Bot::AUTO if game.traits().bot_levels => self.store.fitted_bot(host.id).await?,
            Bot::AUTO => Bot::STAND_IN,
            fixed => fixed,
        })
    }

    /// Announces a new room.
    pub(super) async fn present(
        self: &Arc<Self>,
        host: &Player,
        mut table: TableGuard,
        asker: Option<Asker<'_>>,
    ) -> RoomCode {
        let (code, replaced) =
            (table.room.code, asker.and_then(|it| self.start_watching(it.link, &mut table)));
        table.announce(&table.snapshot(), asker);
        if let Some(asker) = asker.filter(|_| table.room.setup.rematches > 0) {
            self.send_chat_log(&table, asker.link).await;
        }
        drop(table);
        if let Some(asker) = asker {
            self.stop_watching(asker.link, replaced).await;
        }
        self.drop_old_bot_rooms(host).await;
        code
    }
}
