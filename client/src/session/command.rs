//! The words that can be typed on any page, in either language.
//!
//! Each has two messages: `word_NAME`, its spelling, and `about_NAME`, its line of the help.

use protocol::words::Language;
use unicode_normalization::UnicodeNormalization;

macro_rules! commands {
    ($($command:ident = $name:literal),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($command),+ }

        impl Command {
            /// In the order of the help.
            pub const ALL: &[Self] = &[$(Self::$command),+];

            fn name(self) -> &'static str {
                match self { $(Self::$command => $name),+ }
            }
        }
    };
}

commands! {
    Help = "help", Rules = "rules", Tutorial = "tutorial", Menu = "menu", Quit = "quit",
    Play = "play", Challenge = "challenge", Accept = "accept", Decline = "decline", Join = "join",
    Watch = "watch", Games = "games", Who = "who", Rooms = "rooms", Invite = "invite", Connect = "connect",
    Board = "board", Moves = "moves", Hint = "hint", Bots = "bots", Claim = "claim", Rematch = "rematch",
    Say = "say", Mute = "mute", Unmute = "unmute", Chat = "chat",
    Ranking = "ranking", Ratings = "ratings", Profile = "profile", Replay = "replay", Review = "review",
    Retry = "retry", Next = "next", Previous = "previous",
    Register = "register", Login = "login", Password = "password", Logout = "logout",
}

/// What people also try.
const SYNONYMS: &[(&str, Command)] = &[
    ("?", Command::Help),
    ("exit", Command::Quit),
    ("salir", Command::Quit),
    ("back", Command::Menu),
    ("volver", Command::Menu),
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

impl Command {
    pub fn word(self, language: Language) -> String {
        language.word(format!("word_{}", self.name()))
    }

    pub fn about(self, language: Language) -> String {
        language.word(format!("about_{}", self.name()))
    }

    fn takes_argument(self) -> bool {
        use Command::*;
        !matches!(
            self,
            Tutorial
                | Menu
                | Quit
                | Games
                | Who
                | Rooms
                | Invite
                | Board
                | Hint
                | Claim
                | Rematch
                | Next
                | Previous
                | Register
                | Password
                | Logout
        )
    }

    /// The line that runs this command on `argument`.
    pub fn with(self, argument: impl std::fmt::Display, language: Language) -> String {
        format!("{} {argument}", self.word(language))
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
        (command.takes_argument() || rest.trim().is_empty()).then_some((command, rest.trim()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use protocol::game::{GameKind, Order};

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
    fn accents_and_a_slash_are_optional() {
        for typed in ["menú", "menu", "/MENU", "menu\u{301}"] {
            assert_eq!(Command::read(typed), Some((Command::Menu, "")));
        }
    }
}
