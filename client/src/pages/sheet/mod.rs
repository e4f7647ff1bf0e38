//! What is looked up without leaving the page: help, rules, legal moves, the ranking and profiles.

pub mod listing;
pub mod progress;

use super::{Arrow, Front, Key};
use crate::action::{Action, Command, VisitorAction};
use crate::session::{Output, Session, requests};
use listing::Listing;
use protocol::game::GameKind;
use protocol::wire::{self, GameSummary, Invitation, Profile, RankingOrder, RankingPage};
use protocol::{
    phrase,
    room_code::RoomCode,
    text::excerpt,
    words::{Phrase, Word},
};

const PAGE_ROWS: usize = 50;

pub enum Sheet {
    Text {
        title: String,
        body: String,
    },
    /// The room, if any, is the one that the invitation leads into.
    Invitation(Invitation, Option<RoomCode>),
    /// The one-time link to the host's pages, and for how long it works.
    HostLink {
        url: String,
        minutes: u64,
    },
    /// The link that signs another device in.
    Pass {
        link: String,
        minutes: u64,
    },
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

/// What can be looked up with no server.
#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    Help,
    Rules(Option<GameKind>),
    /// The legal moves that start like this.
    Moves(String),
}

impl Sheet {
    pub fn open(self, session: &mut Session) {
        session.sheet = Some(self);
        session.show(Output::Sheet);
    }

    /// The game whose ranking it is.
    pub fn game(&self) -> Option<GameKind> {
        if let Self::Ranking { page, .. } = self { Some(page.game) } else { None }
    }

    pub fn ranks_programs(&self) -> bool {
        matches!(self, Self::Ranking { page, .. } if page.programs)
    }

    /// What it shows as a QR code.
    pub fn link(&self) -> Option<String> {
        match self {
            Self::Invitation(invitation, room) => Some(invitation.browser_link(*room)),
            Self::Pass { link, .. } => Some(link.clone()),
            _ => None,
        }
    }

    /// What keeps it current.
    pub fn topic(&self) -> Option<wire::Topic> {
        let Self::Ranking { page, order, offset } = self else { return None };
        let query = wire::RankingQuery {
            game: Some(page.game),
            order: Some(*order),
            programs: page.programs,
            page: page_at(*offset),
        };
        Some(wire::Topic::Ranking(query))
    }

    /// Whether it is there to be selected and copied.
    pub fn has_link(&self) -> bool {
        matches!(self, Self::Invitation(..) | Self::HostLink { .. } | Self::Pass { .. })
    }

    /// Whether it is about the position, which so stays beside it.
    pub fn leaves_scene(&self) -> bool {
        matches!(self, Self::Text { .. })
    }
}

impl Front for Sheet {
    fn keys(&self) -> Vec<(Key, Phrase)> {
        let scroll = (!self.has_link()).then(|| (Key::UpDown, phrase!(key_scroll)));
        let sideways = self.game().map(|_| (Key::LeftRight, phrase!(key_game)));
        let others = [(Key::EnterOnRow, phrase!(key_open)), (Key::Escape, phrase!(key_close))];
        scroll.into_iter().chain(sideways).chain(others).collect()
    }

    fn offers(&self, _: &Session) -> Vec<Command> {
        let others = match self {
            Self::Ranking { page, order, .. } => {
                let is_by_wins = *order == RankingOrder::Wins;
                vec![
                    (page.programs || !is_by_wins).then_some(Command::Ranking),
                    (is_by_wins && page.game.traits().rated).then_some(Command::Ratings),
                    (!page.programs || !is_by_wins).then_some(Command::Programs),
                ]
            }
            Self::Text { .. }
            | Self::Invitation(..)
            | Self::HostLink { .. }
            | Self::Pass { .. }
            | Self::Profile { .. } => Vec::new(),
        };
        let pages = [(-1, Command::Previous), (1, Command::Next)].into_iter();
        pages
            .filter_map(|(step, command)| self.turn(step).map(|_| command))
            .chain(others.into_iter().flatten())
            .collect()
    }

