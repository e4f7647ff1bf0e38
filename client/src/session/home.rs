//! The first page: the menu, beside the player's games, the open rooms and who is online.

use super::calls::Wait;
use super::dialog::is_key;
use super::links::MAIN;
use super::{Command, Page, Session, Table};
use protocol::wire::{self, PlayerInfo, Reply, Request, RoomInfo, RoomStatus};
use protocol::{phrase, words::Phrase};
use std::time::{Duration, Instant};

/// The lobby is read again after this long, and after twice as long each time that nothing changed.
const QUICKEST_POLL: Duration = Duration::from_secs(1);
const SLOWEST_POLL: Duration = Duration::from_secs(4);
pub(super) const FIRST_ROWS: wire::Page = wire::Page { offset: None, limit: Some(40) };

/// Something that can be picked from a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub group: Group,
    /// Its number in the menu.
    pub key: Option<String>,
    pub label: String,
    /// What picking it types.
    pub line: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Menu,
    More,
    Challenges,
    Games,
    Rooms,
    Online,
}

impl Group {
    pub fn title(self) -> Phrase {
        match self {
            Self::Menu => phrase!("group_menu"),
            Self::More => phrase!("group_more"),
            Self::Challenges => phrase!("group_challenges"),
            Self::Games => phrase!("group_games"),
            Self::Rooms => phrase!("group_rooms"),
            Self::Online => phrase!("group_online"),
        }
    }
}

#[derive(Default)]
pub struct Lobby {
    online: Vec<PlayerInfo>,
    rooms: Vec<RoomInfo>,
    asked: Option<Instant>,
    is_waiting: bool,
    unchanged_polls: u32,
}

impl Lobby {
    pub fn hurry(&mut self) {
        (self.asked, self.unchanged_polls) = (None, 0);
    }
}

impl Session {
    pub fn menu(&self) -> Vec<Entry> {
        let word = |command: Command| command.word(self.settings.language);
        let elsewhere = self.server.as_ref().and_then(|server| match (&server.local, &server.last_remote) {
            (Some(_), last) => {
                last.as_ref().map(|last| (phrase!("menu_return", address = last), last.site.to_string()))
            }
            (None, _) => Some((phrase!("menu_this_machine"), self.word("destination_here"))),
        });
        let entries = [
            (phrase!("menu_register"), word(Command::Register)),
            (phrase!("menu_play"), word(Command::Play)),
            (phrase!("menu_ranking"), word(Command::Ranking)),
            (phrase!("menu_quit"), word(Command::Quit)),
            (phrase!("menu_tutorial"), word(Command::Tutorial)),
            (phrase!("menu_invite"), word(Command::Invite)),
            (phrase!("menu_connect"), word(Command::Connect)),
            (
                if self.alias().is_some() { phrase!("menu_account") } else { phrase!("menu_login") },
                word(Command::Login),
            ),
        ];
        let elsewhere =
            elsewhere.map(|(label, place)| (label, Command::Connect.with(place, self.settings.language)));
        let entry = |(number, (label, line)): (u8, (Phrase, String))| Entry {
            group: if number <= 4 { Group::Menu } else { Group::More },
            key: Some(number.to_string()),
            label: self.say(&label),
            line,
        };
        (1..).zip(entries.into_iter().chain(elsewhere)).map(entry).collect()
    }

    /// What stands above the menu: the invitation of a host, and the offer to a newcomer.
    pub fn home_notices(&self) -> Vec<Phrase> {
        let invitation = self
            .server
            .iter()
            .flat_map(|server| &server.invitation)
            .flat_map(|invitation| invitation.narrate(None));
        let is_new = self.server.is_some() && self.accounts().is_empty();
        invitation.chain(is_new.then(|| phrase!("offer_tutorial"))).collect()
    }

    /// What a line picks from the menu. Enter alone goes on with a game.
    pub(super) fn menu_line(&self, typed: &str) -> Option<String> {
        if typed.is_empty() {
            return self
                .own_rooms()
                .into_iter()
                .find(|entry| entry.group == Group::Games)
                .map(|entry| entry.line);
        }
        let is_meant = |entry: &Entry| {
            entry.key.iter().any(|key| is_key(typed, key)) || entry.label.eq_ignore_ascii_case(typed)
        };
        self.menu().into_iter().find(is_meant).map(|entry| entry.line)
    }

    fn entry(
        &self,
        group: Group,
        label: String,
        command: Command,
        argument: impl std::fmt::Display,
    ) -> Entry {
        Entry { group, key: None, label, line: command.with(argument, self.settings.language) }
    }

