//! Work in the background, which ends when the server stops.

use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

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
