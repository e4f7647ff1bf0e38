//! Puts the command line's help in the user's language.

use crate::arguments::Arguments;
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};
use clap_complete::Shell;
use clap_mangen::Man;
use protocol::words::{Args, Language, Word};
use std::io::{self, Write};

/// Reads the command line, or exits with its help or its error.
pub fn parse() -> (Arguments, Language) {
    // The language is needed before the help or an error can be shown.
    let skimmed = Arguments::command().ignore_errors(true).disable_help_flag(true).disable_version_flag(true);
    let skimmed = skimmed.arg(Arg::new("help").short('h').long("help").global(true).action(ArgAction::Count));
    let chosen = skimmed.try_get_matches().ok().and_then(|matches| matches.get_one("lang").copied());
    let language = chosen.or_else(|| sys_locale::get_locale()?.parse().ok()).unwrap_or_default();
    let arguments = Arguments::from_arg_matches(&command(language).get_matches());
    let arguments = arguments.unwrap_or_else(|error| error.exit());
    let language = arguments.lang.unwrap_or(language);
    (arguments, language)
}

pub fn command(language: Language) -> Command {
    let mut command = Arguments::command().after_help(language.word(Word::examples));
    // Adds `--help` and `--version`, and copies the global options into each subcommand.
    command.build();
    worded(command, language)
}

pub fn completions(shell: Shell, language: Language) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(language), "replicado", &mut script);
    script
}

/// One page in roff, with a part for each command.
pub fn manual(language: Language) -> io::Result<Vec<u8>> {
    let (command, mut page) = (command(language), Vec::new());
    let whole = Man::new(command.clone());
    for render in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ] {
        render(&whole, &mut page)?;
    }
    writeln!(page, ".SH {}", language.word(Word::commands_heading).to_uppercase())?;
    for command in
        command.get_subcommands().flat_map(|command| [command].into_iter().chain(command.get_subcommands()))
    {
        let own = Man::new(command.clone().mut_args(|arg| {
            let is_common = arg.is_global_set() && arg.get_id() != "json" || arg.get_id() == "help";
            arg.hide(is_common).help_heading(None)
        }));
        let mut part = Vec::new();
        own.render_description_section(&mut part)?;
        own.render_options_section(&mut part)?;
        let part =
            String::from_utf8_lossy(&part).replace(".SH DESCRIPTION", "").replace(".SH OPTIONS", ".PP");
        writeln!(page, ".SS {}\n{part}", command.get_bin_name().unwrap_or_default())?;
    }
    let examples = language.word(Word::examples).replace('-', "\\-").replace("\n\n", "\n.fi\n.PP\n");
    writeln!(page, ".PP\n.nf\n{examples}")?;
    Ok(page)
}

/// clap knows its commands and options only by name, so the test below checks that each has its help.
fn help_for(kind: &str, name: &str, language: Language) -> String {
    let key = format!("{kind}_{name}");
    language.look_up(&key, &Args::new()).unwrap_or(key)
}

fn worded(command: Command, language: Language) -> Command {
    let about = help_for("command", command.get_name(), language);
    let template = format!(
        "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
        language.word(Word::usage_heading)
    );
    let headings = [Word::arguments_heading, Word::options_heading, Word::common_options_heading]
        .map(|key| language.word(key));
    command
        .about(about)
        .help_template(template)
        .subcommand_help_heading(language.word(Word::commands_heading))
        .mut_args(|arg| {
            let is_common = arg.is_global_set() || matches!(arg.get_id().as_str(), "help" | "version");
            let heading = &headings[if is_common { 2 } else { usize::from(!arg.is_positional()) }];
            let help = help_for("option", arg.get_id().as_str(), language);
            arg.help(help).help_heading(heading.clone()).hide_env(true).hide_possible_values(true)
        })
        .mut_subcommands(|subcommand| worded(subcommand, language))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unworded(command: &Command) -> Vec<String> {
        let helps = command.get_arguments().filter_map(|arg| arg.get_help()).chain(command.get_about());
        let missing = helps.map(ToString::to_string).filter(|help| !help.contains(' '));
        missing.chain(command.get_subcommands().flat_map(unworded)).collect()
    }

    #[test]
    fn every_command_and_option_has_its_help() {
        for language in Language::ALL {
            assert_eq!(unworded(&command(language)), Vec::<String>::new());
        }
    }
}
