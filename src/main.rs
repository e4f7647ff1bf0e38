//! Arguments and wiring.

mod arguments;
mod bot;
mod classes;
mod contest;
mod embedded;
mod help;
mod monitoring;
mod puzzles;
mod queries;
mod records;
mod schema;
mod serve;

use arguments::{Arguments, Command, Hosting};
use client::{Destination, Dialer, Host, Memory, Options, Start};
use embedded::Embedded;
use etcetera::BaseStrategy;
use protocol::words::{Language, Phrase};
use protocol::{phrase, text::harmless, wire::RankingOrder};
use server::Config;
use std::io::{ErrorKind, Write, stderr, stdout};
use std::{path::PathBuf, process::ExitCode, sync::Arc};
use tokio::runtime::Builder;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// What every command needs.
struct Context {
    /// Where the server keeps its data.
    folder: PathBuf,
    /// Where the terminal client keeps its accounts. It is the same folder, except on Windows.
    accounts_folder: PathBuf,
    language: Language,
    remembers: bool,
    looks_nearby: bool,
    host: Arc<Embedded>,
}

impl Context {
    /// For the server at an address, or else this machine's.
    fn dialer(&self, server: Option<String>) -> Result<Dialer, Phrase> {
        let address = server.map(|address| address.parse()).transpose()?;
        let destination = address.map_or(Destination::ThisMachine, Destination::Remote);
        Ok(Dialer {
            host: self.host.clone(),
            destination,
            language: self.language,
            looks_nearby: self.looks_nearby,
        })
    }

    fn memory(&self) -> Memory {
        Memory::new(&self.accounts_folder, !self.remembers)
    }

    fn print(&self, text: &str) -> Result<(), Phrase> {
        write_out(text.lines().map(|line| harmless(line) + "\n").collect::<String>().as_bytes())
    }

    fn say(&self, phrase: &Phrase) -> Result<(), Phrase> {
        self.print(&self.language.say(phrase))
    }
}

/// A reader that has left, as `head` does, is no error. A full disk is.
fn write_out(bytes: &[u8]) -> Result<(), Phrase> {
    match stdout().write_all(bytes) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(phrase!(not_printed, cause = error)),
        _ => Ok(()),
    }
}

fn main() -> ExitCode {
    let (arguments, language) = help::parse();
    let has_one_core = std::thread::available_parallelism().is_ok_and(|cores| cores.get() == 1);
    let mut runtime = if has_one_core { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    let runtime = runtime.enable_all().build().expect("the system lets a program start its threads");
    let outcome = runtime.block_on(run(arguments, language));
    // A search or a read of standard input may still be under way, and nobody needs its result.
    runtime.shutdown_background();
    outcome.map_or_else(
        |why| {
            let _ = language.say(&why).lines().try_for_each(|line| writeln!(stderr(), "{}", harmless(line)));
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// The server's folder and the client's. Windows keeps the user's data in a roaming profile, which
/// suits accounts but is often a network share, where a database is not safe.
async fn usual_folders() -> Result<[PathBuf; 2], Phrase> {
    let places = etcetera::base_strategy::choose_native_strategy().map_err(|_| phrase!(no_home))?;
    let roaming = places.data_dir().join("replicado");
    let local = if cfg!(windows) { places.cache_dir().join("replicado") } else { roaming.clone() };
    server::move_database(&roaming, &local).await?;
    Ok([local, roaming])
}

async fn run(mut arguments: Arguments, language: Language) -> Result<(), Phrase> {
    let [folder, accounts_folder] = match arguments.data_dir.take() {
        Some(chosen) => [chosen.clone(), chosen],
        None => usual_folders().await?,
    };
    let (config, has_options) = match &arguments.command {
        Some(Command::Host(hosting)) => (hosting.clone().try_into()?, *hosting != Hosting::default()),
        _ => (Config::default(), false),
    };
    if !matches!(arguments.command, Some(Command::Serve { .. })) {
        monitoring::log_to_file(folder.join("server.log"));
    }
    let host = Arc::new(Embedded::new(
        folder.clone(),
        Config { no_nearby: arguments.no_nearby, ..config },
        has_options,
    ));
    let (remembers, looks_nearby) = (!arguments.no_remember, !arguments.no_nearby);
    let context = Context { folder, accounts_folder, language, remembers, looks_nearby, host };
    let outcome = dispatch(&context, arguments).await;
    tokio::join!(context.host.stop(), client::hang_up());
    outcome
}

async fn dispatch(context: &Context, arguments: Arguments) -> Result<(), Phrase> {
    let Context { folder, accounts_folder, language, remembers, .. } = context;
    let options = Options {
        folder: accounts_folder,
        language: *language,
        wants_lines: arguments.lines,
        remembers: *remembers,
        looks_nearby: context.looks_nearby,
        alias: arguments.account.clone(),
    };
    let play = |start| client::run(start, options, context.host.clone());
    let Some(command) = arguments.command else { return play(Start::Play(Destination::ThisMachine)).await };
    match command {
        Command::Host(_) => play(Start::Host).await,
        Command::Connect { address } => {
            play(Start::Play(Destination::Remote(address.join(" ").parse()?))).await
        }
        Command::Find { json } => queries::find(context, json).await,
        Command::Serve { hosting, monitoring } => {
            serve::serve(context, hosting.try_into()?, monitoring).await
        }
        Command::Ranking { source, game, by_rating, programs, json } => {
            let order = if by_rating { RankingOrder::Rating } else { RankingOrder::Wins };
            queries::ranking(context, source, game, order, programs, json).await
        }
        Command::Export { room, source } => queries::export(context, source, room).await,
        Command::Puzzles(selection) => puzzles::print(context, selection),
        Command::Admin { action, json } => queries::admin(context, action, json).await,
        Command::Replay { record } if client::is_on_a_terminal() => {
            play(Start::Replay(Box::new(records::read(&record, *language)?))).await
        }
        Command::Replay { record } => {
            context.print(&client::record_text(&records::read(&record, *language)?, *language))
        }
        Command::Bot(wishes) => bot::run(context, arguments.account, wishes).await,
        Command::Match(arguments) => contest::run(arguments, *language).await,
        Command::Backup { file } => {
            tokio::select! {
                () = client::stop_signal() => return Err(phrase!(backup_interrupted)),
                copied = server::back_up(folder, &file) => copied?,
            }
            context.say(&phrase!(backed_up, path = file.display()))
        }
        Command::Restore { file } => {
            server::restore(&file, &serve::lock(context)?).await?;
            context.say(&phrase!(restored, path = folder.display()))
        }
        Command::Completions { shell } => write_out(&help::completions(shell, *language)),
        Command::Manual => write_out(&help::manual(*language).expect("a Vec takes any write")),
        Command::Forget { address } => {
            let was_known = Memory::new(accounts_folder, false).forget(&address.parse()?)?;
            if !was_known {
                return Err(phrase!(not_pinned, address = address));
            }
            context.say(&phrase!(forgotten, address = address))
        }
    }
}
