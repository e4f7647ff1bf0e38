//! What is looked up without leaving the page: help, rules, legal moves, the ranking and profiles.

use super::{Command, Output, Page, Session};
use protocol::game::{AnyGame, GameKind};
use protocol::wire::{
    self, GameSummary, Invitation, Profile, RankingOrder, RankingPage, RankingQuery, Reply, Request,
};
use protocol::{phrase, room_code::RoomCode, text::excerpt, words::Language};

const PAGE_ROWS: usize = 50;

pub enum Sheet {
    Text {
        title: String,
        body: String,
    },
    /// The room, if any, is the one that the invitation leads into.
    Invitation(Invitation, Option<RoomCode>),
    Ranking {
        page: RankingPage,
        order: RankingOrder,
        offset: usize,
    },
    /// A player, with a page of their finished games.
    Profile {
        profile: Profile,
        games: Vec<GameSummary>,
        offset: usize,
        total: usize,
    },
}

fn page_at(offset: usize) -> wire::Page {
    wire::Page { offset: i64::try_from(offset).ok(), limit: Some(PAGE_ROWS as i64) }
}

impl Sheet {
    /// Where the page `step` pages away starts, if there is one.
    fn offset_after(&self, step: isize) -> Option<usize> {
        let (offset, total) = match self {
            Self::Ranking { page, offset, .. } => (*offset, page.total),
            Self::Profile { offset, total, .. } => (*offset, *total),
            Self::Text { .. } | Self::Invitation(..) => return None,
        };
        offset.checked_add_signed(step * PAGE_ROWS as isize).filter(|&offset| offset < total)
    }

    /// The line that shows the ranking of the game `step` places away.
    pub fn line_sideways(&self, step: isize, language: Language) -> Option<String> {
        let Self::Ranking { page, .. } = self else { return None };
        let place = GameKind::ALL.iter().position(|&game| game == page.game)?;
        Some(Command::Ranking.with(GameKind::ALL.get(place.checked_add_signed(step)?)?, language))
    }

    pub(super) fn offers(&self) -> Vec<Command> {
        let order = match self {
            Self::Ranking { order: RankingOrder::Rating, .. } => Some(Command::Ranking),
            Self::Ranking { page, .. } => page.game.traits().rated.then_some(Command::Ratings),
            _ => None,
        };
        let pages = [(-1, Command::Previous), (1, Command::Next)]
            .into_iter()
            .filter(|(step, _)| self.offset_after(*step).is_some());
        pages.map(|(_, command)| command).chain(order).collect()
    }
}

/// Whether `mv`, as printed, starts with `typed`, or does so after its board.
fn is_wanted(mv: &str, typed: &str) -> bool {
    let squeezed = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "").to_uppercase();
    let (mv, typed) = (squeezed(mv), squeezed(typed));
    mv.starts_with(&typed)
        || typed.starts_with(char::is_alphabetic) && mv.get(1..).is_some_and(|rest| rest.starts_with(&typed))
}

/// One line for the moves that differ only in their last word: `1 A1 S 2  A1 A2 A3`.
fn grouped(moves: &[String]) -> String {
    let parts: Vec<_> = moves.iter().map(|mv| mv.rsplit_once(' ').unwrap_or(("", mv))).collect();
    let line = |group: &[(&str, &str)]| {
        let endings: Vec<_> = group.iter().map(|(_, ending)| *ending).collect();
        format!("{:<10} {}", group[0].0, endings.join(" / ")).trim().to_owned()
    };
    parts.chunk_by(|one, other| one.0 == other.0).map(line).collect::<Vec<_>>().join("\n")
}

impl Session {
    pub(super) fn open_sheet(&mut self, sheet: Sheet) {
        self.sheet = Some(sheet);
        self.show(Output::Sheet);
    }

    /// The position on screen.
    pub fn game(&self) -> Option<AnyGame> {
        match &self.page {
            Page::Home => None,
            Page::Table(_) => self.table().map(|table| table.game.clone()),
            Page::Replay(replay) => Some(replay.record.position(replay.ply)),
            Page::Tutorial(tutorial) => Some(AnyGame::Replicado(tutorial.game())),
        }
    }

