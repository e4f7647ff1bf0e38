//! Turns what a session has to show into lines.

mod analysis;

use super::games;
use crate::action::Command;
use crate::pages::sheet::listing::{Listing, Row, qr_code};
use crate::pages::{Front, Home, Page, Replay, Sheet, Table, Tournament, View, home::entries};
use crate::session::{Dialog, Note, Output, Session, Tone};
use crossterm::style::Stylize;
use protocol::words::{Language, Phrase};
use protocol::{
    phrase,
    record::Record,
    table::{clock_text, move_number},
};

pub struct Printer<'a> {
    session: &'a Session,
    in_colour: bool,
    lines: Vec<String>,
}

/// A whole game in words, then its last position and its result.
pub fn record_text(record: &Record, language: Language) -> String {
    let title = language.say(&record.start.kind().describe_at(&record.options, record.set_up));
    let mut lines = vec![format!("{} · {title}", record.players.join(" – "))];
    lines.extend(record.narrate(0).iter().map(|told| language.say(told)));
    let mut game = record.start.clone();
    for (earlier, &step) in record.steps.iter().enumerate() {
        let story: Vec<_> =
            game.narrate(step, &record.players).iter().map(|told| language.say(told)).collect();
        lines.push(format!("{}. {}", move_number(earlier), story.join(" ")));
        game.apply(step);
    }
    lines.extend(games::draw(&record.position(record.steps.len()), &record.players, language, false));
    let result =
        record.result.as_ref().map_or(phrase!(record_goes_on), |result| result.narrate(&record.players));
    lines.push(language.say(&result));
    lines.join("\n")
}

impl<'a> Printer<'a> {
    /// The text for one update, with a line feed after each line.
    pub fn print(session: &'a Session, outputs: &[Output], in_colour: bool) -> String {
        let mut printer = Self { session, in_colour, lines: Vec::new() };
        let shows = |output: Output| outputs.contains(&output);
        let notes = outputs
            .iter()
            .filter_map(|output| if let Output::Note(note) = output { Some(note) } else { None });
        // The boards fill a screen, so the move is told below them.
        let (story, others): (Vec<_>, Vec<_>) =
            notes.partition(|note| note.tone == Tone::Story && shows(Output::Page));
        others.iter().for_each(|note| printer.note(note));
        if shows(Output::Page) {
            printer.page(&story);
        }
        if let Some(sheet) = session.sheet.as_ref().filter(|_| shows(Output::Sheet)) {
            printer.sheet(sheet);
        }
        match (&session.dialog, session.table()) {
            (Some(dialog), _) if shows(Output::Dialog) || shows(Output::Page) => printer.dialog(dialog),
            (None, Some(table))
                if table.is_our_turn()
                    && !shows(Output::Page)
                    && others.iter().any(|note| note.tone == Tone::Problem) =>
            {
                printer.say(&table.game.prompt());
            }
            _ => {}
        }
        printer.lines.iter().flat_map(|line| [line, "\n"]).collect()
    }

    fn say(&mut self, phrase: &Phrase) {
        self.lines.push(self.session.say(phrase));
    }

    fn strong(&mut self, text: String) {
        self.lines.push(if self.in_colour { text.bold().to_string() } else { text });
    }

    fn note(&mut self, note: &Note) {
        match note.tone {
            Tone::Problem if self.in_colour => self.lines.push(note.text.clone().red().to_string()),
            Tone::Urgent => self.strong(note.text.clone()),
            _ => self.lines.push(note.text.clone()),
        }
    }

    fn heading(&mut self, title: String) {
        let server =
            self.session.server_name().map(|server| self.session.say(&phrase!(on_server, server = server)));
        self.lines.push(String::new());
        self.strong([title].into_iter().chain(server).collect::<Vec<_>>().join(" · "));
    }

    fn position(&mut self, page: &dyn Page) {
        if let Some(scene) = page.scene() {
            self.lines.extend(games::draw(
                &scene.game,
                &scene.names,
                self.session.settings.language,
                self.in_colour,
            ));
        }
    }

    fn offers(&mut self, front: &dyn Front) {
        let word = |command: Command| command.word(self.session.settings.language);
        let words: Vec<_> = front.offers(self.session).into_iter().map(word).collect();
        if !words.is_empty() {
            self.say(&phrase!(you_can_type, words = words.join(", ")));
        }
    }

