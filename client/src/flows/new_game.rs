//! *Jugar*: the questions that lead to a new room.

use super::plan::{Plan, Way};
use super::{rooms, signing_in, sitters};
use crate::action::{Action, PlayerAction, VisitorAction};
use crate::pages::View;
use crate::session::{Choice, Question, Session, Typing, numbered, requests};
use protocol::analysis::plies_left;
use protocol::game::{GameKind, OptionSpec, Options};
use protocol::replicado::{ROWS, Replicado, TURNS};
use protocol::table::CLOCK_PRESETS;
use protocol::{phrase, player::Bot, words::Phrase};

/// A bot by its level, `3`, or by its name, `bot:3`.
pub fn read_level(typed: &str) -> Result<Bot, Phrase> {
    if Bot::is_meant_by(typed) { typed.parse() } else { format!("bot:{typed}").parse() }
}

pub(super) fn read_option(spec: &OptionSpec, typed: &str) -> Result<i64, Phrase> {
    // What is no number is refused by naming the range too.
    spec.check(typed.parse().unwrap_or(i64::MIN))
}

fn pitch(game: GameKind) -> Phrase {
    match game {
        GameKind::Replicado => phrase!(play_replicado),
        GameKind::Sacaito => phrase!(play_sacaito),
        GameKind::Dados => phrase!(play_dados),
    }
}

pub fn offer_games(session: &mut Session) {
    let mut offers: Vec<(Phrase, Action)> = vec![(phrase!(play_computer), PlayerAction::PlayComputer.into())];
    if let View::Analysis(bench) = session.view() {
        offers.insert(0, (phrase!(play_from_here), PlayerAction::PlayFrom(bench.board.game()).into()));
    }
    offers.extend(GameKind::ALL.iter().map(|&game| (pitch(game), PlayerAction::Play(Some(game)).into())));
    offers.push((phrase!(play_join), PlayerAction::Join(None).into()));
    offers.push((phrase!(play_rooms), VisitorAction::Rooms.into()));
    offers.push((phrase!(play_at_keyboard), PlayerAction::PlayAtKeyboard.into()));
    offers.push((phrase!(tournaments), VisitorAction::Tournament(None).into()));
    let language = session.settings.language;
    session
        .offer(phrase!(ask_play), offers.into_iter().map(|(label, action)| (language.say(&label), action)));
}

/// The shortest way to a game: only the level has to be answered.
pub fn play_computer(session: &mut Session) {
    ask_level(session, Plan::new(GameKind::default(), Way::Computer), open_room);
}

pub fn play_from(session: &mut Session, game: Replicado) {
    if let Err(why) = GameKind::Replicado.options_at(&Options::new(), Some(*game.position())) {
        return session.complain(&why);
    }
    let turns = plies_left(&game).map(|plies| plies.div_ceil(2).into());
    let mut plan = Plan::new(GameKind::Replicado, Way::Computer).setting(&TURNS, turns);
    plan.room.position = Some(game.position().to_string());
    plan.own_seat = game.position().turn().seat();
    offer_ways(session, plan);
}

pub fn ask_way(session: &mut Session, game: GameKind) {
    offer_ways(session, Plan::new(game, Way::PickPlayers));
}

fn offer_ways(session: &mut Session, plan: Plan) {
    let ways = [
        (phrase!(way_pick), Way::PickPlayers),
        (phrase!(way_open), Way::OpenRoom),
        (phrase!(way_anyone), Way::Anyone),
        (phrase!(way_computer), Way::Computer),
        (phrase!(way_watch), Way::WatchComputer),
    ];
    // Nobody else would be seeking the same position.
    let ways = ways.into_iter().filter(|(_, way)| *way != Way::Anyone || plan.room.position.is_none());
    let choices = numbered(ways.map(|(label, way)| (session.say(&label), way)));
    let wording = phrase!(ask_way, game = session.say(&plan.room.game.title()));
    session.ask(Question::choice(wording, choices), move |session, way| {
        let plan = Plan { way, ..plan };
        match way {
            Way::PickPlayers => sitters::pick(session, plan),
            Way::Keyboard | Way::Tournament => ask_options(session, plan),
            Way::OpenRoom | Way::Anyone => {
                ask_options(session, plan.filled(session.alias().map(String::from), None))
            }
            Way::Computer | Way::WatchComputer => ask_level(session, plan, ask_options),
        }
    });
}

pub fn challenge(session: &mut Session, alias: String) {
    session.call(requests::profile(alias), |session, rival| {
        let choices = numbered(GameKind::ALL.iter().map(|&game| (session.say(&game.title()), game)));
        let question = Question::choice(phrase!(ask_challenge, player = rival.alias), choices);
        session.ask(question, |session, game| {
            let sitters = session.alias().map(String::from).into_iter().chain([rival.alias]);
            ask_options(session, Plan::new(game, Way::PickPlayers).filled(sitters, None));
        });
    });
}

fn ask_level(session: &mut Session, plan: Plan, then: fn(&mut Session, Plan)) {
    if !plan.room.game.traits().bot_levels {
        let plan = with_computer(session, plan, Bot::STAND_IN);
        return then(session, plan);
    }
    let name =
        |bot: Bot| if bot == Bot::AUTO { phrase!(level_auto) } else { phrase!(level, level = bot.level()) };
    let levels = Bot::choices().map(|bot| (name(bot), Some(bot)));
    let (seat, rows) =
        (session.say(&plan.room.game.seat_name(plan.own_seat)), plan.chosen(&ROWS).or(ROWS.default));
    let other = (plan.way == Way::Computer && plan.room.position.is_none())
        .then(|| (phrase!(other_colour_or_rows, seat = seat, rows = rows.unwrap_or_default()), None));
    let choices = numbered(levels.chain(other).map(|(label, bot)| (session.say(&label), bot)));
    let question = Question::choice(phrase!(ask_level), choices)
        .or_typed(Typing::Text, |typed| read_level(typed).map(Some));
    session.ask(question, move |session, bot| match bot {
        Some(bot) => then(session, with_computer(session, plan, bot)),
        None => ask_colour(session, plan, move |session, plan| {
            ask_rows(session, plan, move |session, plan| ask_level(session, plan, then));
        }),
    });
}

