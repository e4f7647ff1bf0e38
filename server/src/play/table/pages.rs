//! Web pages that show a table. Each change is painted once for all the pages that would look the same.

use super::Table;
use crate::live::link::{Frame, Link};
use crate::model::PlayerId;
use parking_lot::Mutex;
use protocol::{wire::Reply, words::Language};
use smallvec::SmallVec;
use std::sync::Arc;

/// Turns a room's announcements into what its pages show.
pub trait Painter: Send {
    /// Takes in a `room` or a `played`.
    fn hear(&mut self, news: &Reply);

    /// What has changed with the last news, as `viewer` is to see it.
    fn paint(&self, viewer: &Viewer, language: Language) -> Frame;
}

/// As much of who is looking as changes what they see.
#[derive(Clone, PartialEq)]
pub enum Viewer {
    Stranger,
    Spectator,
    /// By alias.
    Member(String),
}

impl Table {
    /// Has the room painted for `link`, which watches it: now, and at each change.
    pub fn paint_for(&mut self, link: &Arc<Link>, language: Language, painter: impl Painter + 'static) {
        self.watchers.entry(link.id).and_modify(|watcher| watcher.page = Some(language));
        self.painter.get_or_insert_with(|| Box::new(Mutex::new(painter)));
        self.paint([(link, language)], &self.snapshot());
    }

    /// Whether `player` is sure to be looking at the room.
    pub fn is_on_a_page_of(&self, player: PlayerId) -> bool {
        self.watchers
            .values()
            .any(|watcher| watcher.page.is_some() && watcher.link.player_id() == Some(player))
    }

    pub(super) fn paint_pages(&self, news: &Reply) {
        self.paint(self.watchers.values().filter_map(|it| Some((&it.link, it.page?))), news);
    }

    fn paint<'a>(&self, pages: impl IntoIterator<Item = (&'a Arc<Link>, Language)>, news: &Reply) {
        let Some(mut painter) = self.painter.as_ref().map(|painter| painter.lock()) else { return };
        painter.hear(news);
        let mut painted = SmallVec::<((Viewer, Language), Frame), 4>::new();
        for (link, language) in pages {
            let viewer = match link.player_id() {
                // A watcher may have been signed out since.
                None if self.play.config.is_closed() => continue,
                None => Viewer::Stranger,
                Some(player) => {
                    self.member(player).map_or(Viewer::Spectator, |it| Viewer::Member(it.alias()))
                }
            };
            let outlook = (viewer, language);
            if let Some((_, frame)) = painted.iter().find(|(other, _)| *other == outlook) {
                link.send(frame.clone());
            } else {
                let frame = painter.paint(&outlook.0, language);
                link.send(frame.clone());
                painted.push((outlook, frame));
            }
        }
    }
}