    fn page(&mut self, story: &[&Note]) {
        self.heading(self.session.page().heading(self.session));
        match self.session.view() {
            View::Home(home) => self.home(home),
            View::Table(table) => self.table(table, story),
            View::Replay(replay) => self.replay(replay),
            View::Tournament(tournament) => self.tournament(tournament),
            View::Analysis(bench) => self.analysis(bench),
            View::Setup(setup) => self.setup(setup),
            View::Tutorial(tutorial) => self.exercise(tutorial, &tutorial.story()),
            View::Puzzle(solving) => self.exercise(solving, &solving.story(self.session)),
        }
    }

    fn menu(&mut self) {
        let menu = entries::menu(self.session);
        self.lines.extend(menu.iter().map(|entry| format!("  {}. {}", entry.key, entry.label)));
    }

    fn home(&mut self, home: &Home) {
        let session = self.session;
        home.notices(session).iter().for_each(|notice| self.say(notice));
        self.menu();
        let own: Vec<_> = entries::own_rooms(session).into_iter().chain(entries::missed(session)).collect();
        for group in own.chunk_by(|one, other| one.group == other.group) {
            self.strong(session.say(&group[0].group.title(session)));
            self.lines.extend(group.iter().map(|entry| format!("  {}: {}", entry.key, entry.label)));
        }
        self.say(&home.prompt(session));
    }

    fn table(&mut self, table: &Table, story: &[&Note]) {
        let (session, state) = (self.session, &table.state);
        if table.has_begun() {
            self.position(table);
        }
        let seats = table.view_at(session.now).seat_lines().map(|seat| {
            let clock = seat.clock.map_or_default(|left| format!(" {}", clock_text(left)));
            let tally = seat.tally.map_or_default(|wins| format!(" ({wins})"));
            let name = session.say(&state.info.game.seat_name(seat.seat));
            format!("{name}: {}{tally}{clock}", seat.player.unwrap_or("?"))
        });
        self.lines.push(seats.collect::<Vec<_>>().join(" · "));
        story.iter().for_each(|note| self.note(note));
        for (tone, told) in table.status(session.now, session.settings.language) {
            self.note(&session.note(tone, &told));
        }
        if state.turn.is_none() || state.ply < 2 {
            self.offers(table);
        }
        if table.offers_menu(session) {
            self.menu();
        }
    }

    fn replay(&mut self, replay: &Replay) {
        self.position(replay);
        replay.story().iter().for_each(|told| self.say(told));
        self.say(&phrase!(replay_prompt));
        self.offers(replay);
    }

    /// A lesson or a puzzle.
    fn exercise(&mut self, page: &dyn Page, story: &[(Tone, Phrase)]) {
        self.position(page);
        story.iter().for_each(|(tone, told)| self.note(&self.session.note(*tone, told)));
        self.offers(page);
    }

    fn rows(&mut self, rows: Vec<Row>) {
        rows.into_iter()
            .for_each(|row| if row.is_strong { self.strong(row.text) } else { self.lines.push(row.text) });
    }

    fn tournament(&mut self, tournament: &Tournament) {
        self.rows(tournament.rows(self.session));
        self.lines.extend(tournament.summary(self.session));
        self.offers(tournament);
    }

    fn sheet(&mut self, sheet: &Sheet) {
        let Listing { title, rows } = Listing::of(sheet, self.session.settings.language);
        self.heading(title);
        if let Some(link) = sheet.link().filter(|_| self.session.settings.is_interactive) {
            let lit = |line: String| if self.in_colour { line.white().on_black().to_string() } else { line };
            self.lines.extend(qr_code(&link).into_iter().map(lit).collect::<Vec<_>>());
        }
        self.rows(rows);
        self.offers(sheet);
        if matches!(self.session.view(), View::Home(_)) {
            self.say(&phrase!(sheet_to_menu));
        }
    }

    fn dialog(&mut self, dialog: &Dialog) {
        self.strong(dialog.question.clone());
        let usual = self.session.say(&phrase!(enter_alone));
        for (index, choice) in dialog.choices.iter().enumerate() {
            let joint = if choice.key == (index + 1).to_string() { "." } else { " =" };
            self.lines.push(format!(
                "  {}{joint} {}{}",
                choice.key,
                choice.label,
                if index == 0 { &usual } else { "" }
            ));
        }
    }
}
