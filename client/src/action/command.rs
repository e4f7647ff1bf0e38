//! The words that can be typed on any page, in either language, and the action that each stands for.

use super::{Action, PlayerAction, RoomName, VisitorAction};
use crate::flows::{new_game::read_level, servers::read_destination};
use crate::pages::analysis::{BoardAction, opening::Subject, setup::SetupAction};
use crate::pages::{TableAction, Topic, TournamentAction, tournament::actions::read_result};
use protocol::text::{excerpt, is_one_of};
use protocol::wire::read_tournament_code;
use protocol::words::{Language, Phrase};
use protocol::{game::Order, phrase, replicado::Replicado, wire::RankingOrder};
use unicode_normalization::UnicodeNormalization;

/// Lists each command with its spelling and its line of the help.
macro_rules! commands {
    ($($command:ident: $word:expr, $about:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($command),+ }

        impl Command {
            /// In the order of the help.
            pub const ALL: &[Self] = &[$(Self::$command),+];

            pub fn word(self, language: Language) -> String {
                language.say(&match self { $(Self::$command => $word),+ })
            }

            pub fn about(self, language: Language) -> String {
                language.say(&match self { $(Self::$command => $about),+ })
            }
        }
    };
}

commands! {
    Help: phrase!(word_help), phrase!(about_help);
    Rules: phrase!(word_rules), phrase!(about_rules);
    Tutorial: phrase!(word_tutorial), phrase!(about_tutorial);
    Puzzle: phrase!(word_puzzle), phrase!(about_puzzle);
    Menu: phrase!(word_menu), phrase!(about_menu);
    Quit: phrase!(word_quit), phrase!(about_quit);
    Play: phrase!(word_play), phrase!(about_play);
    Challenge: phrase!(word_challenge), phrase!(about_challenge);
    Accept: phrase!(word_accept), phrase!(about_accept);
    Decline: phrase!(word_decline), phrase!(about_decline);
    Join: phrase!(word_join), phrase!(about_join);
    Watch: phrase!(word_watch), phrase!(about_watch);
    Games: phrase!(word_games), phrase!(about_games);
    Who: phrase!(word_who), phrase!(about_who);
    Rooms: phrase!(word_rooms), phrase!(about_rooms);
    Invite: phrase!(word_invite), phrase!(about_invite);
    Connect: phrase!(word_connect), phrase!(about_connect);
    Board: phrase!(word_board), phrase!(about_board);
    Moves: phrase!(word_moves), phrase!(about_moves);
    Hint: phrase!(word_hint), phrase!(about_hint);
    Bots: phrase!(word_bots), phrase!(about_bots);
    Claim: phrase!(word_claim), phrase!(about_claim);
    Rematch: phrase!(word_rematch), phrase!(about_rematch);
    Say: phrase!(word_say), phrase!(about_say);
    Mute: phrase!(word_mute), phrase!(about_mute);
    Unmute: phrase!(word_unmute), phrase!(about_unmute);
    Chat: phrase!(word_chat), phrase!(about_chat);
    Ranking: phrase!(word_ranking), phrase!(about_ranking);
    Ratings: phrase!(word_ratings), phrase!(about_ratings);
    Programs: phrase!(word_programs), phrase!(about_programs);
    Profile: phrase!(word_profile), phrase!(about_profile);
    Progress: phrase!(word_progress), phrase!(about_progress);
    Replay: phrase!(word_replay), phrase!(about_replay);
    Review: phrase!(word_review), phrase!(about_review);
    Retry: phrase!(word_retry), phrase!(about_retry);
    Analyse: phrase!(word_analyse), phrase!(about_analyse);
    Setup: phrase!(word_setup), phrase!(about_setup);
    Engine: phrase!(word_engine), phrase!(about_engine);
    Branch: phrase!(word_branch), phrase!(about_branch);
    Next: phrase!(word_next), phrase!(about_next);
    Previous: phrase!(word_previous), phrase!(about_previous);
    Tournament: phrase!(word_tournament), phrase!(about_tournament);
    Organise: phrase!(word_organise), phrase!(about_organise);
    Enter: phrase!(word_enter), phrase!(about_enter);
    Withdraw: phrase!(word_withdraw), phrase!(about_withdraw);
    Start: phrase!(word_start), phrase!(about_start);
    Hold: phrase!(word_hold), phrase!(about_hold);
    Release: phrase!(word_release), phrase!(about_release);
    Result: phrase!(word_result), phrase!(about_result);
    Remove: phrase!(word_remove), phrase!(about_remove);
    Readmit: phrase!(word_readmit), phrase!(about_readmit);
    End: phrase!(word_end), phrase!(about_end);
    Host: phrase!(word_host), phrase!(about_host);
    Register: phrase!(word_register), phrase!(about_register);
    Login: phrase!(word_login), phrase!(about_login);
    Password: phrase!(word_password), phrase!(about_password);
    Device: phrase!(word_device), phrase!(about_device);
    Logout: phrase!(word_logout), phrase!(about_logout);
}

