//! *Jugar*: the questions that lead to a new room, asked the same way for every game.

use super::dialog::{Choice, Typing, numbered};
use super::plan::{Plan, Way};
use super::{Command, Session};
use protocol::game::{GameKind, OptionSpec, Options, Seat};
use protocol::wire::{Clock, Reply, Request};
use protocol::{phrase, words::Phrase};
use std::rc::Rc;

const USUAL_CLOCKS: [(i64, i64); 4] = [(3, 2), (5, 3), (10, 5), (30, 0)];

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

    pub(super) fn ask_options(&mut self, plan: Plan) {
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
