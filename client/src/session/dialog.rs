//! One question at a time, answered with a line or a choice.

use super::{Output, Session};
use crate::action::{Action, Answer, Command};
use crate::pages::{Front, Key};
use protocol::text::{excerpt, is_one_of};
use protocol::{game::Order, phrase, player::alias_key, words::Phrase};

#[derive(Clone)]
pub struct Choice {
    /// What picks it when typed.
    pub key: String,
    pub label: String,
}

/// What may be typed besides the key of a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Nothing,
    Text,
    /// Text that is neither shown nor kept in a history.
    Secret,
}

/// Choices picked by their place, from 1, each with the value that it stands for.
pub fn numbered<T>(labelled: impl IntoIterator<Item = (String, T)>) -> Vec<(Choice, T)> {
    let choice = |(number, (label, value)): (usize, _)| (Choice { key: number.to_string(), label }, value);
    (1..).zip(labelled).map(choice).collect()
}

/// `2`, however it is dressed: `2.`, `2)`.
pub fn is_key(typed: &str, key: &str) -> bool {
    typed.trim().trim_end_matches(['.', ')']).eq_ignore_ascii_case(key)
}

type Reader<T> = Box<dyn Fn(&str) -> Result<T, Phrase>>;

/// A question whose answer is a `T`.
pub struct Question<T> {
    wording: Phrase,
    choices: Vec<(Choice, T)>,
    typing: Typing,
    /// Reads what is typed and is no choice.
    read: Reader<T>,
    /// Why it is asked again after an empty answer, which otherwise leaves it.
    insistence: Option<Phrase>,
}

impl<T> Question<T> {
    pub fn text(wording: Phrase, read: impl Fn(&str) -> Result<T, Phrase> + 'static) -> Self {
        Self { wording, choices: Vec::new(), typing: Typing::Text, read: Box::new(read), insistence: None }
    }

    pub fn secret(wording: Phrase, read: impl Fn(&str) -> Result<T, Phrase> + 'static) -> Self {
        Self { typing: Typing::Secret, ..Self::text(wording, read) }
    }

    pub fn choice(wording: Phrase, choices: Vec<(Choice, T)>) -> Self {
        let last = choices.last().map_or_default(|(choice, _)| choice.key.clone());
        let refuse = move |typed: &str| Err(phrase!(not_a_choice, text = excerpt(typed), last = last));
        Self { choices, typing: Typing::Nothing, ..Self::text(wording, refuse) }
    }

    /// Also takes what `read` does.
    pub fn or_typed(self, typing: Typing, read: impl Fn(&str) -> Result<T, Phrase> + 'static) -> Self {
        Self { typing, read: Box::new(read), ..self }
    }

    /// For a question midway through a flow, where a stray Enter must not lose the earlier answers.
    pub fn midway(self) -> Self {
        let why =
            if self.typing == Typing::Secret { phrase!(password_needed) } else { phrase!(answer_needed) };
        self.insisting(why)
    }

    pub fn insisting(self, why: Phrase) -> Self {
        Self { insistence: Some(why), ..self }
    }

    fn read(&self, typed: &str) -> Result<T, Phrase> {
        match &self.insistence {
            Some(why) if typed.is_empty() => Err(why.clone()),
            _ => (self.read)(typed),
        }
    }
}

type Then = Box<dyn FnOnce(&mut Session, Answer)>;

/// The question on screen.
pub struct Dialog {
    pub question: String,
    /// Enter alone takes the first.
    pub choices: Vec<Choice>,
    /// Whether it asks about quitting, which a second Ctrl-C then does.
    pub guards_quitting: bool,
    /// Whether it gives way to the list of hosts nearby, once they are found.
    pub awaits_nearby: bool,
    typing: Typing,
    then: Then,
}

impl Dialog {
    pub fn is_secret(&self) -> bool {
        self.typing == Typing::Secret
    }

    /// Whether `line` is meant as `command` rather than as the answer. Among text a command needs its
    /// slash, but for the few that a person who is lost would try.
    pub(super) fn gives_way(&self, line: &str, command: Command, is_interactive: bool) -> bool {
        let is_lost = is_interactive && [Command::Help, Command::Menu, Command::Quit].contains(&command);
        self.typing == Typing::Nothing || line.starts_with('/') || is_lost
    }

