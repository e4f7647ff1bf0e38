//! The command line. Its help is in the message files, under `command_NAME` and `option_NAME`.

use clap::{Args, Parser, Subcommand};
use protocol::game::GameKind;
use protocol::wire::Secret;
use protocol::words::Language;
use server::{Acme, Config, Limits, Listen};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use url::Url;

#[derive(Parser)]
#[command(name = "replicado", version, disable_help_subcommand = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(long, global = true, env = "REPLICADO_DATA_DIR", value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    #[arg(long, global = true, env = "REPLICADO_LANG", value_name = "es|en")]
    pub lang: Option<Language>,
    #[arg(long = "as", global = true, env = "REPLICADO_AS", value_name = "ALIAS")]
    pub account: Option<String>,
    #[arg(long, global = true, env = "REPLICADO_LINES", value_parser = flag())]
    pub lines: bool,
    #[arg(long, global = true, env = "REPLICADO_NO_REMEMBER", value_parser = flag())]
    pub no_remember: bool,
    #[arg(long, global = true, env = "REPLICADO_NO_NEARBY", value_parser = flag())]
    pub no_nearby: bool,
}

#[derive(Subcommand)]
pub enum Command {
    Host(Hosting),
    Connect {
        // Several words, for an invitation that is pasted with the sentence around it.
        #[arg(required = true)]
        address: Vec<String>,
    },
    Find {
        #[arg(long)]
        json: bool,
    },
    Serve {
        #[command(flatten)]
        hosting: Hosting,
        #[command(flatten)]
        monitoring: Monitoring,
    },
    Ranking {
        #[command(flatten)]
        source: Source,
        #[arg(long, default_value_t)]
        game: GameKind,
        #[arg(long)]
        by_rating: bool,
        #[arg(long)]
        programs: bool,
        #[arg(long)]
        json: bool,
    },
    Export {
        room: String,
        #[command(flatten)]
        source: Source,
    },
    Replay {
        record: PathBuf,
    },
    Match(crate::contest::arguments::Match),
    Bot(crate::bot::Arguments),
    Puzzles(crate::puzzles::Selection),
    Admin {
        #[command(subcommand)]
        action: Action,
        #[arg(long, global = true)]
        json: bool,
    },
    Backup {
        file: PathBuf,
    },
    Restore {
        file: PathBuf,
    },
    Forget {
        address: String,
    },
    Completions {
        shell: clap_complete::Shell,
    },
    Manual,
}

#[derive(Args)]
pub struct Monitoring {
    #[arg(long, env = "REPLICADO_LOG_JSON", value_parser = flag())]
    pub log_json: bool,
    #[arg(long, env = "REPLICADO_METRICS", value_name = "IP:PORT")]
    pub metrics: Option<SocketAddr>,
}

#[derive(Args)]
pub struct Source {
    #[arg(long, env = "REPLICADO_SERVER", value_name = "ADDRESS")]
    pub server: Option<String>,
}

#[derive(Subcommand)]
pub enum Action {
    Players,
    Reset {
        alias: String,
    },
    Ban {
        alias: String,
    },
    Unban {
        alias: String,
    },
    Erase {
        alias: String,
    },
    Void {
        room: String,
    },
    #[command(flatten)]
    Class(ClassAction),
}

