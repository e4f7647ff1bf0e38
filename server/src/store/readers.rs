//! The few connections that read. They never wait for the writer.

use super::{StoreError, blocking, open};
use parking_lot::Mutex;
use rusqlite::{Connection, OpenFlags};
use std::{path::PathBuf, sync::Arc};
use tokio::sync::Semaphore;

const CONNECTIONS: u32 = 4;

pub struct Readers {
    turns: Arc<Semaphore>,
    pool: Arc<Pool>,
}

struct Pool {
    path: PathBuf,
    /// Each was opened when it was first needed.
    idle: Mutex<Vec<Connection>>,
}

impl Readers {
    pub fn new(path: PathBuf) -> Self {
        let turns = Arc::new(Semaphore::new(CONNECTIONS as usize));
        Self { turns, pool: Arc::new(Pool { path, idle: Mutex::default() }) }
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let turn = self.turns.clone().acquire_owned().await.map_err(|_| StoreError::stopping())?;
        let pool = self.pool.clone();
        blocking(move || {
            let idle = pool.idle.lock().pop();
            let database = idle.map_or_else(|| open(&pool.path, OpenFlags::SQLITE_OPEN_READ_ONLY), Ok)?;
            let outcome = work(&database);
            pool.idle.lock().push(database);
            drop(turn);
            outcome
        })
        .await
    }

    /// Waits for the reads under way. Later ones fail.
    pub async fn close(&self) {
        let _all = self.turns.acquire_many(CONNECTIONS).await;
        self.turns.close();
        self.pool.idle.lock().clear();
    }
}
