//! Who hears a room: all the connections of its people, and those that watch it.

use super::Table;
use crate::accounts::Player;
use crate::live::link::{Asker, Frame, Link};
use crate::model::PlayerId;
use protocol::game::Seat;
use protocol::{wire::Reply, words::Language};
use std::sync::Arc;

pub(super) struct Watcher {
    pub link: Arc<Link>,
    /// The language of a web page, which gets the room painted instead of `room` and `played`.
    pub page: Option<Language>,
}

impl Table {
    pub fn member(&self, player: PlayerId) -> Option<&Arc<Player>> {
        self.members.iter().find(|member| member.id == player)
    }

    /// The person seated at, or invited to, `seat`.
    pub(super) fn person_at(&self, seat: Seat) -> Option<&Arc<Player>> {
        self.member(self.room.seats[seat].player()?)
    }

    pub fn members(&self) -> &[Arc<Player>] {
        &self.members
    }

    /// The host of a room of bots hears it only by watching, so that it can pause.
    pub(super) fn listening_members(&self) -> impl Iterator<Item = &Arc<Player>> {
        self.members.iter().filter(|_| !self.room.is_of_bots_alone())
    }

    pub fn is_heard_by(&self, player: PlayerId) -> bool {
        self.listening_members().any(|member| member.id == player)
    }

    /// Replies with the room as it stands, to a request that changed nothing.
    pub fn show(&self, asker: Option<Asker<'_>>) {
        asker.inspect(|asker| asker.reply(&self.snapshot()));
    }

    /// Tells everyone. The asker's copy is their reply.
    pub fn announce(&self, reply: &Reply, asker: Option<Asker<'_>>) {
        self.announce_to(|_| true, reply, asker);
    }

    /// Tells those who are `wanted`, given who they are signed in as.
    pub fn announce_to(
        &self,
        wanted: impl Fn(Option<PlayerId>) -> bool,
        reply: &Reply,
        asker: Option<Asker<'_>>,
    ) {
        let is_painted = matches!(reply, Reply::Room(_) | Reply::Played(_));
        // First, so that a page has changed by the time that its request is answered.
        if is_painted {
            self.paint_pages(reply);
        }
        let (frame, except) = (Frame::of(reply), asker.map(|asker| &**asker.link));
        for member in self.listening_members().filter(|member| wanted(Some(member.id))) {
            member.tell(&frame, except);
        }
        let watchers = self.watchers.values().filter(|watcher| !is_painted || watcher.page.is_none());
        for link in watchers
            .map(|watcher| &watcher.link)
            .filter(|link| except.is_none_or(|except| except.id != link.id))
        {
            let player = link.player_id();
            // A watcher may have been signed out since.
            let may_read = player.is_some() || !self.play.config.is_closed();
            if may_read && wanted(player) && !player.is_some_and(|player| self.is_heard_by(player)) {
                link.send(frame.clone());
            }
        }
        if let Some(asker) = asker {
            asker.reply_with_copy(reply, frame);
        }
    }

    /// Whether `link` hears the room without watching it.
    pub fn reaches(&self, link: &Link) -> bool {
        link.player_id().is_some_and(|player| self.is_heard_by(player))
    }

    pub fn is_watched_by(&self, link: &Link) -> bool {
        self.watchers.contains_key(&link.id)
    }

    pub fn watch(&mut self, link: &Arc<Link>) {
        if self.is_paused() {
            self.counts_from = self.now();
        }
        self.watchers.entry(link.id).or_insert_with(|| Watcher { link: link.clone(), page: None });
        self.schedule();
    }

    pub fn unwatch(&mut self, link: &Link) {
        let was_a_page = self.watchers.remove(&link.id).is_some_and(|watcher| watcher.page.is_some());
        self.painter.take_if(|_| was_a_page && self.watchers.values().all(|watcher| watcher.page.is_none()));
        self.schedule();
    }

    /// Whether bots play it with nobody looking.
    pub(super) fn is_unseen(&self) -> bool {
        self.room.is_of_bots_alone() && self.watchers.is_empty()
    }

    pub(super) fn is_paused(&self) -> bool {
        self.room.is_a_show() && self.is_unseen()
    }
}
