//! *Jugar*: the questions that lead to a new room, asked the same way for every game.

use super::calls::Wait;
use super::dialog::{Choice, Typing, numbered};
use super::home::FIRST_ROWS;
use super::links::MAIN;
use super::playing::read_level;
use super::{Command, Session};
use protocol::game::{GameKind, OptionSpec, Options, Seat};
use protocol::player::{Alias, Bot, alias_key};
use protocol::wire::{Clock, Create, PlayerInfo, Reply, Request};
use protocol::{phrase, words::Phrase};
use std::rc::Rc;

const USUAL_CLOCKS: [(i64, i64); 4] = [(3, 2), (5, 3), (10, 5), (30, 0)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    PickPlayers,
    OpenRoom,
    Anyone,
    Computer,
    WatchComputer,
}

/// A room as far as it has been decided.
#[derive(Clone)]
struct Plan {
    way: Way,
    room: Create,
    /// The players at this keyboard.
    keyboard: Vec<String>,
}

impl Plan {
    fn new(game: GameKind, way: Way) -> Self {
        Self { way, room: Create { game, ..Create::default() }, keyboard: Vec::new() }
    }

    fn seats(&self) -> &[Option<String>] {
        self.room.seats.as_deref().unwrap_or_default()
    }

    fn changed(&self, change: impl FnOnce(&mut Create)) -> Self {
        let mut plan = self.clone();
        change(&mut plan.room);
        plan
    }

    fn seating(&self, sitter: Option<String>) -> Self {
        self.changed(|room| room.seats.get_or_insert_default().push(sitter))
    }
}

fn read_option(spec: &OptionSpec, typed: &str) -> Result<i64, Phrase> {
    // What is no number is refused by naming the range too.
    spec.check(typed.parse().unwrap_or(i64::MIN))
}

impl Session {
    /// What a seat is called in `game`: a colour, or a number.
    pub fn seat_name(&self, game: GameKind, seat: Seat) -> String {
        self.say(&phrase!(format!("seat_{game}"), seat = seat + 1))
    }

    pub(super) fn pick_play(&mut self, game: &str) {
        if !game.is_empty() {
            return match game.parse() {
                Ok(game) => self.pick_way(game),
                Err(why) => self.complain(&why),
            };
        }
        let language = self.settings.language;
        let games = GameKind::ALL.iter().map(|game| {
            (self.say(&phrase!(format!("play_{game}"))), Some(Command::Play.with(game, language)))
        });
        let rooms = [("play_join", Command::Join), ("play_rooms", Command::Rooms)]
            .map(|(key, command)| (self.word(key), Some(command.word(language))));
        let choices = numbered([(self.word("play_computer"), None)].into_iter().chain(games).chain(rooms));
        self.choose(&phrase!("ask_play"), choices, |session, line| match line {
            Some(line) => session.read_line(&line),
            None => session.seat_bots(&Plan::new(GameKind::default(), Way::Computer), Self::open_room),
        });
    }

    fn pick_way(&mut self, game: GameKind) {
        let ways = [
            ("way_pick", Way::PickPlayers),
            ("way_open", Way::OpenRoom),
            ("way_anyone", Way::Anyone),
            ("way_computer", Way::Computer),
            ("way_watch", Way::WatchComputer),
        ];
        let choices = numbered(ways.map(|(key, way)| (self.word(key), way)));
        self.choose(&phrase!("ask_way", game = self.say(&game.title())), choices, move |session, way| {
            let plan = Plan::new(game, way);
            match way {
                Way::PickPlayers => session.list_players(plan),
                Way::OpenRoom | Way::Anyone => session.ask_options(plan),
                Way::Computer | Way::WatchComputer => session.seat_bots(&plan, Self::ask_options),
            }
        });
    }

    pub(super) fn challenge(&mut self, alias: &str) {
        if alias.is_empty() {
            return self.pick_online();
        }
        self.call(Request::Profile { alias: alias.to_owned() }, |session, reply| {
            if let Reply::Profile(profile) = reply {
                session.ask_challenge(&profile.alias);
            }
        });
    }