    pub(super) fn read(&self, line: &str) -> Answer {
        let is_named =
            |choice: &Choice| self.typing == Typing::Nothing && alias_key(&choice.label) == alias_key(line);
        let keyed = self.choices.iter().position(|choice| line.is_empty() || is_key(line, &choice.key));
        let place = keyed.or_else(|| self.choices.iter().position(is_named));
        place.map_or_else(|| Answer::Text(line.to_owned()), Answer::Choice)
    }

    pub(super) fn answer(self, session: &mut Session, answer: Answer) {
        (self.then)(session, answer);
    }
}

impl Front for Dialog {
    fn choices(&self, _: &Session) -> Vec<Action> {
        (0..self.choices.len()).map(|place| Action::Answer(Answer::Choice(place))).collect()
    }

    fn usual(&self, session: &Session) -> Option<Action> {
        self.choices(session).into_iter().next()
    }

    fn keys(&self) -> Vec<(Key, Phrase)> {
        let choose = (!self.choices.is_empty()).then(|| (Key::UpDown, phrase!(key_choose)));
        let others = [(Key::Enter, phrase!(key_accept)), (Key::Escape, phrase!(key_cancel))];
        choose.into_iter().chain(others).collect()
    }
}

/// Asking the player.
impl Session {
    /// Asks until the answer can be read.
    pub fn ask<T: 'static>(&mut self, mut question: Question<T>, then: impl FnOnce(&mut Self, T) + 'static) {
        self.dialog = Some(Dialog {
            question: self.say(&question.wording),
            choices: question.choices.iter().map(|(choice, _)| choice.clone()).collect(),
            guards_quitting: false,
            awaits_nearby: false,
            typing: question.typing,
            then: Box::new(move |session, answer| match answer {
                Answer::Choice(place) if place < question.choices.len() => {
                    then(session, question.choices.swap_remove(place).1);
                }
                // A click on an earlier question.
                Answer::Choice(_) => session.ask(question, then),
                Answer::Text(typed) if typed.is_empty() && question.insistence.is_none() => {
                    session.show(Output::Page)
                }
                Answer::Text(typed) => match question.read(&typed) {
                    Ok(value) => then(session, value),
                    Err(why) => {
                        session.complain(&why);
                        session.ask(question, then);
                    }
                },
            }),
        });
        self.show(Output::Dialog);
    }

    /// Asks for the argument that `command` was given without, and then carries it out.
    pub fn ask_argument(&mut self, command: Command, wording: Phrase) {
        self.ask(Question::text(wording, move |typed| command.action(typed)), Self::act);
    }

    /// Asks which of some labelled actions to carry out.
    pub fn offer(&mut self, wording: Phrase, actions: impl IntoIterator<Item = (String, Action)>) {
        self.ask(Question::choice(wording, numbered(actions)), Self::act);
    }

    /// Asks yes or no. Enter alone answers `default`.
    pub fn ask_whether(
        &mut self,
        wording: Phrase,
        default: bool,
        then: impl FnOnce(&mut Self, bool) + 'static,
    ) {
        let yes = (Choice { key: self.say(&phrase!(yes_key)), label: self.say(&phrase!(yes)) }, true);
        let no = (Choice { key: self.say(&phrase!(no_key)), label: self.say(&phrase!(no)) }, false);
        let read = |typed: &str| match (is_one_of(typed, Order::YES), is_one_of(typed, Order::NO)) {
            (false, false) => Err(phrase!(yes_or_no)),
            (is_yes, _) => Ok(is_yes),
        };
        let choices = if default { vec![yes, no] } else { vec![no, yes] };
        self.ask(Question::choice(wording, choices).or_typed(Typing::Nothing, read), then);
    }

    /// Asks before something that cannot be undone. A script is taken at its word.
    pub fn confirm(&mut self, wording: Phrase, then: impl FnOnce(&mut Self) + 'static) {
        if !self.settings.is_interactive {
            return then(self);
        }
        self.ask_whether(
            wording,
            false,
            |session, is_sure| {
                if is_sure { then(session) } else { session.show(Output::Page) }
            },
        );
    }
}
