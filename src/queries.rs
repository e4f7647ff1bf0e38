//! The commands that ask a server something, print it and exit.

use crate::Context;
use crate::arguments::{Action, Source};
use client::{Arrival, Memory};
use protocol::game::GameKind;
use protocol::wire::{Admin, Page, RankingOrder, RankingQuery, Reply, Request, RoomRef};
use protocol::{phrase, record::Record, words::Phrase};
use serde_json::json;

pub fn unexpected() -> Phrase {
    phrase!(unexpected_reply)
}

async fn connect(context: &Context, server: Option<String>) -> Result<Arrival, Phrase> {
    let memory = context.memory();
    let mut arrival = memory.connect(&context.dialer(server)?).await?;
    introduce(&mut arrival, &memory).await?;
    Ok(arrival)
}

/// A server with a join code is read only by its host and its players.
async fn introduce(arrival: &mut Arrival, memory: &Memory) -> Result<(), Phrase> {
    if let Some(local) = &arrival.local {
        let key = local.admin_key.clone();
        return arrival.connection.ask(Request::Admin { key, command: Admin::Guests }).await.map(drop);
    }
    // Signing in shows the player as online, so it is done only where it is needed.
    let is_closed =
        arrival.connection.ask(Request::Rooms(Page { offset: None, limit: Some(1) })).await.is_err();
    match memory.last_token(arrival).filter(|_| is_closed) {
        Some(token) => arrival.connection.ask(Request::Resume { token }).await.map(drop),
        None => Ok(()),
    }
}

/// The pages of a list, joined into its first reply.
async fn all_pages(arrival: &mut Arrival, request: impl Fn(Page) -> Request) -> Result<Reply, Phrase> {
    let mut whole = arrival.connection.ask(request(Page::default())).await?;
    loop {
        let (read, total) = match &whole {
            Reply::Ranking(page) => (page.rows.len(), page.total),
            Reply::Accounts { accounts, total } => (accounts.len(), *total),
            _ => return Err(unexpected()),
        };
        if read >= total {
            return Ok(whole);
        }
        let page = Page { offset: read.try_into().ok(), limit: None };
        match (&mut whole, arrival.connection.ask(request(page)).await?) {
            (Reply::Ranking(all), Reply::Ranking(more)) if !more.rows.is_empty() => {
                all.rows.extend(more.rows)
            }
            (Reply::Accounts { accounts: all, .. }, Reply::Accounts { accounts, .. })
                if !accounts.is_empty() =>
            {
                all.extend(accounts)
            }
            _ => return Ok(whole),
        }
    }
}

pub fn print_json(context: &Context, reply: &Reply) -> Result<(), Phrase> {
    context.print(&serde_json::to_string(reply).expect("replies are plain data"))
}

pub async fn ranking(
    context: &Context,
    source: Source,
    game: GameKind,
    order: RankingOrder,
    programs: bool,
    json: bool,
) -> Result<(), Phrase> {
    let query =
        |page| Request::Ranking(RankingQuery { game: Some(game), order: Some(order), programs, page });
    match all_pages(&mut connect(context, source.server).await?, query).await? {
        Reply::Ranking(page) if !json => context.print(&client::ranking_text(&page, context.language)),
        reply => print_json(context, &reply),
    }
}

pub async fn find(context: &Context, json: bool) -> Result<(), Phrase> {
    context.looks_nearby.ok_or_else(|| phrase!(nearby_is_off))?;
    let hosts = client::nearby::find().await?;
    if json {
        let describe = |host: &client::nearby::Announced| {
            let (address, fingerprint) = (host.address, host.fingerprint);
            json!({"address": address, "fingerprint": fingerprint, "key": fingerprint.short(), "link": host.link()})
        };
        return context.print(&json!({"hosts": hosts.iter().map(describe).collect::<Vec<_>>()}).to_string());
    }
    for host in &hosts {
        context.say(&host.describe())?;
        context.print(&format!("  replicado connect {}", host.link()))?;
    }
    context.say(&if hosts.is_empty() { phrase!(nobody_nearby) } else { phrase!(compare_keys) })
}

pub async fn export(context: &Context, source: Source, room: String) -> Result<(), Phrase> {
    let reply =
        connect(context, source.server).await?.connection.ask(Request::Watch(RoomRef::code(room))).await?;
    let Reply::Room(room) = reply else { return Err(unexpected()) };
    context.print(&Record::of(&room)?.to_string())
}

pub async fn admin(context: &Context, action: Action, json: bool) -> Result<(), Phrase> {
    // A mistyped folder would otherwise become a new, empty server.
    let database = server::database_in(&context.folder);
    if database.try_exists().is_ok_and(|exists| !exists) {
        return Err(phrase!(no_database, path = database.display()));
    }
    let mut arrival = connect(context, None).await?;
    let key = arrival.local.clone().ok_or_else(unexpected)?.admin_key;
    let request = |command| Request::Admin { key: key.clone(), command };
    let (command, done) = match action {
        Action::Class(action) => {
            let ask = async |command| arrival.connection.ask(request(command)).await;
            return crate::classes::carry_out(context, action, json, ask).await;
        }
        Action::Players => (None, None),
        Action::Reset { alias } => (Some(Admin::Reset { alias }), None),
        Action::Ban { alias } => {
            (Some(Admin::Ban { alias: alias.clone(), on: true }), Some(phrase!(admin_banned, alias = alias)))
        }
        Action::Unban { alias } => (
            Some(Admin::Ban { alias: alias.clone(), on: false }),
            Some(phrase!(admin_unbanned, alias = alias)),
        ),
        Action::Void { room } => (
            Some(Admin::Void { room: room.clone() }),
            Some(phrase!(admin_voided, room = room.to_uppercase())),
        ),
        Action::Erase { alias } => {
            (Some(Admin::Erase { alias: alias.clone() }), Some(phrase!(admin_erased, alias = alias)))
        }
    };
    let reply = match command {
        Some(command) => arrival.connection.ask(request(command)).await?,
        None => all_pages(&mut arrival, |page| request(Admin::Players(page))).await?,
    };
    match reply {
        reply if json => print_json(context, &reply),
        Reply::Accounts { accounts, .. } => {
            context.print(&client::accounts_text(&accounts, context.language))
        }
        Reply::Password { alias, password } => {
            context.say(&phrase!(admin_reset, alias = alias, password = password.0))
        }
        _ => context.say(&done.ok_or_else(unexpected)?),
    }
}
