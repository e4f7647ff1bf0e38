//! The one task that writes. It commits whatever is queued in one transaction, with no timer, so
//! a busy server pays for one fsync where an idle one would pay for hundreds.
//!
//! SQLite works on another thread, and a whole batch goes there and back once. The answers are sent
//! from the task, since each wake-up from another thread would cost a system call.

use super::batch::{Batch, Write};
use super::uptime::{PULSE, Uptime};
use super::{StoreError, blocking, journal::Journal, ranking::Ranking};
use crate::model::{PlayerId, room::millis};
use crate::settings::monitor;
use parking_lot::Mutex;
use rusqlite::Connection;
use std::{sync::Arc, time::Duration};
use tokio::sync::{mpsc, oneshot};

/// The queue itself needs no bound: each connection and each room has at most one write in it.
const LARGEST_BATCH: usize = 1024;
/// A crash takes the uptime back by this much at most, which costs no player anything.
const BETWEEN_SAVES_OF_UPTIME: Duration = Duration::from_mins(5);

/// Whether the write was made. Only a registration can be turned away.
type Done = oneshot::Sender<Result<bool, StoreError>>;
type Loan = Box<dyn FnOnce(&Connection) -> Result<(), StoreError> + Send>;

enum Job {
    Write(Write, Done),
    Loan(Loan),
    /// Only makes the writer go round.
    Pulse,
    Close(oneshot::Sender<()>),
}

pub struct Writer {
    jobs: mpsc::UnboundedSender<Job>,
}

impl Writer {
    pub fn start(
        database: Connection,
        journal: Arc<Journal>,
        ranking: Arc<Ranking>,
        uptime: Arc<Uptime>,
    ) -> Self {
        let (jobs, queue) = mpsc::unbounded_channel();
        let (database, saved_uptime) = (Arc::new(Mutex::new(database)), uptime.now());
        tokio::spawn(Task { database, journal, ranking, uptime, saved_uptime, is_failing: false }.run(queue));
        let pulses = jobs.downgrade();
        tokio::spawn(async move {
            while pulses.upgrade().is_some_and(|jobs| jobs.send(Job::Pulse).is_ok()) {
                tokio::time::sleep(PULSE).await;
            }
        });
        Self { jobs }
    }

    /// Returns once `write` is on disk. Dropping the future does not take the write back.
    pub async fn write(&self, write: Write) -> Result<bool, StoreError> {
        let (done, answer) = oneshot::channel();
        self.jobs.send(Job::Write(write, done)).map_err(|_| StoreError::stopping())?;
        answer.await.map_err(|_| StoreError::stopping())?
    }

    /// Lends the writing connection between two batches, for a rare write.
    pub async fn lend<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (done, answer) = oneshot::channel();
        let loan = Job::Loan(Box::new(|database| {
            let _ = done.send(work(database));
            Ok(())
        }));
        self.jobs.send(loan).map_err(|_| StoreError::stopping())?;
        answer.await.map_err(|_| StoreError::stopping())?
    }

    pub async fn close(&self) {
        let (done, closed) = oneshot::channel();
        if self.jobs.send(Job::Close(done)).is_ok() {
            let _ = closed.await;
        }
    }
}

struct Task {
    database: Arc<Mutex<Connection>>,
    journal: Arc<Journal>,
    ranking: Arc<Ranking>,
    uptime: Arc<Uptime>,
    saved_uptime: Duration,
    /// Whether the last write failed.
    is_failing: bool,
}

/// Lets the requests that have already arrived join the batch, since a commit costs as much as many
/// moves. It never waits for one that has not.
async fn gather(queue: &mut mpsc::UnboundedReceiver<Job>, jobs: &mut Vec<Job>) {
    while jobs.len() < LARGEST_BATCH {
        tokio::task::yield_now().await;
        if queue.is_empty() {
            break;
        }
        queue.recv_many(jobs, LARGEST_BATCH - jobs.len()).await;
    }
}

