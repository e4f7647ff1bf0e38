//! The names of the server's metrics. `docs/hosting.md` says what each counts.

use protocol::game::GameKind;

pub const CONNECTIONS: &str = "replicado_connections";
pub const MOVES: &str = "replicado_moves_total";
pub const GAMES: &str = "replicado_games_total";
pub const REFUSALS: &str = "replicado_refusals_total";
pub const COMMIT_SECONDS: &str = "replicado_commit_seconds";
pub const STORAGE_ERRORS: &str = "replicado_storage_errors_total";

/// Shows every metric at zero. An alert on a rise would miss a counter that first appears at 1.
pub fn start_at_zero() {
    metrics::gauge!(CONNECTIONS).increment(0);
    metrics::counter!(MOVES).increment(0);
    metrics::counter!(STORAGE_ERRORS).increment(0);
    for reason in ["storage_failed", "server_fault", "engine_busy"] {
        metrics::counter!(REFUSALS, "reason" => reason).increment(0);
    }
    for game in GameKind::ALL {
        metrics::counter!(GAMES, "game" => game.traits().name).increment(0);
    }
    let _ = metrics::histogram!(COMMIT_SECONDS);
}
