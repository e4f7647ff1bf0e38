//! Work in the background.

use protocol::phrase;
use protocol::wire::{Code, Refusal};
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

pub fn server_fault() -> Refusal {
    Code::Unavailable.because(phrase!(server_fault))
}

/// Does long work on a thread where it holds up no move.
pub async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(|_| server_fault())
}

/// Those that end when the server stops.
#[derive(Clone, Default)]
pub struct Tasks(CancellationToken);

impl Tasks {
    /// Runs `task` until it ends or the server stops.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) -> JoinHandle<Option<()>> {
        tokio::spawn(self.0.clone().run_until_cancelled_owned(task))
    }

    pub fn stop(&self) {
        self.0.cancel();
    }

    pub async fn stopped(&self) {
        self.0.cancelled().await;
    }

    pub fn are_stopped(&self) -> bool {
        self.0.is_cancelled()
    }
}
