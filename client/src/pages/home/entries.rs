//! The menu, rooms and players as entries to pick from.

use crate::action::{Action, Command, PlayerAction, VisitorAction};
use crate::net::{Address, Destination};
use crate::pages::table::{Table, describe_room};
use crate::session::Session;
use protocol::wire::{Missed, OwnGame, PlayerInfo, RankingOrder, RoomInfo, RoomStatus, your_turn_with};
use protocol::{phrase, words::Phrase};

pub struct Entry {
    pub group: Group,
    /// What picks it when typed: a number of the menu, or the command for one of the player's rooms.
    pub key: String,
    pub label: String,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Menu,
    More,
    Challenges,
    Games,
    Missed,
    /// On the last other server.
    Elsewhere,
    Rooms,
    Online,
}

impl Group {
    pub fn is_numbered(self) -> bool {
        matches!(self, Self::Menu | Self::More)
    }

    pub fn title(self, session: &Session) -> Phrase {
        match self {
            Self::Menu => phrase!(group_menu),
            Self::More => phrase!(group_more),
            Self::Challenges => phrase!(group_challenges),
            Self::Games => phrase!(group_games),
            Self::Missed => phrase!(while_away),
            Self::Elsewhere => phrase!(
                games_elsewhere,
                address =
                    session.returning.elsewhere.as_ref().map_or_default(|(address, _)| address.to_string())
            ),
            Self::Rooms => phrase!(group_rooms),
            Self::Online => phrase!(group_online),
        }
    }
}

pub fn menu(session: &Session) -> Vec<Entry> {
    let ranking =
        VisitorAction::Ranking { game: None, order: RankingOrder::Wins, programs: Some(false), offset: 0 };
    let account = if session.alias().is_some() { phrase!(menu_account) } else { phrase!(menu_login) };
    let mut entries: Vec<(Group, Phrase, Action)> = vec![
        (Group::Menu, phrase!(menu_register), VisitorAction::Register.into()),
        (Group::Menu, phrase!(menu_play), PlayerAction::Play(None).into()),
        (Group::Menu, phrase!(menu_ranking), ranking.into()),
        (Group::Menu, phrase!(menu_quit), Action::Quit),
        (Group::More, phrase!(menu_tutorial), VisitorAction::Tutorial { lesson: 0 }.into()),
        (Group::More, phrase!(menu_invite), VisitorAction::Invite.into()),
        (Group::More, phrase!(menu_connect), VisitorAction::Connect(None).into()),
        (Group::More, account, VisitorAction::Login(None).into()),
    ];
    let elsewhere = session.whereabouts.server.as_ref().and_then(|server| match server.local {
        Some(_) => {
            let last = server.last_remote.clone()?;
            Some((phrase!(menu_return, address = last), Destination::Remote(last)))
        }
        None => Some((phrase!(menu_this_machine), Destination::ThisMachine)),
    });
    entries
        .extend(elsewhere.map(|(label, to)| (Group::More, label, VisitorAction::Connect(Some(to)).into())));
    let entry = |(number, (group, label, action)): (u8, _)| Entry {
        group,
        key: number.to_string(),
        label: session.say(&label),
        action,
    };
    // The ninth comes and goes, and scripts count on each number, so the last is 0 as on a keyboard.
    let puzzles =
        (Group::More, phrase!(menu_puzzles), VisitorAction::Puzzle(protocol::puzzles::Wanted::Next).into());
    (1..).zip(entries).chain([(0, puzzles)]).map(entry).collect()
}

