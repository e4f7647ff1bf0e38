//! The `admin` commands for classes and tournaments.

use crate::arguments::ClassAction;
use crate::queries::{print_json, unexpected};
use crate::{Context, records::read_file, write_out};
use protocol::phrase;
use protocol::wire::{Account, Admin, LoginCard, Reply, ResultsQuery};
use protocol::words::{Phrase, Word};
use server::{LARGEST_LIST_BYTES, Spreadsheet};

/// As many of the longest rows as fit a message of the usual size.
const PUPILS_A_MESSAGE: usize = 20;

fn print_table(
    context: &Context,
    headings: &[Word],
    rows: impl Iterator<Item = Vec<String>>,
) -> Result<(), Phrase> {
    let headings = headings.iter().map(|&heading| context.language.word(heading)).collect();
    context.print(&client::aligned(&[headings].into_iter().chain(rows).collect::<Vec<_>>()).join("\n"))
}

fn print_cards(context: &Context, cards: Vec<LoginCard>) -> Result<(), Phrase> {
    let row = |LoginCard { alias, name, group, password }| {
        let secret = password.map_or_else(|| context.language.word(Word::own_password), |secret| secret.0);
        vec![alias, secret, name, group.unwrap_or_default()]
    };
    let headings = [Word::column_alias, Word::column_secret, Word::column_name, Word::column_group];
    print_table(context, &headings, cards.into_iter().map(row))
}

fn print_online(context: &Context, accounts: Vec<Account>) -> Result<(), Phrase> {
    let row = |Account { alias, name, group, playing, .. }| {
        let rooms: Vec<_> = playing.iter().map(ToString::to_string).collect();
        vec![alias, name, group.unwrap_or_default(), rooms.join(" ")]
    };
    let headings = [Word::column_alias, Word::column_name, Word::column_group, Word::column_room];
    print_table(context, &headings, accounts.into_iter().map(row))
}

pub async fn carry_out(
    context: &Context,
    action: ClassAction,
    json: bool,
    mut ask: impl AsyncFnMut(Admin) -> Result<Reply, Phrase>,
) -> Result<(), Phrase> {
    let (wants_csv, mut done) = (matches!(action, ClassAction::Results { csv: true, .. }), None);
    let command = match action {
        ClassAction::Link => Admin::Link,
        ClassAction::Dismiss { alias } => {
            done = Some(phrase!(admin_dismissed, alias = alias));
            Admin::Dismiss { alias }
        }
        ClassAction::Import { list, group } => {
            let file = read_file(&list, LARGEST_LIST_BYTES as u64, server::list_too_large())?;
            for part in server::read_list(&file, group.as_deref(), context.language)?.chunks(PUPILS_A_MESSAGE)
            {
                ask(Admin::Import { pupils: part.to_vec(), more: true }).await?;
            }
            Admin::Import { pupils: Vec::new(), more: false }
        }
        ClassAction::Cards { group } => Admin::Cards { group },
        ClassAction::Card { alias } => Admin::Card { alias },
        ClassAction::Online => Admin::Online,
        ClassAction::Enter { tournament, group, only_online } => {
            Admin::Enter { tournament, group, online: only_online }
        }
        ClassAction::Shared { is_shared } => {
            done = Some(if is_shared { phrase!(shared_is_on) } else { phrase!(shared_is_off) });
            Admin::Shared { on: is_shared }
        }
        ClassAction::Results { tournament, game, group, since, until, .. } => {
            Admin::Results(ResultsQuery { tournament, game, group, since, until })
        }
        ClassAction::Games { tournament } => {
            let (mut all, mut rest) = (Vec::new(), Some(0));
            while let Some(offset) = rest {
                let reply = ask(Admin::Games { tournament: tournament.clone(), offset }).await?;
                let Reply::Games { lines, next } = reply else { return Err(unexpected()) };
                all.extend(lines);
                rest = next;
            }
            return if json {
                print_json(context, &Reply::Games { lines: all, next: None })
            } else {
                context.print(&all.join("\n"))
            };
        }
    };
    match ask(command).await? {
        reply if json => print_json(context, &reply),
        Reply::HostLink { url, minutes } => {
            context.print(&url.0)?;
            context.say(&phrase!(host_link, minutes = minutes))
        }
        Reply::Cards { cards, added } => {
            let summary = added.map(|added| phrase!(imported, added = added, known = cards.len() - added));
            print_cards(context, cards)?;
            summary.iter().try_for_each(|summary| context.say(summary))
        }
        Reply::Accounts { accounts, .. } => print_online(context, accounts),
        Reply::Tournament(state) => context.say(&phrase!(admin_entered, count = state.info.entrants)),
        Reply::Results { results } => {
            let sheet = Spreadsheet::of(&results, context.language);
            if wants_csv {
                write_out(&sheet.csv().map_err(|error| phrase!(not_printed, cause = error))?)
            } else {
                context.print(&client::aligned(&sheet.cells()).join("\n"))
            }
        }
        _ => context.say(&done.ok_or_else(unexpected)?),
    }
}