    /// The player's challenges, then their games, those where it is their turn first.
    pub fn own_rooms(&self) -> Vec<Entry> {
        let mut tables: Vec<_> = self
            .tables
            .iter()
            .filter(|table| table.state.result.is_none() && table.seat().is_some())
            .collect();
        tables.sort_by_key(|table| (!table.is_challenge(), !table.is_our_turn()));
        let entry = |table: &Table| {
            let room = self.say(&phrase!(
                "room_at_move",
                room = self.describe_room(&table.state.info),
                moves = table.state.ply
            ));
            match (table.is_challenge(), table.is_our_turn()) {
                (true, _) => self.entry(Group::Challenges, room, Command::Accept, table.code()),
                (_, true) => self.entry(
                    Group::Games,
                    self.say(&phrase!("your_turn_in", room = room)),
                    Command::Join,
                    table.code(),
                ),
                _ => self.entry(Group::Games, room, Command::Join, table.code()),
            }
        };
        tables.into_iter().map(entry).collect()
    }

    /// The open rooms and who is online, as last read.
    pub fn lobby(&self) -> Vec<Entry> {
        [self.room_entries(&self.lobby.rooms), self.player_entries(&self.lobby.online)].concat()
    }

    pub(super) fn room_entries(&self, rooms: &[RoomInfo]) -> Vec<Entry> {
        let entry = |room: &RoomInfo| {
            let (label, command) = match room.status {
                RoomStatus::Waiting => (phrase!("room_to_join"), Command::Join),
                _ => (phrase!("room_to_watch"), Command::Watch),
            };
            self.entry(
                Group::Rooms,
                self.say(&label.with("room", &self.describe_room(room))),
                command,
                room.room,
            )
        };
        rooms
            .iter()
            .filter(|room| self.alias().and_then(|alias| room.seat_of(alias)).is_none())
            .map(entry)
            .collect()
    }

    pub(super) fn player_entries(&self, players: &[PlayerInfo]) -> Vec<Entry> {
        let others = players.iter().filter(|player| Some(player.alias.as_str()) != self.alias());
        others
            .map(|player| self.entry(Group::Online, player.alias.clone(), Command::Challenge, &player.alias))
            .collect()
    }

    /// The game and its options, with the clock if there is one.
    pub fn describe_game(&self, room: &RoomInfo) -> String {
        let clock = room.clock.map_or_default(|clock| format!(", {clock}"));
        self.say(&room.game.describe(&room.options)) + &clock
    }

    /// Who is in a room besides the player, and what they play.
    pub(super) fn describe_room(&self, room: &RoomInfo) -> String {
        let sitters = room.seats.iter().flatten().map(|sitter| sitter.alias.as_str());
        let mut others: Vec<_> = sitters.filter(|alias| Some(*alias) != self.alias()).collect();
        others.dedup();
        let game = self.describe_game(room);
        if others.is_empty() { game } else { format!("{} · {game}", others.join(" – ")) }
    }

    pub(super) fn lobby_due(&self) -> Option<Instant> {
        let is_shown = self.settings.shows_lobby && matches!(self.page, Page::Home) && self.links.is_up(MAIN);
        let period = SLOWEST_POLL.min(QUICKEST_POLL * 2_u32.pow(self.lobby.unchanged_polls.min(8)));
        (is_shown && !self.lobby.is_waiting)
            .then(|| self.lobby.asked.map_or(self.now, |asked| asked + period))
    }

    pub(super) fn poll_lobby(&mut self) {
        if self.lobby_due().is_none_or(|due| due > self.now) {
            return;
        }
        (self.lobby.asked, self.lobby.is_waiting) = (Some(self.now), true);
        self.lobby.unchanged_polls += 1;
        self.try_call(
            MAIN,
            Wait::Nobody,
            Request::Players { online: true, page: FIRST_ROWS },
            |session, reply| {
                // Only a player may see who is online.
                let players =
                    if let Ok(Reply::Players { players, .. }) = reply { players } else { Vec::new() };
                if std::mem::replace(&mut session.lobby.online, players) != session.lobby.online {
                    session.lobby.unchanged_polls = 0;
                }
            },
        );
        self.try_call(MAIN, Wait::Nobody, Request::Rooms(FIRST_ROWS), |session, reply| {
            session.lobby.is_waiting = false;
            if let Ok(Reply::Rooms { rooms, .. }) = reply
                && std::mem::replace(&mut session.lobby.rooms, rooms) != session.lobby.rooms
            {
                session.lobby.unchanged_polls = 0;
            }
        });
    }
}