    fn choices(&self, session: &Session) -> Vec<Action> {
        Listing::of(self, session.settings.language).rows.into_iter().filter_map(|row| row.action).collect()
    }

    /// Sideways goes to the ranking of another game.
    fn arrow(&self, (_, right): Arrow) -> Option<Action> {
        let shown = self.game().filter(|_| right != 0)?;
        let place = GameKind::ALL.iter().position(|&game| game == shown)?;
        let game = *GameKind::ALL.get(place.checked_add_signed(right as isize)?)?;
        Some(
            VisitorAction::Ranking { game: Some(game), order: RankingOrder::Wins, programs: None, offset: 0 }
                .into(),
        )
    }

    fn turn(&self, step: isize) -> Option<Action> {
        let turned = |offset: usize, total| {
            offset.checked_add_signed(step * PAGE_ROWS as isize).filter(|&offset| offset < total)
        };
        Some(Action::Visitor(match self {
            Self::Ranking { page, order, offset } => VisitorAction::Ranking {
                game: Some(page.game),
                order: *order,
                programs: Some(page.programs),
                offset: turned(*offset, page.total)?,
            },
            Self::Profile { profile, offset, total, .. } => {
                VisitorAction::Profile { alias: profile.alias.clone(), offset: turned(*offset, *total)? }
            }
            Self::Text { .. } | Self::Invitation(..) | Self::HostLink { .. } | Self::Pass { .. } => {
                return None;
            }
        }))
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

/// The game named, or else the one on screen.
fn game_meant(session: &Session, named: Option<GameKind>) -> GameKind {
    named.or_else(|| session.page().scene().map(|scene| scene.game.kind())).unwrap_or_default()
}

pub fn look_up(session: &mut Session, topic: Topic) {
    let language = session.settings.language;
    let (title, body) = match topic {
        Topic::Help => {
            let line =
                |command: &Command| format!("{:<13} {}", command.word(language), command.about(language));
            let commands: Vec<_> = Command::ALL.iter().map(line).collect();
            (phrase!(help_title), format!("{}\n\n{}", language.word(Word::help_orders), commands.join("\n")))
        }
        Topic::Rules(game) => {
            let game = game_meant(session, game);
            (
                game.title(),
                format!("{}\n\n{}", language.say(&game.rules()), language.word(game.traits().typing)),
            )
        }
        Topic::Moves(start) => {
            let Some(scene) = session.page().scene() else {
                return session.complain(&phrase!(needs_a_table));
            };
            let mut moves: Vec<_> = scene.game.legal_moves().iter().map(ToString::to_string).collect();
            moves.retain(|mv| is_wanted(mv, &start));
            if moves.is_empty() {
                return session.complain(&phrase!(no_moves_like, text = excerpt(&start)));
            }
            moves.sort();
            (phrase!(moves_title, count = moves.len()), grouped(&moves))
        }
    };
    Sheet::Text { title: language.say(&title), body }.open(session);
}

pub fn show_ranking(
    session: &mut Session,
    game: Option<GameKind>,
    order: RankingOrder,
    programs: bool,
    offset: usize,
) {
    let request = requests::ranking(game_meant(session, game), order, programs, page_at(offset));
    session.call(request, move |session, page| Sheet::Ranking { page, order, offset }.open(session));
}

/// Renews the ranking on show. It comes the same for everyone, so the player's row is looked for in it.
pub fn hear_ranking(session: &mut Session, new: &RankingPage) {
    let own_row = new.rows.iter().find(|row| session.identity.is(&row.alias)).cloned();
    if let Some(Sheet::Ranking { page, .. }) = &mut session.sheet
        && (page.game, page.programs) == (new.game, new.programs)
    {
        *page = RankingPage { you: own_row.or(page.you.take()), ..new.clone() };
    }
}

pub fn show_profile(session: &mut Session, alias: String, offset: usize) {
    session.call(requests::profile(alias.clone()), move |session, profile| {
        session.call(requests::history(alias, page_at(offset)), move |session, (games, total)| {
            Sheet::Profile { profile, games, offset, total }.open(session);
        });
    });
}
