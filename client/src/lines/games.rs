//! Each game's position in lines of text.

use crate::pages::sheet::listing::aligned;
use crossterm::style::Stylize;
use protocol::game::AnyGame;
use protocol::replicado::{Board, COLUMNS, Colour, Replicado, Square, row_letter};
use protocol::{
    dados::Dados,
    phrase,
    sacaito::Sacaito,
    words::{Language, Word},
};

/// `names` has one entry a seat.
pub fn draw(game: &AnyGame, names: &[String], language: Language, in_colour: bool) -> Vec<String> {
    match game {
        AnyGame::Replicado(game) => replicado(game, language, in_colour),
        AnyGame::Sacaito(game) => sacaito(game, names, language),
        AnyGame::Dados(game) => dados(game, names, language),
    }
}

/// The format that the rules make mandatory.
fn replicado(game: &Replicado, language: Language, in_colour: bool) -> Vec<String> {
    const RULE: &str = " +-+-+-+-+-+";
    let piece = |colour: Option<Colour>| match colour {
        Some(Colour::Red) if in_colour => Colour::Red.letter().red().bold().to_string(),
        Some(Colour::Blue) if in_colour => Colour::Blue.letter().blue().bold().to_string(),
        Some(colour) => colour.letter().to_string(),
        None => " ".to_owned(),
    };
    let (position, mut lines) = (game.position(), Vec::new());
    for board in Board::BOTH {
        lines.extend(["  1 2 3 4 5".to_owned(), RULE.to_owned()]);
        for row in 0..position.rows() {
            let squares = (0..COLUMNS).filter_map(|column| Square::new(row, column));
            let cells: Vec<_> = squares.map(|square| piece(position.piece_at(board, square))).collect();
            lines.extend([format!("{}|{}|", row_letter(row), cells.join("|")), RULE.to_owned()]);
        }
    }
    lines.push("-------------".to_owned());
    lines.extend(game.captions().iter().map(|caption| language.say(caption)));
    lines
}

fn sacaito(game: &Sacaito, names: &[String], language: Language) -> Vec<String> {
    let headings = [
        phrase!(column_alias),
        phrase!(column_points),
        phrase!(column_cards),
        phrase!(column_top),
        phrase!(column_powers),
    ]
    .map(|heading| language.say(&heading));
    let seats = names.iter().zip(game.players()).map(|(name, player)| {
        let top = player.pile.last().map_or("-".to_owned(), |card| card.face());
        vec![
            name.clone(),
            player.points().to_string(),
            player.pile.len().to_string(),
            top,
            player.powers.to_string(),
        ]
    });
    let table: Vec<_> = [headings.to_vec()].into_iter().chain(seats).collect();
    [vec![language.say(&game.progress())], aligned(&table)].concat()
}

fn dados(game: &Dados, names: &[String], language: Language) -> Vec<String> {
    let row = |label: String, cells: [String; 2]| [vec![label], cells.to_vec()].concat();
    aligned(&[
        [&[String::new()], names].concat(),
        row(language.word(Word::dados_dice), game.dice.map(|die| die.map_or_default(|die| die.to_string()))),
        row(language.word(Word::dados_rolls), game.rolls.map(|count| count.to_string())),
        row(language.word(Word::dados_games), game.games.map(|count| count.to_string())),
    ])
}