/// What people also try.
const SYNONYMS: &[(&str, Command)] = &[
    ("?", Command::Help),
    ("puzzles", Command::Puzzle),
    ("problemas", Command::Puzzle),
    ("exit", Command::Quit),
    ("salir", Command::Quit),
    ("back", Command::Menu),
    ("volver", Command::Menu),
    ("tournaments", Command::Tournament),
    ("torneos", Command::Tournament),
    ("organize", Command::Organise),
    ("analyze", Command::Analyse),
    ("analysis", Command::Analyse),
    ("analisis", Command::Analyse),
    ("history", Command::Profile),
    ("historial", Command::Profile),
];

/// Without case or accents.
fn folded(word: &str) -> String {
    word.nfd()
        .filter(|c| !unicode_normalization::char::is_combining_mark(*c))
        .flat_map(char::to_lowercase)
        .collect()
}

type Parsed = Result<Action, Phrase>;

enum Meaning {
    Alone(Action),
    /// Reads the rest of the line, if there is any.
    With(fn(Option<&str>) -> Parsed),
}

fn ranking(game: Option<&str>, order: RankingOrder, programs: Option<bool>) -> Parsed {
    Ok(VisitorAction::Ranking { game: game.map(str::parse).transpose()?, order, programs, offset: 0 }.into())
}

/// Takes a game or a position.
fn play(what: Option<&str>) -> Parsed {
    Ok(Action::Player(match what {
        Some(position) if position.contains('/') => {
            PlayerAction::PlayFrom(Replicado::from_position(position.parse()?, None))
        }
        game => PlayerAction::Play(game.map(str::parse).transpose()?),
    }))
}

fn connect(address: Option<&str>) -> Parsed {
    Ok(VisitorAction::Connect(address.map(read_destination).transpose()?).into())
}

fn join(room: Option<&str>) -> Parsed {
    if room.is_some_and(|room| room.contains("://")) {
        return connect(room);
    }
    Ok(PlayerAction::Join(room.map(RoomName::from)).into())
}

fn profile(alias: Option<&str>) -> Parsed {
    Ok(match alias {
        Some(alias) => VisitorAction::Profile { alias: alias.to_owned(), offset: 0 }.into(),
        None => PlayerAction::OwnProfile.into(),
    })
}

fn read_switch(typed: &str) -> Result<bool, Phrase> {
    let is_on = is_one_of(typed, Order::YES) || is_one_of(typed, &["on"]);
    let is_off = is_one_of(typed, Order::NO) || is_one_of(typed, &["off"]);
    if is_on || is_off { Ok(is_on) } else { Err(phrase!(chat_or_say)) }
}

