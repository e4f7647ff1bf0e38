//! `replicado puzzles`: a sheet to print, or the puzzles as JSON. It needs no server.

use crate::Context;
use clap::Args;
use protocol::puzzles::{self, Puzzle, shipped::SHEET_SIZE, write_moves};
use protocol::replicado::row_letter;
use protocol::words::{Language, Phrase, Word};
use std::num::NonZeroUsize;

#[derive(Args)]
pub struct Selection {
    #[arg(long, default_value_t = 1, value_name = "NUMBER")]
    first: u16,
    #[arg(long)]
    count: Option<NonZeroUsize>,
    #[arg(long = "json")]
    as_json: bool,
}

/// The task, over the two boards side by side.
fn question(puzzle: &Puzzle, language: Language) -> String {
    let mut lines = vec![format!("{}. {}", puzzle.id, language.say(&puzzle.task(0))), String::new()];
    lines.push("    (1) 1 2 3 4 5    (2) 1 2 3 4 5".into());
    for (row, cells) in (0..).zip(puzzle.position.picture()) {
        let spaced = |cells: &str| cells.chars().flat_map(|cell| [' ', cell]).collect::<String>();
        let boards: Vec<_> = cells
            .split_whitespace()
            .map(|cells| format!("      {}{}", row_letter(row), spaced(cells)))
            .collect();
        lines.push(boards.concat());
    }
    lines.join("\n")
}

/// A form feed puts the answers on a page of their own.
fn sheet(puzzles: &[Puzzle], language: Language) -> String {
    let questions: Vec<_> = puzzles.iter().map(|puzzle| question(puzzle, language)).collect();
    let answers = |puzzle: &Puzzle| {
        let lines = puzzle.exercise().lines.into_iter();
        lines.map(|line| format!("{}. {}\n", puzzle.id, write_moves(&line))).collect::<String>()
    };
    let [title, notation, heading, note] =
        [Word::sheet_title, Word::sheet_notation, Word::sheet_answers, Word::sheet_answers_note]
            .map(|word| language.word(word));
    let (questions, answers): (_, String) = (questions.join("\n\n\n"), puzzles.iter().map(answers).collect());
    format!("{title}\n{notation}\n\n{questions}\n\n\u{c}\n{heading}\n{note}\n\n{answers}")
}

pub fn print(context: &Context, Selection { first, count, as_json }: Selection) -> Result<(), Phrase> {
    let usual = if as_json { usize::MAX } else { SHEET_SIZE };
    let puzzles = puzzles::sheet(first, count.map_or(usual, NonZeroUsize::get))?;
    if as_json {
        context.print(&serde_json::json!({ "puzzles": puzzles }).to_string())
    } else {
        crate::write_out(sheet(puzzles, context.language).as_bytes())
    }
}