#[derive(Subcommand)]
pub enum ClassAction {
    Link,
    Dismiss {
        alias: String,
    },
    Import {
        #[arg(value_name = "FILE")]
        list: PathBuf,
        #[arg(long)]
        group: Option<String>,
    },
    Cards {
        #[arg(long)]
        group: Option<String>,
    },
    Card {
        alias: String,
    },
    Online,
    Enter {
        tournament: String,
        group: String,
        #[arg(long)]
        only_online: bool,
    },
    Shared {
        #[arg(value_name = "on|off", value_parser = flag(), action = clap::ArgAction::Set)]
        is_shared: bool,
    },
    Results {
        tournament: Option<String>,
        #[arg(long)]
        game: Option<GameKind>,
        #[arg(long)]
        group: Option<String>,
        #[arg(long, value_name = "DAY")]
        since: Option<String>,
        #[arg(long, value_name = "DAY")]
        until: Option<String>,
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    Games {
        tournament: String,
    },
}

#[derive(Args, Clone, Default, PartialEq)]
pub struct Hosting {
    #[arg(long, env = "REPLICADO_LISTEN", value_name = "IP:PORT")]
    listen: Option<SocketAddr>,
    #[arg(long, env = "REPLICADO_ANYWHERE", value_parser = flag())]
    anywhere: bool,
    #[arg(long, env = "REPLICADO_RELAY", value_name = "URL", value_delimiter = ',')]
    relay: Vec<Url>,
    #[arg(long, env = "REPLICADO_PUBLIC_URL", value_name = "URL")]
    public_url: Option<Url>,
    #[arg(long, env = "REPLICADO_ACME", value_parser = flag())]
    acme: bool,
    #[arg(long, env = "REPLICADO_ACME_ACCEPT_TERMS", value_parser = flag())]
    acme_accept_terms: bool,
    #[arg(long, env = "REPLICADO_ACME_DIRECTORY", value_name = "URL")]
    acme_directory: Option<Url>,
    #[arg(long, env = "REPLICADO_TLS_CERT", value_name = "FILE", requires = "tls_key")]
    tls_cert: Option<PathBuf>,
    #[arg(long, env = "REPLICADO_TLS_KEY", value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
    #[arg(long, env = "REPLICADO_TRUSTED_PROXY", value_name = "IP")]
    trusted_proxy: Option<IpAddr>,
    #[arg(long, env = "REPLICADO_ALLOW_PLAIN", value_parser = flag())]
    allow_plain: bool,
    #[arg(long, env = "REPLICADO_JOIN_CODE", value_name = "CODE", hide_env_values = true)]
    join_code: Option<String>,
    #[arg(long, env = "REPLICADO_NO_CHAT", value_parser = flag())]
    no_chat: bool,
    #[arg(long, env = "REPLICADO_LIMIT", value_name = "NAME=VALUE", value_delimiter = ',')]
    limit: Vec<String>,
    #[arg(long, env = "REPLICADO_NO_RATE_LIMIT", value_parser = flag())]
    no_rate_limit: bool,
}

/// Lets an environment variable say `1`, `yes` or `on` as well as `true`.
fn flag() -> clap::builder::BoolishValueParser {
    clap::builder::BoolishValueParser::new()
}

impl Hosting {
    fn certificate_order(&self) -> Result<Acme, protocol::words::Phrase> {
        let site = self.public_url.as_ref().filter(|url| url.scheme() == "https" && self.tls_cert.is_none());
        let host = site.and_then(Url::host).ok_or_else(|| protocol::phrase!(acme_needs_https))?.to_owned();
        if !self.acme_accept_terms {
            let lets_encrypt = "Let's Encrypt (https://letsencrypt.org/repository/)";
            let authority = self.acme_directory.as_ref().map_or(lets_encrypt, Url::as_str);
            return Err(protocol::phrase!(acme_needs_consent, authority = authority));
        }
        Ok(Acme { host, directory: self.acme_directory.clone() })
    }
}

impl TryFrom<Hosting> for Config {
    type Error = protocol::words::Phrase;

    fn try_from(hosting: Hosting) -> Result<Self, Self::Error> {
        let mut limits = Limits::default();
        hosting.limit.iter().try_for_each(|setting| limits.set(setting))?;
        if hosting.anywhere && hosting.public_url.is_some() {
            return Err(protocol::phrase!(anywhere_or_public_url));
        }
        if !hosting.relay.iter().all(|relay| matches!(relay.scheme(), "http" | "https")) {
            return Err(protocol::phrase!(bad_relay));
        }
        Ok(Self {
            acme: hosting.acme.then(|| hosting.certificate_order()).transpose()?,
            anywhere: hosting.anywhere,
            relays: hosting.relay,
            no_nearby: false,
            listen: hosting.listen.map_or(Listen::Everywhere, Listen::At),
            certificate: hosting.tls_cert.zip(hosting.tls_key),
            public_url: hosting.public_url.map(site_root).transpose()?,
            trusted_proxy: hosting.trusted_proxy.map(|ip| ip.to_canonical()),
            allow_plain: hosting.allow_plain,
            join_code: hosting.join_code.map_or_default(|code| Secret(code).into()),
            no_chat: hosting.no_chat,
            no_rate_limit: hosting.no_rate_limit,
            limits,
            is_dedicated: false,
        })
    }
}

fn site_root(mut url: Url) -> Result<Url, protocol::words::Phrase> {
    if !matches!(url.scheme(), "http" | "https") || url.query().is_some() || url.fragment().is_some() {
        return Err(protocol::phrase!(bad_public_url));
    }
    url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
    Ok(url)
}