/// How many moves come before the one with this number.
fn read_ply(typed: &str) -> Result<usize, Phrase> {
    let ply = typed.parse::<u32>().ok().and_then(|number| (number as usize).checked_sub(1));
    ply.ok_or_else(|| phrase!(not_a_move_number, text = excerpt(typed)))
}

impl Command {
    fn meaning(self) -> Meaning {
        use Meaning::{Alone, With};
        use {PlayerAction as Player, TableAction as Table, VisitorAction as Visitor};
        match self {
            Self::Help => With(|_| Ok(Action::LookUp(Topic::Help))),
            Self::Rules => With(|game| Ok(Action::LookUp(Topic::Rules(game.map(str::parse).transpose()?)))),
            Self::Tutorial => Alone(Visitor::Tutorial { lesson: 0 }.into()),
            Self::Puzzle => With(|which| Ok(Visitor::Puzzle(which.unwrap_or("next").parse()?).into())),
            Self::Menu => Alone(Action::Menu),
            Self::Quit => Alone(Action::Quit),
            Self::Play => With(play),
            Self::Challenge => With(|alias| Ok(Player::Challenge(alias.map(String::from)).into())),
            Self::Accept => With(|room| Ok(Player::Accept(room.map(RoomName::from)).into())),
            Self::Decline => With(|room| Ok(Player::Decline(room.map(RoomName::from)).into())),
            Self::Join => With(join),
            Self::Watch => With(|room| Ok(Visitor::Watch(room.map(RoomName::from)).into())),
            Self::Games => Alone(Player::Games.into()),
            Self::Who => Alone(Player::Who.into()),
            Self::Rooms => Alone(Visitor::Rooms.into()),
            Self::Invite => Alone(Visitor::Invite.into()),
            Self::Connect => With(connect),
            Self::Board => Alone(Action::Board),
            Self::Moves => With(|start| Ok(Action::LookUp(Topic::Moves(start.map_or_default(String::from))))),
            Self::Hint => Alone(Action::Hint),
            Self::Bots => With(|level| Ok(Table::Bots(level.map(read_level).transpose()?).into())),
            Self::Claim => Alone(Table::Claim.into()),
            Self::Rematch => Alone(Player::Rematch.into()),
            Self::Say => With(|text| Ok(Table::Say(text.map(String::from)).into())),
            Self::Mute => With(|alias| Ok(Player::Mute(alias.map(String::from)).into())),
            Self::Unmute => With(|alias| Ok(Player::Unmute(alias.map(String::from)).into())),
            Self::Chat => With(|switch| Ok(Table::AllowChat(switch.map(read_switch).transpose()?).into())),
            Self::Ranking => With(|game| ranking(game, RankingOrder::Wins, Some(false))),
            Self::Ratings => With(|game| ranking(game, RankingOrder::Rating, None)),
            Self::Programs => With(|game| ranking(game, RankingOrder::Wins, Some(true))),
            Self::Profile => With(profile),
            Self::Progress => With(|alias| {
                Ok(alias.map_or(Player::OwnProgress.into(), |alias| Visitor::Progress(alias.into()).into()))
            }),
            Self::Replay => With(|room| Ok(Visitor::Replay(room.map(RoomName::from)).into())),
            Self::Review => With(|room| Ok(Player::Review(room.map(RoomName::from)).into())),
            Self::Retry => With(|number| Ok(Player::Retry(number.map(read_ply).transpose()?).into())),
            Self::Analyse => With(|subject| Ok(Action::Analyse(subject.map(Subject::read).transpose()?))),
            Self::Setup => Alone(Action::Setup(SetupAction::Begin)),
            Self::Engine => Alone(Player::Engine.into()),
            Self::Branch => Alone(BoardAction::Branch(1).into()),
            Self::Next => Alone(Action::Turn(1)),
            Self::Previous => Alone(Action::Turn(-1)),
            Self::Tournament => {
                With(|code| Ok(Visitor::Tournament(code.map(read_tournament_code).transpose()?).into()))
            }
            Self::Organise => Alone(Player::Organise.into()),
            Self::Enter => {
                With(|code| Ok(TournamentAction::Enter(code.map(read_tournament_code).transpose()?).into()))
            }
            Self::Withdraw => Alone(TournamentAction::Withdraw.into()),
            Self::Start => Alone(TournamentAction::Start.into()),
            Self::Hold => Alone(TournamentAction::Hold(true).into()),
            Self::Release => Alone(TournamentAction::Hold(false).into()),
            Self::Result => {
                With(|result| Ok(TournamentAction::Result(result.map(read_result).transpose()?).into()))
            }
            Self::Remove => With(|alias| Ok(TournamentAction::Remove(alias.map(String::from)).into())),
            Self::Readmit => With(|alias| Ok(TournamentAction::Readmit(alias.map(String::from)).into())),
            Self::End => Alone(TournamentAction::End.into()),
            Self::Host => Alone(Visitor::HostPages.into()),
            Self::Register => Alone(Visitor::Register.into()),
            Self::Login => With(|alias| Ok(Visitor::Login(alias.map(String::from)).into())),
            Self::Password => Alone(Visitor::Password.into()),
            Self::Device => Alone(Player::AddDevice.into()),
            Self::Logout => Alone(Visitor::Logout.into()),
        }
    }