/// Gives `bot` every seat but the player's.
fn with_computer(session: &Session, plan: Plan, bot: Bot) -> Plan {
    let me = session.alias().filter(|_| plan.way == Way::Computer).map(String::from);
    plan.filled(me, Some(bot.to_string()))
}

fn ask_colour(session: &mut Session, plan: Plan, then: impl FnOnce(&mut Session, Plan) + 'static) {
    let game = plan.room.game;
    let choices = numbered((0..game.traits().seats).map(|seat| (session.say(&game.seat_name(seat)), seat)));
    session.ask(Question::choice(phrase!(ask_colour), choices), move |session, own_seat| {
        then(session, Plan { own_seat, ..plan })
    });
}

pub(super) fn ask_options(session: &mut Session, plan: Plan) {
    match plan.room.game {
        GameKind::Replicado if plan.room.position.is_some() => ask_clock(session, plan),
        GameKind::Replicado if plan.chosen(&ROWS).is_some() => ask_ending(session, plan),
        GameKind::Replicado => ask_rows(session, plan, ask_ending),
        GameKind::Sacaito | GameKind::Dados => ask_clock(session, plan),
    }
}

fn ask_rows(session: &mut Session, plan: Plan, then: impl FnOnce(&mut Session, Plan) + 'static) {
    let choice = |rows: i64| {
        (Choice { key: rows.to_string(), label: session.say(&phrase!(value_rows, value = rows)) }, rows)
    };
    let question = Question::choice(phrase!(ask_rows), ROWS.range.map(choice).collect())
        .or_typed(Typing::Nothing, |typed| read_option(&ROWS, typed));
    session.ask(question, |session, rows| then(session, plan.setting(&ROWS, Some(rows))));
}

enum Ending {
    /// With the turns of Por turnos.
    Known(Option<i64>),
    AskTurns,
}

fn ask_ending(session: &mut Session, plan: Plan) {
    let endings = [(phrase!(without_turns), Ending::Known(None)), (phrase!(with_turns), Ending::AskTurns)];
    let choices = numbered(endings.map(|(label, ending)| (session.say(&label), ending)));
    let read = |typed: &str| read_option(&TURNS, typed).map(|turns| Ending::Known(Some(turns)));
    let question = Question::choice(phrase!(whether_turns), choices).or_typed(Typing::Nothing, read);
    session.ask(question, |session, ending| {
        if let Ending::Known(turns) = ending {
            return ask_clock(session, plan.setting(&TURNS, turns));
        }
        let wording = phrase!(ask_turns, min = *TURNS.range.start(), max = *TURNS.range.end());
        let question = Question::text(wording, |typed| read_option(&TURNS, typed)).midway();
        session.ask(question, |session, turns| ask_clock(session, plan.setting(&TURNS, Some(turns))));
    });
}

fn ask_clock(session: &mut Session, mut plan: Plan) {
    // A clock would only delay a game of chance against the computer. The rules ask for none at one keyboard.
    if matches!(plan.way, Way::WatchComputer | Way::Keyboard)
        || plan.way == Way::Computer && !plan.room.game.traits().bot_levels
    {
        return open_room(session, plan);
    }
    let mut choices = vec![(Choice { key: "0".into(), label: session.say(&phrase!(no_clock)) }, None)];
    choices.extend(CLOCK_PRESETS.map(|clock| {
        (Choice { key: clock.to_string(), label: session.say(&clock.describe()) }, Some(clock))
    }));
    if plan.way == Way::Tournament {
        choices.retain(|(_, clock)| clock.is_some_and(|clock| clock.suits_a_tournament()));
    }
    // A bare number could as well be meant as a place in the list.
    let read = |typed: &str| {
        if typed.parse::<u32>().is_ok() { Err(phrase!(unreadable_clock)) } else { typed.parse().map(Some) }
    };
    let question = Question::choice(phrase!(ask_clock), choices).or_typed(Typing::Text, read);
    session.ask(question, |session, clock| {
        plan.room.clock = clock;
        if plan.way == Way::Tournament {
            return super::organising::ask_system(session, plan.room);
        }
        if plan.way != Way::OpenRoom {
            return open_room(session, plan);
        }
        session.ask_whether(phrase!(ask_listed), true, |session, is_listed| {
            plan.room.unlisted = !is_listed;
            open_room(session, plan);
        });
    });
}

fn open_room(session: &mut Session, mut plan: Plan) {
    // The room is the session's own player's, so one of those picked becomes that player.
    let own = plan.keyboard.iter().position(|alias| session.identity.is(alias));
    if let (None, Some(first)) = (own, plan.keyboard.first().cloned()) {
        return signing_in::become_player(session, first, Box::new(|session| open_room(session, plan)));
    }
    plan.keyboard.rotate_left(own.unwrap_or_default());
    let Plan { way, room, keyboard, .. } = plan;
    let request = if way == Way::Anyone { requests::seek(room) } else { requests::create(room) };
    session.call(request, |session, state| rooms::seat_keyboard(session, state, keyboard));
}