    pub(super) fn show_help(&mut self) {
        let language = self.settings.language;
        let commands = Command::ALL
            .iter()
            .map(|command| format!("{:<13} {}", command.word(language), command.about(language)));
        let body = format!("{}\n\n{}", self.word("help_orders"), commands.collect::<Vec<_>>().join("\n"));
        self.open_sheet(Sheet::Text { title: self.word("help_title"), body });
    }

    /// The game named, or else `usual`, or else the one on screen. A wrong name is refused.
    fn named_game(&mut self, typed: &str, usual: Option<GameKind>) -> Option<GameKind> {
        if typed.is_empty() {
            return Some(usual.or_else(|| self.game().map(|game| game.kind())).unwrap_or_default());
        }
        typed.parse().inspect_err(|why| self.complain(why)).ok()
    }

    pub(super) fn show_rules(&mut self, game: &str) {
        if let Some(game) = self.named_game(game, None) {
            self.open_sheet(Sheet::Text { title: self.say(&game.title()), body: self.say(&game.rules()) });
        }
    }

    pub(super) fn show_moves(&mut self, typed: &str) {
        let Some(game) = self.game() else { return self.complain(&phrase!("needs_a_table")) };
        let mut moves: Vec<_> =
            game.legal_moves().iter().map(ToString::to_string).filter(|mv| is_wanted(mv, typed)).collect();
        if moves.is_empty() {
            return self.complain(&phrase!("no_moves_like", text = excerpt(typed)));
        }
        moves.sort();
        self.open_sheet(Sheet::Text {
            title: self.say(&phrase!("moves_title", count = moves.len())),
            body: grouped(&moves),
        });
    }

    pub(super) fn show_ranking(&mut self, shown: Option<Sheet>, command: Command, game: &str) {
        let shown = if let Some(Sheet::Ranking { page, .. }) = shown { Some(page.game) } else { None };
        let order = if command == Command::Ratings { RankingOrder::Rating } else { RankingOrder::Wins };
        if let Some(game) = self.named_game(game, shown) {
            self.read_ranking(game, order, 0);
        }
    }

    fn read_ranking(&mut self, game: GameKind, order: RankingOrder, offset: usize) {
        let query = RankingQuery { game: Some(game), order: Some(order), page: page_at(offset) };
        self.call(Request::Ranking(query), move |session, reply| {
            if let Reply::Ranking(page) = reply {
                session.open_sheet(Sheet::Ranking { page, order, offset });
            }
        });
    }

    pub(super) fn show_profile(&mut self, alias: String, offset: usize) {
        self.call(Request::Profile { alias: alias.clone() }, move |session, profile| {
            session.call(Request::History { alias, page: page_at(offset) }, move |session, history| {
                if let (Reply::Profile(profile), Reply::History { games, total, .. }) = (profile, history) {
                    session.open_sheet(Sheet::Profile { profile, games, offset, total });
                }
            });
        });
    }

    /// Goes a page, a move or a lesson forward or back.
    pub(super) fn turn_page(&mut self, sheet: Option<Sheet>, step: isize) {
        match (sheet.as_ref().and_then(|sheet| sheet.offset_after(step)), &sheet, &self.page) {
            (Some(offset), Some(Sheet::Ranking { page, order, .. }), _) => {
                self.read_ranking(page.game, *order, offset)
            }
            (Some(offset), Some(Sheet::Profile { profile, .. }), _) => {
                self.show_profile(profile.alias.clone(), offset)
            }
            (_, None, Page::Replay(replay)) => self.go_to_move(replay.ply.saturating_add_signed(step)),
            (_, None, Page::Tutorial(tutorial)) => {
                self.start_lesson(tutorial.number.saturating_add_signed(step))
            }
            _ => {
                self.sheet = sheet;
                self.complain(&phrase!("no_more_pages"));
            }
        }
    }
}
