//! Arguments and wiring.

mod arguments;
mod help;
mod serve;

use arguments::{Arguments, Command};
use etcetera::BaseStrategy;
use protocol::words::{Language, Phrase};
use protocol::{phrase, text::harmless};
use sqlx::migrate::Migrator;
use std::io::{Write, stderr, stdout};
use std::{path::PathBuf, process::ExitCode};
use tokio::runtime::Builder;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

static SCHEMA: Migrator = sqlx::migrate!();

/// What every command needs.
struct Context {
    folder: PathBuf,
    language: Language,
}

impl Context {
    /// Writes lines to standard output. A reader that has left, as `head` does, is no error.
    fn print(&self, text: &str) {
        let _ = text.lines().try_for_each(|line| writeln!(stdout(), "{}", harmless(line)));
    }

    fn say(&self, phrase: &Phrase) {
        self.print(&self.language.say(phrase));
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

async fn run(arguments: Arguments, language: Language) -> Result<(), Phrase> {
    let platform_folder =
        || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("replicado"));
    let folder = arguments.data_dir.or_else(platform_folder).ok_or_else(|| phrase!("no_home"))?;
    let context = Context { folder, language };
    match arguments.command {
        Some(Command::Serve { hosting, log_json }) => {
            serve::serve(&context, hosting.try_into()?, log_json).await
        }
        Some(Command::Backup { file }) => {
            server::back_up(&context.folder, &file).await?;
            context.say(&phrase!("backed_up", path = file.display()));
            Ok(())
        }
        Some(Command::Restore { file }) => {
            server::restore(&file, &serve::lock(&context)?).await?;
            context.say(&phrase!("restored", path = context.folder.display()));
            Ok(())
        }
        _ => Err(phrase!("no_home")),
    }
}
