//! Choosing who takes each seat of a new room.

use super::calls::Wait;
use super::dialog::{Typing, numbered};
use super::plan::{Plan, Way};
use super::{MAIN, Session, home::FIRST_ROWS, playing::read_level};
use protocol::phrase;
use protocol::player::{Alias, Bot, alias_key};
use protocol::wire::{PlayerInfo, Reply, Request};
use std::rc::Rc;

impl Session {
    pub(super) fn seat_bots(&mut self, plan: &Plan, then: fn(&mut Self, Plan)) {
        let (plan, traits) = (plan.clone(), plan.room.game.traits());
        let seat = move |session: &mut Self, bot: Bot| {
            let me = session.alias().filter(|_| plan.way == Way::Computer).map(str::to_owned);
            let seats = me
                .into_iter()
                .chain(std::iter::repeat(bot.to_string()))
                .take(traits.seats)
                .map(Some)
                .collect();
            then(session, plan.changed(|room| room.seats = Some(seats)));
        };
        if !traits.bot_levels {
            return seat(self, Bot::STAND_IN);
        }
        let levels = Bot::LEVELS
            .filter_map(|level| Some((self.say(&phrase!("level", level = level)), Bot::new(level)?)));
        self.question(&phrase!("ask_level"), numbered(levels), Typing::Text, read_level, seat);
    }

    pub(super) fn list_players(&mut self, plan: Plan) {
        self.call(Request::Players { online: true, page: FIRST_ROWS }, |session, online| {
            session.call(Request::Players { online: false, page: FIRST_ROWS }, |session, all| {
                let (Reply::Players { players: online, .. }, Reply::Players { players: all, .. }) =
                    (online, all)
                else {
                    return;
                };
                let here = session.accounts().iter().rev().map(|account| PlayerInfo {
                    alias: account.alias.clone(),
                    online: online.iter().any(|player| player.alias == account.alias),
                });
                let mut players: Vec<PlayerInfo> = Vec::new();
                for player in here.chain(online.iter().cloned()).chain(all) {
                    players.extend(players.iter().all(|other| other.alias != player.alias).then_some(player));
                }
                session.ask_sitter(plan, players.into());
            });
        });
    }

    /// Fills the next seat from a list of this machine's players, those online, and the rest.
    fn ask_sitter(&mut self, plan: Plan, players: Rc<[PlayerInfo]>) {
        let (game, seat) = (plan.room.game, plan.seats().len());
        if seat == game.traits().seats {
            return self.ask_options(plan);
        }
        let taken: Vec<_> = plan.seats().iter().flatten().map(|alias| alias_key(alias)).collect();
        let label = |player: &PlayerInfo| match (self.remembered(&player.alias), player.online) {
            (Some(_), _) => phrase!("player_here"),
            (None, true) => phrase!("player_online"),
            (None, false) => phrase!("player_away"),
        };
        let free = players.iter().filter(|player| !taken.contains(&alias_key(&player.alias)));
        let people = free.map(|player| {
            (self.say(&label(player).with("player", &player.alias)), Some(player.alias.clone()))
        });
        let others = [
            (self.word("seat_for_anyone"), None),
            (self.word("seat_for_computer"), Some(Bot::STAND_IN.to_string())),
        ];
        let choices = numbered(people.chain(others));
        let read = move |typed: &str| match typed.parse::<Bot>() {
            Ok(bot) => Ok(Some(bot.to_string())),
            Err(why) if Bot::is_meant_by(typed) => Err(why),
            Err(_) if taken.contains(&alias_key(typed)) => Err(phrase!("seated_twice", alias = typed)),
            Err(_) => typed.parse::<Alias>().map(|alias| Some(alias.to_string())),
        };
        let question = phrase!("ask_sitter", seat = self.seat_name(game, seat));
        self.question(&question, choices, Typing::Text, read, move |session, sitter| {
            let (plan, players) = (plan.clone(), players.clone());
            let Some(alias) = sitter.clone().filter(|alias| !Bot::is_meant_by(alias)) else {
                return session.place(&plan, sitter, players);
            };
            session.try_call(MAIN, Wait::Everyone, Request::Profile { alias }, move |session, reply| {
                match reply {
                    Ok(_) => session.place(&plan, sitter, players),
                    Err(refusal) => {
                        session.refused(&refusal);
                        session.ask_sitter(plan, players);
                    }
                }
            });
        });
    }

    /// A player that this machine remembers may be at this keyboard, or in another terminal.
    fn place(&mut self, plan: &Plan, sitter: Option<String>, players: Rc<[PlayerInfo]>) {
        let Some(alias) =
            sitter.as_deref().and_then(|alias| self.remembered(alias)).map(|account| account.alias.clone())
        else {
            return self.ask_sitter(plan.seating(sitter), players);
        };
        let (plan, is_online) =
            (plan.seating(Some(alias.clone())), players.iter().any(|it| it.alias == alias && it.online));
        let question = phrase!("ask_at_keyboard", player = alias);
        let is_me = self.alias() == Some(&alias);
        let go_on = move |session: &mut Self, is_here: bool| {
            let mut plan = plan.clone();
            plan.keyboard.extend(is_here.then(|| alias.clone()));
            session.ask_sitter(plan, players.clone());
        };
        if is_me { go_on(self, true) } else { self.ask_whether(&question, !is_online, go_on) }
    }
}
