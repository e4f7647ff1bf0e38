//! Where the server's logs and metrics go.

use metrics_exporter_prometheus::PrometheusBuilder;
use protocol::{phrase, words::Phrase};
use std::io::{self, IsTerminal, Write, stderr};
use std::{net::SocketAddr, path::PathBuf};
use tracing_subscriber::EnvFilter;

const COMMIT_SECONDS: [f64; 7] = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0];
/// They log each failed probe. What the host needs to know of it comes with the invitation.
const QUIET: &str = "iroh=off,noq=off,netwatch=off";

fn filter(usual: &str) -> EnvFilter {
    let filter =
        EnvFilter::try_from_env("REPLICADO_LOG").unwrap_or_else(|_| format!("{usual},{QUIET}").into());
    // At trace level tungstenite logs whole messages, tokens included.
    filter.add_directive("tungstenite=info".parse().expect("a valid directive"))
}

pub fn log_to_standard_error(as_json: bool) {
    let logs = tracing_subscriber::fmt().with_env_filter(filter("warn,replicado_server=info"));
    let logs = logs.with_writer(stderr).log_internal_errors(false);
    if as_json { logs.json().init() } else { logs.with_ansi(stderr().is_terminal()).init() }
}

/// For a server that shares the terminal with a client. The file exists only once something is logged.
pub fn log_to_file(path: PathBuf) {
    let open = move || -> Box<dyn Write> {
        server::open_private(&path).map_or_else(|_| Box::new(io::sink()) as _, |file| Box::new(file) as _)
    };
    tracing_subscriber::fmt()
        .with_env_filter(filter("warn"))
        .with_writer(open)
        .with_ansi(false)
        .log_internal_errors(false)
        .init();
}

/// On an address of their own, so that they are not public with the site.
pub fn serve_metrics(address: SocketAddr) -> Result<(), Phrase> {
    let exporter = PrometheusBuilder::new().with_http_listener(address).set_buckets(&COMMIT_SECONDS);
    exporter
        .and_then(PrometheusBuilder::install)
        .map_err(|error| phrase!(metrics_failed, address = address, cause = error))
}