/// The player's challenges, then their games, those where it is their turn first.
pub fn own_rooms(session: &Session) -> Vec<Entry> {
    let is_own = |table: &&Table| table.state.result.is_none() && table.seat().is_some();
    let mut tables: Vec<_> = session.tables.iter().filter(is_own).collect();
    tables.sort_by_key(|table| (!table.is_challenge(), !table.is_our_turn()));
    let entry = |table: &Table| {
        let (code, room) = (table.code(), describe_room(session, &table.state.info));
        let mut label = session.say(&phrase!(room_at_move, room = room, moves = table.state.ply));
        if table.is_our_turn() {
            let left = table
                .view_at(session.now)
                .seat_lines()
                .find(|seat| seat.is_on_turn)
                .and_then(|seat| seat.clock);
            label = match left.filter(|_| table.is_slow()) {
                Some(left) => format!("{} · {label}", session.say(&your_turn_with(Some(left)))),
                None => session.say(&phrase!(your_turn_in, room = label)),
            };
        }
        let (group, command, action) = if table.is_challenge() {
            (Group::Challenges, Command::Accept, PlayerAction::Accept(Some(code.into())))
        } else {
            (Group::Games, Command::Join, PlayerAction::Join(Some(code.into())))
        };
        let key = format!("{} {code}", command.word(session.settings.language));
        Entry { group, key, label, action: action.into() }
    };
    tables.into_iter().map(entry).collect()
}

/// The end of a room and its last lines of chat, in one line each.
fn tell_missed(session: &Session, missed: &Missed) -> Vec<String> {
    missed.narrate(&missed.info.names()).iter().map(|told| session.say(told)).collect()
}

/// What happened while the player was away. Picking a line opens its room.
pub fn missed(session: &Session) -> Vec<Entry> {
    let entries = |missed: &Missed| {
        let (code, room) = (missed.info.room, describe_room(session, &missed.info));
        let key = format!("{} {code}", Command::Watch.word(session.settings.language));
        let entry = move |told| Entry {
            group: Group::Missed,
            key: key.clone(),
            label: format!("{told} ({room})"),
            action: VisitorAction::Watch(Some(code.into())).into(),
        };
        tell_missed(session, missed).into_iter().map(entry)
    };
    session.returning.missed.iter().flat_map(entries).collect()
}

/// The player's games on the last other server, and what they missed there.
pub fn elsewhere(session: &Session) -> Vec<Entry> {
    let Some((address, Some(news))) = &session.returning.elsewhere else { return Vec::new() };
    let entry = |label, room| {
        let destination = Destination::Remote(Address { room, ..address.clone() });
        Entry {
            group: Group::Elsewhere,
            key: String::new(),
            label,
            action: VisitorAction::Connect(Some(destination)).into(),
        }
    };
    let game = |game: &OwnGame| {
        let call = game.call().map_or_default(|call| session.say(&call) + " · ");
        // Going to a room joins it, and a challenge is for the player to accept.
        entry(call + &describe_room(session, &game.info), (!game.challenge).then_some(game.info.room))
    };
    let missed = news.missed.iter().flat_map(|missed| tell_missed(session, missed));
    news.games.iter().map(game).chain(missed.map(|told| entry(told, None))).collect()
}

/// Those of `rooms` that the player is not in.
pub fn rooms(session: &Session, rooms: &[RoomInfo]) -> Vec<Entry> {
    let entry = |room: &RoomInfo| {
        let (name, described) = (Some(room.room.into()), describe_room(session, room));
        let (label, action) = if room.status == RoomStatus::Waiting {
            (phrase!(room_to_join, room = described), PlayerAction::Join(name).into())
        } else {
            (phrase!(room_to_watch, room = described), VisitorAction::Watch(name).into())
        };
        Entry { group: Group::Rooms, key: String::new(), label: session.say(&label), action }
    };
    rooms
        .iter()
        .filter(|room| session.alias().and_then(|alias| room.seat_of(alias)).is_none())
        .map(entry)
        .collect()
}

/// Those of `players` whom the player could challenge.
pub fn players(session: &Session, players: &[PlayerInfo]) -> Vec<Entry> {
    let entry = |player: &PlayerInfo| Entry {
        group: Group::Online,
        key: String::new(),
        label: player.label(),
        action: PlayerAction::Challenge(Some(player.alias.clone())).into(),
    };
    players.iter().filter(|player| !session.identity.is(&player.alias)).map(entry).collect()
}
