//! Which server the session is on: arriving, inviting others to it, and leaving.

use super::calls::Wait;
use super::links::MAIN;
use super::{Effect, Output, Page, Session, Sheet, Tone};
use crate::accounts::{Account, Accounts, Change};
use crate::net::{Address, Destination, Local};
use protocol::wire::{Admin, Invitation, Reply, Request, RoomStatus};
use protocol::words::{Language, Phrase};
use protocol::{fingerprint::Fingerprint, phrase};

#[derive(Debug)]
pub struct Server {
    pub address: Address,
    pub fingerprint: Option<Fingerprint>,
    /// Set if it is this machine's.
    pub local: Option<Local>,
    pub accounts: Accounts,
    /// The last server played on that was not this machine's.
    pub last_remote: Option<Address>,
    /// Set once this machine's server is open to others.
    pub invitation: Option<Invitation>,
}

fn read_destination(typed: &str) -> Result<Destination, Phrase> {
    let is_here =
        Language::ALL.iter().any(|language| language.word("destination_here") == typed.to_lowercase());
    if is_here { Ok(Destination::ThisMachine) } else { typed.parse().map(Destination::Remote) }
}

impl Session {
    /// The server in a few words, for every screen.
    pub fn server_name(&self) -> Option<String> {
        let address = match (&self.server, &self.connecting) {
            (_, Some(Destination::Remote(address))) => Some(address),
            (_, Some(Destination::ThisMachine)) => None,
            (Some(server), None) => server.local.is_none().then_some(&server.address),
            (None, None) => return None,
        };
        Some(address.map_or_else(|| self.word("this_machine"), ToString::to_string))
    }

    pub(super) fn local(&self) -> Option<&Local> {
        self.server.as_ref()?.local.as_ref()
    }

    /// The accounts that this machine has on the server.
    pub(super) fn accounts(&self) -> &[Account] {
        self.server.as_ref().map_or(&[], |server| &server.accounts.players)
    }

    pub(super) fn remembered(&self, alias: &str) -> Option<&Account> {
        self.server.as_ref()?.accounts.named(alias)
    }

    pub(super) fn remember(&mut self, change: Change) {
        if let Some(server) = &mut self.server {
            server.accounts.apply(change.clone());
            self.effects.push(Effect::Save(change));
        }
    }

    pub(super) fn connect_typed(&mut self, typed: &str) {
        if typed.is_empty() {
            return self.ask(&phrase!("ask_address"), read_destination, Self::connect);
        }
        match read_destination(typed) {
            Ok(destination) => self.connect(destination),
            Err(why) => self.complain(&why),
        }
    }

    pub(super) fn connect(&mut self, destination: Destination) {
        if let Destination::Remote(address) = &destination {
            self.show(Output::Note(self.note(Tone::Story, &phrase!("connecting_to", address = address))));
        }
        self.connecting = Some(destination.clone());
        self.effects.push(Effect::Connect(destination));
    }

    pub(super) fn arrive(&mut self, server: Result<Box<Server>, Phrase>) {
        self.connecting = None;
        let server = match server {
            Ok(server) => *server,
            Err(why) if self.server.is_none() => return self.effects.push(Effect::Quit(Err(why))),
            Err(why) => return self.complain(&why),
        };
        let room = server.address.room;
        (self.links, self.calls, self.lobby) = Default::default();
        (self.server, self.page, self.dialog, self.tables) = (Some(server), Page::Home, None, Vec::new());
        if std::mem::take(&mut self.must_invite) {
            self.open_to_others(|_, _| {});
        }
        self.sign_in_at_start(move |session| match room {
            Some(room) => session.signed_in(move |session| session.join(&room.to_string())),
            None => session.go(Page::Home),
        });
    }

    fn admin(&self, command: Admin) -> Option<Request> {
        Some(Request::Admin { key: self.local()?.admin_key.clone(), command })
    }

    fn open_to_others(&mut self, then: impl FnOnce(&mut Self, Invitation) + 'static) {
        let Some(request) = self.admin(Admin::Invite) else { return };
        self.call(request, |session, reply| {
            if let (Reply::Invitation(invitation), Some(server)) = (reply, &mut session.server) {
                server.invitation = Some(invitation.clone());
                session.is_hosting = server.local.as_ref().is_some_and(|local| local.is_embedded);
                then(session, invitation);
            }
        });
    }

    /// Shows the line that a friend types, which leads into the room on screen if that is waiting.
    pub(super) fn invite(&mut self) {
        let room = self
            .table()
            .filter(|table| table.state.info.status == RoomStatus::Waiting)
            .map(|table| table.code());
        let show =
            move |session: &mut Self, invitation| session.open_sheet(Sheet::Invitation(invitation, room));
        match self.server.as_ref().filter(|server| server.local.is_none()) {
            Some(server) => show(self, server.address.invitation(server.fingerprint)),
            None => self.open_to_others(show),
        }
    }

    /// Leaves without resigning, asking first if that would stop the games of guests.
    pub(super) fn quit(&mut self) {
        let guard = |session: &mut Self, question: Phrase| {
            session.confirm(&question, Self::end);
            session.dialog.iter_mut().for_each(|dialog| dialog.guards_quitting = true);
        };
        match self.admin(Admin::Guests) {
            _ if !self.is_hosting || !self.settings.is_interactive => self.end(),
            Some(request) if self.links.is_up(MAIN) => {
                self.try_call(MAIN, Wait::Everyone, request, move |session, reply| match reply {
                    Ok(Reply::Guests { playing }) if playing > 0 => {
                        guard(session, phrase!("confirm_quit", count = playing))
                    }
                    _ => session.end(),
                });
            }
            _ => guard(self, phrase!("confirm_quit_hosting")),
        }
    }
}