impl Task {
    async fn run(mut self, mut queue: mpsc::UnboundedReceiver<Job>) {
        let (mut jobs, mut closing) = (Vec::new(), None);
        while queue.recv_many(&mut jobs, LARGEST_BATCH).await > 0 {
            gather(&mut queue, &mut jobs).await;
            let (mut batch, mut waiting, mut loans) =
                (Batch::default(), Vec::with_capacity(jobs.len()), Vec::new());
            for job in jobs.drain(..) {
                match job {
                    Job::Write(write, done) => {
                        waiting.push((
                            done,
                            if let Write::Register(new) = &write { Some(new.id) } else { None },
                        ));
                        batch.add(write);
                    }
                    Job::Loan(loan) => loans.push(loan),
                    Job::Pulse => {}
                    Job::Close(done) => {
                        queue.close();
                        closing = Some(done);
                    }
                }
            }
            if waiting.is_empty() {
                self.keep_time().await;
            } else {
                self.commit_and_answer(batch, waiting).await;
            }
            for loan in loans {
                // It answers for itself.
                let _ = self.with_database(loan).await;
            }
            if self.journal.is_long() {
                let journal = self.journal.clone();
                // A failure was logged, and loses nothing: the journal stays as it is.
                let _ = self.with_database(move |database| journal.fold(database)).await;
            }
        }
        if self.uptime.now() > self.saved_uptime + PULSE {
            self.save_uptime().await;
        }
        // Closing the connection writes the log into the database.
        let _ = tokio::task::spawn_blocking(|| drop(self)).await;
        drop(closing);
    }

    async fn with_database<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let database = self.database.clone();
        blocking(move || work(&database.lock())).await
    }

    /// `waiting` has the player that each registration would create.
    async fn commit_and_answer(&mut self, batch: Batch, waiting: Vec<(Done, Option<PlayerId>)>) {
        let (began, journal, ranking) =
            (std::time::Instant::now(), self.journal.clone(), self.ranking.clone());
        let turned_away =
            self.with_database(move |database| batch.commit(database, &journal, &ranking)).await;
        metrics::histogram!(monitor::COMMIT_SECONDS).record(began.elapsed());
        self.note_write(turned_away.is_ok());
        for (done, player) in waiting {
            let made =
                turned_away.as_ref().map(|turned_away| player.is_none_or(|id| !turned_away.contains(&id)));
            let _ = done.send(made.map_err(Clone::clone));
        }
        if self.is_uptime_due() {
            self.save_uptime().await;
        }
    }

    /// With nothing else to write, saving the uptime also finds out whether a failing disk is back.
    async fn keep_time(&mut self) {
        if self.is_failing || self.is_uptime_due() { self.save_uptime().await } else { self.uptime.beat() }
    }

    fn is_uptime_due(&self) -> bool {
        self.uptime.now() > self.saved_uptime + BETWEEN_SAVES_OF_UPTIME
    }

    async fn save_uptime(&mut self) {
        // SQLite skips a write that changes nothing, which would prove nothing about the disk.
        let save = "UPDATE counters SET value = max(value + 1, ?) WHERE name = 'uptime'";
        self.saved_uptime = self.uptime.now();
        let (uptime, was_failing) = (millis(self.saved_uptime), self.is_failing);
        let saving = self.with_database(move |database| match database.execute(save, [uptime]) {
            // Only the first failure is logged and counted: this is tried every second.
            Err(error) if !was_failing => Err(error.into()),
            saved => Ok(saved.is_ok()),
        });
        let is_saved = saving.await.unwrap_or(false);
        self.note_write(is_saved);
    }

    fn note_write(&mut self, has_succeeded: bool) {
        self.is_failing = !has_succeeded;
        if has_succeeded { self.uptime.beat() } else { self.uptime.interrupt() }
    }
}