    fn ask_challenge(&mut self, alias: &str) {
        let (me, rival) = (self.alias().map(str::to_owned), Some(alias.to_owned()));
        let choices = numbered(GameKind::ALL.iter().map(|&game| (self.say(&game.title()), game)));
        self.choose(&phrase!("ask_challenge", player = alias), choices, move |session, game| {
            let seats = [me.clone(), rival.clone()]
                .into_iter()
                .chain(std::iter::repeat(None))
                .take(game.traits().seats);
            let plan = Plan::new(game, Way::PickPlayers).changed(|room| room.seats = Some(seats.collect()));
            session.ask_options(plan);
        });
    }

    fn seat_bots(&mut self, plan: &Plan, then: fn(&mut Self, Plan)) {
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

    fn list_players(&mut self, plan: Plan) {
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

    fn ask_options(&mut self, plan: Plan) {
        let asked = plan.room.options.as_ref().map_or(0, Options::len);
        let Some(spec) = plan.room.game.traits().options.get(asked) else { return self.ask_clock(plan) };
        let set = move |session: &mut Self, value: Option<i64>| {
            session.ask_options(
                plan.changed(|room| room.options.get_or_insert_default().extend([(spec.name.into(), value)])),
            );
        };
        let worded = |part: &str| {
            phrase!(format!("{part}_{}", spec.name), min = spec.range.start(), max = spec.range.end())
        };
        let read = |typed: &str| read_option(spec, typed).map(Some);
        if spec.default.is_some() {
            let choice = |value: i64| {
                (
                    Choice {
                        key: value.to_string(),
                        label: self.say(&worded("value").with("value", &value)),
                    },
                    Some(value),
                )
            };
            return self.question(
                &worded("ask"),
                spec.range.clone().map(choice).collect(),
                Typing::Nothing,
                read,
                set,
            );
        }
        let choices = numbered([(self.say(&worded("without")), false), (self.say(&worded("with")), true)]);
        let how_many = worded("ask");
        self.choose(&worded("whether"), choices, move |session, is_wanted| {
            if is_wanted { session.ask(&how_many, read, set.clone()) } else { set(session, None) }
        });
    }

    fn ask_clock(&mut self, plan: Plan) {
        // A clock would only delay a game of chance against the computer.
        if plan.way == Way::WatchComputer || plan.way == Way::Computer && !plan.room.game.traits().bot_levels
        {
            return self.open_room(plan);
        }
        let usual = USUAL_CLOCKS.map(|(minutes, increment)| {
            let clock = Clock { seconds: 60 * minutes, increment };
            (
                Choice {
                    key: clock.to_string(),
                    label: self.say(&phrase!("clock_choice", minutes = minutes, increment = increment)),
                },
                Some(clock),
            )
        });
        let choices = [(Choice { key: "0".into(), label: self.word("no_clock") }, None)]
            .into_iter()
            .chain(usual)
            .collect();
        // A bare number could as well be meant as a place in the list.
        let read = |typed: &str| {
            if typed.parse::<u32>().is_ok() {
                Err(phrase!("unreadable_clock"))
            } else {
                typed.parse().map(Some)
            }
        };
        self.question(&phrase!("ask_clock"), choices, Typing::Text, read, move |session, clock| {
            let plan = plan.changed(|room| room.clock = clock);
            if plan.way != Way::OpenRoom {
                return session.open_room(plan);
            }
            session.ask_whether(&phrase!("ask_listed"), true, move |session, is_listed| {
                session.open_room(plan.changed(|room| room.unlisted = !is_listed));
            });
        });
    }

    fn open_room(&mut self, mut plan: Plan) {
        // The room is the session's own player's, so one of those picked becomes that player.
        let own = plan.keyboard.iter().position(|alias| Some(alias.as_str()) == self.alias());
        if let (None, Some(first)) = (own, plan.keyboard.first().cloned()) {
            return self.become_player(&first, Rc::new(move |session| session.open_room(plan.clone())));
        }
        plan.keyboard.rotate_left(own.unwrap_or_default());
        let Plan { way, room, keyboard } = plan;
        let request = match way {
            Way::Anyone => Request::Seek { game: room.game, options: room.options, clock: room.clock },
            _ => Request::Create(room),
        };
        self.call(request, |session, reply| session.seat_keyboard(reply, keyboard));
    }
}
