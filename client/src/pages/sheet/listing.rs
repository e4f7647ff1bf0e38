//! A sheet as rows of text, laid out once for both faces and the command line.

use super::Sheet;
use crate::action::{Action, VisitorAction};
use protocol::game::Reason;
use protocol::wire::{Account, GameSummary, Profile, RankingPage, RankingRow, Score};
use protocol::words::{Language, Phrase, Word};
use protocol::{phrase, player::is_erased};
use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};
use time::{OffsetDateTime, UtcOffset, format_description::well_known::Rfc3339};
use unicode_width::UnicodeWidthStr;

pub struct Listing {
    pub title: String,
    pub rows: Vec<Row>,
}

#[derive(Default)]
pub struct Row {
    pub text: String,
    pub is_strong: bool,
    /// What picking it does.
    pub action: Option<Action>,
}

impl Row {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

/// The cells of a table padded into columns. Those with only numbers under their heading are flush right.
pub fn aligned(table: &[Vec<String>]) -> Vec<String> {
    let column = |index: usize| table.iter().filter_map(move |row| row.get(index));
    let layout = |index| {
        let is_numeric = column(index).skip(1).all(|cell| cell.chars().all(|c| c.is_numeric() || c == '?'));
        (column(index).map(|cell| cell.width()).max().unwrap_or_default(), is_numeric && table.len() > 1)
    };
    let layouts: Vec<_> = (0..table.first().map_or(0, Vec::len)).map(layout).collect();
    let padded = |(cell, &(width, is_numeric)): (&String, &(usize, bool))| {
        let padding = " ".repeat(width - cell.width());
        if is_numeric { padding + cell } else { format!("{cell}{padding}") }
    };
    table
        .iter()
        .map(|row| row.iter().zip(&layouts).map(padded).collect::<Vec<_>>().join("  ").trim_end().to_owned())
        .collect()
}

/// A table under its headings, with what picking each row does.
pub fn table(headings: &[Phrase], rows: Vec<(Vec<String>, Option<Action>)>, language: Language) -> Vec<Row> {
    let (mut cells, mut actions): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    cells.insert(0, headings.iter().map(|heading| language.say(heading)).collect());
    actions.insert(0, None);
    let row = |(index, (text, action))| Row { text, is_strong: index == 0, action };
    aligned(&cells).into_iter().zip(actions).enumerate().map(row).collect()
}

fn rating(rating: Option<i32>, is_provisional: bool) -> String {
    rating.map_or_default(|rating| format!("{rating}{}", if is_provisional { "?" } else { "" }))
}

fn ranking(page: &RankingPage, language: Language) -> Listing {
    let headings = [
        phrase!(column_place),
        phrase!(column_alias),
        phrase!(column_games),
        phrase!(column_wins),
        phrase!(column_rating),
    ];
    let headings = &headings[..if page.game.traits().rated { 5 } else { 4 }];
    let cells = |row: &RankingRow| {
        let cells = vec![
            row.place.to_string(),
            row.label(),
            row.games.to_string(),
            row.wins.to_string(),
            rating(row.rating, row.provisional),
        ];
        (cells, Some(VisitorAction::Profile { alias: row.alias.clone(), offset: 0 }.into()))
    };
    let mut rows = table(headings, page.rows.iter().map(cells).collect(), language);
    if page.rows.is_empty() {
        rows =
            vec![Row::plain(language.word(if page.programs { Word::no_programs } else { Word::no_players }))];
    }
    if let Some(you) = &page.you {
        rows.iter_mut().skip(1).zip(&page.rows).for_each(|(row, player)| row.is_strong = player == you);
    }
    rows.extend(page.has_provisional().then(|| Row::plain(language.word(Word::provisional))));
    let game = language.say(&page.game.title());
    let title = language.say(&if page.programs {
        phrase!(programs_ranking_title, game = game)
    } else {
        phrase!(ranking_title, game = game)
    });
    let place =
        page.you.iter().map(|you| language.say(&phrase!(your_place, place = you.place, total = page.total)));
    Listing { title: [title].into_iter().chain(place).collect::<Vec<_>>().join(" · "), rows }
}

/// The ranking as `replicado ranking` prints it.
pub fn ranking_text(page: &RankingPage, language: Language) -> String {
    let Listing { title, rows } = ranking(page, language);
    [title].into_iter().chain(rows.into_iter().map(|row| row.text)).collect::<Vec<_>>().join("\n")
}

/// The players as `replicado admin players` prints them.
pub fn accounts_text(accounts: &[Account], language: Language) -> String {
    let whether = |is_so: bool| if is_so { language.word(Word::yes) } else { language.word(Word::no) };
    let cells = |it: &Account| {
        (
            vec![
                it.label(),
                it.name.clone(),
                it.age.to_string(),
                whether(it.has_password),
                whether(it.banned),
            ],
            None,
        )
    };
    let headings = [
        phrase!(column_alias),
        phrase!(column_name),
        phrase!(column_age),
        phrase!(column_password),
        phrase!(column_banned),
    ];
    table(&headings, accounts.iter().map(cells).collect(), language)
        .into_iter()
        .map(|row| row.text)
        .collect::<Vec<_>>()
        .join("\n")
}

fn history_row(alias: &str, game: &GameSummary, language: Language) -> (Vec<String>, Option<Action>) {
    let has_won = game.was_won_by(alias);
    let verdict = match (has_won, game.result.winners.is_empty() && game.result.reason != Reason::Abandoned) {
        _ if game.void => phrase!(verdict_void),
        (true, _) => phrase!(verdict_won),
        (false, true) => phrase!(verdict_drew),
        (false, false) => phrase!(verdict_lost),
    };
    let rivals: Vec<_> = game
        .seats
        .iter()
        .zip(game.names())
        .filter(|(other, _)| *other != alias)
        .map(|(_, name)| name)
        .collect();
    let day = local_day(&game.ended).unwrap_or_default();
    let cells = vec![
        game.room.to_string(),
        day,
        language.say(&game.game.title()),
        language.say(&verdict),
        rivals.join(", "),
    ];
    (cells, Some(VisitorAction::Replay(Some(game.room.into())).into()))
}

fn local_day(moment: &str) -> Option<String> {
    let moment = OffsetDateTime::parse(moment, &Rfc3339).ok()?;
    Some(moment.checked_to_offset(UtcOffset::local_offset_at(moment).ok()?)?.date().to_string())
}

fn profile(profile: &Profile, games: &[GameSummary], total: usize, language: Language) -> Listing {
    let score = |score: &Score| {
        let counts = [score.games, score.wins, score.draws].map(|count| count.to_string());
        (
            [language.say(&score.game.title())]
                .into_iter()
                .chain(counts)
                .chain([rating(score.rating, score.provisional)])
                .collect(),
            None,
        )
    };
    let headings = [
        phrase!(column_game),
        phrase!(column_games),
        phrase!(column_wins),
        phrase!(column_draws),
        phrase!(column_rating),
    ];
    let mut rows = table(&headings, profile.totals.iter().map(score).collect(), language);
    rows.extend(profile.program.then(|| Row::plain(language.word(Word::is_a_program))));
    rows.extend(
        games
            .iter()
            .any(|game| !game.is_between_people())
            .then(|| Row::plain(language.word(Word::totals_explained))),
    );
    rows.push(Row::default());
    for Score { game, games, wins, draws, .. } in &profile.head_to_head {
        let (game, losses) =
            (language.say(&game.title()), games.saturating_sub(*wins).saturating_sub(*draws));
        rows.push(Row::plain(language.say(&phrase!(
            head_to_head,
            player = profile.alias,
            game = game,
            wins = wins,
            draws = draws,
            losses = losses
        ))));
    }
    let progress = Some(VisitorAction::Progress(profile.alias.clone()).into());
    rows.push(Row {
        action: progress,
        ..Row::plain(language.say(&phrase!(see_progress, player = profile.alias)))
    });
    rows.push(Row::plain(language.say(&phrase!(history_heading, count = total))));
    if !games.is_empty() {
        let headings = [
            phrase!(column_room),
            phrase!(column_day),
            phrase!(column_game),
            phrase!(column_result),
            phrase!(column_rivals),
        ];
        rows.extend(table(
            &headings,
            games.iter().map(|game| history_row(&profile.alias, game, language)).collect(),
            language,
        ));
    }
    let has_erased = games.iter().flat_map(|game| &game.seats).any(|name| is_erased(name));
    rows.extend(has_erased.then(|| Row::plain(language.word(Word::erased_explained))));
    let about = match (&profile.name, profile.age) {
        (Some(name), Some(age)) => phrase!(profile_own, player = profile.label(), name = name, age = age),
        _ if profile.online => phrase!(player_online, player = profile.label()),
        _ => phrase!(player_away, player = profile.label()),
    };
    Listing { title: language.say(&about), rows }
}

impl Listing {
    pub fn of(sheet: &Sheet, language: Language) -> Self {
        let text = |title: String, body: &str| Self { title, rows: body.lines().map(Row::plain).collect() };
        match sheet {
            Sheet::Text { title, body } => text(title.clone(), body),
            Sheet::Invitation(invitation, room) => {
                let told: Vec<_> = invitation
                    .narrate(*room)
                    .iter()
                    .chain(&invitation.advice())
                    .map(|phrase| language.say(phrase))
                    .collect();
                text(language.word(Word::menu_invite), &told.join("\n"))
            }
            Sheet::HostLink { url, minutes } => {
                let how = language.say(&phrase!(host_link, minutes = minutes));
                text(language.word(Word::host_pages), &format!("{url}\n\n{how}"))
            }
            Sheet::Pass { link, minutes } => {
                let told =
                    [phrase!(pass_explained, minutes = minutes), phrase!(pass_for_terminal, link = link)];
                text(language.word(Word::pass_title), &told.map(|phrase| language.say(&phrase)).join("\n"))
            }
            Sheet::Ranking { page, .. } => ranking(page, language),
            Sheet::Profile { profile: player, games, total, .. } => profile(player, games, *total, language),
        }
    }
}

/// A link's QR code, with its light modules drawn and a narrow margin of them all round.
pub fn qr_code(link: &str) -> Vec<String> {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else {
        return Vec::new();
    };
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    // The usual margin of four modules would not fit 24 lines, and two are enough.
    let lines: Vec<_> =
        picture.lines().map(|line| line.chars().skip(2).take(code.width() + 4).collect()).collect();
    lines[1..lines.len() - 1].to_vec()
}
