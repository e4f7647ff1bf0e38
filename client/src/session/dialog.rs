//! One question at a time, answered with a line.

use super::{Output, Session};
use protocol::text::{excerpt, is_one_of};
use protocol::{game::Order, phrase, words::Phrase};
use std::rc::Rc;

pub struct Dialog {
    pub question: String,
    /// Enter alone takes the first.
    pub choices: Vec<Choice>,
    pub typing: Typing,
    /// Whether it asks about quitting, which a second Ctrl-C then does.
    pub(super) guards_quitting: bool,
    answer: Answer,
}

type Answer = Rc<dyn Fn(&mut Session, &str) -> Result<(), Phrase>>;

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

/// The choices of a question, each with the value that it stands for.
pub(super) type Choices<T> = Vec<(Choice, T)>;

/// Choices picked by their place, from 1.
pub(super) fn numbered<T>(labelled: impl IntoIterator<Item = (String, T)>) -> Choices<T> {
    (1..)
        .zip(labelled)
        .map(|(number, (label, value))| (Choice { key: format!("{number}"), label }, value))
        .collect()
}

/// `2`, however it is dressed: `2.`, `2)`.
pub(super) fn is_key(typed: &str, key: &str) -> bool {
    typed.trim().trim_end_matches(['.', ')']).eq_ignore_ascii_case(key)
}

impl Session {
    /// Asks a question. If `read` refuses an answer, it is asked again.
    pub(super) fn question<T: Clone + 'static>(
        &mut self,
        question: &Phrase,
        choices: Choices<T>,
        typing: Typing,
        read: impl Fn(&str) -> Result<T, Phrase> + 'static,
        then: impl Fn(&mut Self, T) + 'static,
    ) {
        let values: Vec<_> =
            choices.iter().map(|(choice, value)| (choice.key.clone(), value.clone())).collect();
        let answer = Rc::new(move |session: &mut Self, typed: &str| {
            let chosen = values.iter().find(|(key, _)| typed.is_empty() || is_key(typed, key));
            chosen
                .map_or_else(|| read(typed), |(_, value)| Ok(value.clone()))
                .map(|value| then(session, value))
        });
        let choices = choices.into_iter().map(|(choice, _)| choice).collect();
        self.dialog =
            Some(Dialog { question: self.say(question), choices, typing, guards_quitting: false, answer });
        self.show(Output::Dialog);
    }

    pub(super) fn choose<T: Clone + 'static>(
        &mut self,
        question: &Phrase,
        choices: Choices<T>,
        then: impl Fn(&mut Self, T) + 'static,
    ) {
        let last = choices.last().map_or_default(|(choice, _)| choice.key.clone());
        let labelled: Vec<_> =
            choices.iter().map(|(choice, value)| (choice.label.to_lowercase(), value.clone())).collect();
        let read = move |typed: &str| {
            let named = labelled.iter().find(|(label, _)| *label == typed.to_lowercase());
            named
                .map(|(_, value)| value.clone())
                .ok_or_else(|| phrase!("not_a_choice", text = excerpt(typed), last = last))
        };
        self.question(question, choices, Typing::Nothing, read, then);
    }

    pub(super) fn ask<T: Clone + 'static>(
        &mut self,
        question: &Phrase,
        read: impl Fn(&str) -> Result<T, Phrase> + 'static,
        then: impl Fn(&mut Self, T) + 'static,
    ) {
        self.question(question, Vec::new(), Typing::Text, read, then);
    }

    /// Asks yes or no. Enter alone answers `default`.
    pub(super) fn ask_whether(
        &mut self,
        question: &Phrase,
        default: bool,
        then: impl Fn(&mut Self, bool) + 'static,
    ) {
        let choice = |is_yes| {
            let [key, label] =
                if is_yes { ["yes_key", "yes"] } else { ["no_key", "no"] }.map(|key| self.word(key));
            (Choice { key, label }, is_yes)
        };
        let read = |typed: &str| match (is_one_of(typed, Order::YES), is_one_of(typed, Order::NO)) {
            (false, false) => Err(phrase!("yes_or_no")),
            (is_yes, _) => Ok(is_yes),
        };
        self.question(question, vec![choice(default), choice(!default)], Typing::Nothing, read, then);
    }

    /// Asks before something that cannot be undone. A script is taken at its word.
    pub(super) fn confirm(&mut self, question: &Phrase, then: impl Fn(&mut Self) + 'static) {
        if !self.settings.is_interactive {
            return then(self);
        }
        self.ask_whether(
            question,
            false,
            move |session, is_sure| if is_sure { then(session) } else { session.show(Output::Page) },
        );
    }

    pub(super) fn answer(&mut self, dialog: Dialog, typed: &str) {
        if typed.is_empty() && dialog.choices.is_empty() {
            return self.show(Output::Page);
        }
        if let Err(why) = (dialog.answer.clone())(self, typed) {
            self.complain(&why);
            self.dialog = Some(dialog);
            self.show(Output::Dialog);
        }
    }
}