    /// What it asks for, with `argument` after it. Fails if that cannot be read.
    pub fn action(self, argument: &str) -> Result<Action, Phrase> {
        match self.meaning() {
            Meaning::Alone(action) => Ok(action),
            Meaning::With(read) => read(Some(argument).filter(|argument| !argument.is_empty())),
        }
    }

    /// The command that `line` starts with, with or without a slash, and the rest of the line.
    pub fn read(line: &str) -> Option<(Self, &str)> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word = folded(word.trim_start_matches('/'));
        let is_spelled =
            |command: &Self| Language::ALL.iter().any(|&language| folded(&command.word(language)) == word);
        let synonym = || SYNONYMS.iter().find(|(synonym, _)| *synonym == word).map(|(_, command)| *command);
        let command = Self::ALL.iter().copied().find(is_spelled).or_else(synonym)?;
        // A sentence that happens to start with `quit` is no order to quit.
        let takes_argument = matches!(command.meaning(), Meaning::With(_));
        (takes_argument || rest.trim().is_empty()).then_some((command, rest.trim()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use protocol::game::GameKind;

    #[test]
    fn each_word_names_its_own_command_and_no_move() {
        for (&command, language) in
            Command::ALL.iter().flat_map(|command| Language::ALL.map(|it| (command, it)))
        {
            let word = command.word(language);
            assert!(!word.contains('_') && !command.about(language).contains('_'), "{word}");
            assert_eq!(Command::read(&word.to_uppercase()), Some((command, "")));
            assert!(GameKind::ALL.iter().all(|&game| Order::read(game, &word).is_err()), "{word}");
        }
    }

    #[test]
    fn only_a_command_that_takes_an_argument_may_start_a_longer_line() {
        assert_eq!(Command::read("decir  salir fue un error"), Some((Command::Say, "salir fue un error")));
        assert_eq!(Command::read("salir fue un error"), None);
    }

    #[test]
    fn every_command_can_stand_alone_and_a_wrong_argument_is_refused_at_once() {
        assert!(Command::ALL.iter().all(|command| command.action("").is_ok()));
        assert_eq!(Command::Retry.action("3"), Ok(PlayerAction::Retry(Some(2)).into()));
        for command in [Command::Play, Command::Rules, Command::Retry, Command::Bots, Command::Chat] {
            assert!(command.action("0").is_err(), "{command:?}");
        }
    }

    #[test]
    fn accents_and_a_slash_are_optional() {
        for typed in ["menú", "menu", "/MENU", "menu\u{301}"] {
            assert_eq!(Command::read(typed), Some((Command::Menu, "")));
        }
    }
}
