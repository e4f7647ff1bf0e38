//! The one task that writes. It commits whatever is queued in one transaction, with no timer, so
//! a busy server pays for one fsync where an idle one would pay for hundreds.

use super::accounts::{self, Registration};
use super::chat::{self, LineRow};
use super::journal::{Journal, Lines};
use super::ranking::Ranking;
use super::rooms::{self, RoomRow};
use super::uptime::{PULSE, Uptime};
use super::{StoreError, standings};
use crate::model::PlayerId;
use crate::model::leaderboard::Update;
use crate::model::room::{Entry, RoomId};
use crate::settings::monitor;
use futures_util::future::BoxFuture;
use sqlx::{Connection, SqliteConnection};
use std::{collections::HashSet, sync::Arc, time::Duration};
use tokio::sync::{mpsc, oneshot};

/// The queue itself needs no bound: each connection and each room has at most one write in it.
const LARGEST_BATCH: usize = 1024;
/// A crash takes the uptime back by this much at most, which costs no player anything.
const BETWEEN_SAVES_OF_UPTIME: Duration = Duration::from_mins(5);

/// What is written often enough to share a transaction.
pub enum Write {
    Event(RoomId, Entry),
    Room(Box<RoomRow>),
    Register(Box<Registration>),
    Line(Box<LineRow>),
}

/// Whether the write was made. Only a registration can be turned away.
type Done = oneshot::Sender<Result<bool, StoreError>>;
type Loan = Box<dyn for<'a> FnOnce(&'a mut SqliteConnection) -> BoxFuture<'a, ()> + Send>;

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

fn stopped() -> StoreError {
    StoreError::Failed("the server is stopping".into())
}

impl Writer {
    pub fn start(
        database: SqliteConnection,
        journal: Arc<Journal>,
        ranking: Arc<Ranking>,
        uptime: Arc<Uptime>,
    ) -> Self {
        let (jobs, queue) = mpsc::unbounded_channel();
        let saved_uptime = uptime.now();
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
        self.jobs.send(Job::Write(write, done)).map_err(|_| stopped())?;
        answer.await.map_err(|_| stopped())?
    }

    /// Lends the writing connection between two batches, for a rare write.
    pub async fn lend<T: Send + 'static>(
        &self,
        work: impl for<'a> FnOnce(&'a mut SqliteConnection) -> BoxFuture<'a, Result<T, StoreError>>
        + Send
        + 'static,
    ) -> Result<T, StoreError> {
        let (done, answer) = oneshot::channel();
        let loan: Loan = Box::new(|database| Box::pin(async move { drop(done.send(work(database).await)) }));
        self.jobs.send(Job::Loan(loan)).map_err(|_| stopped())?;
        answer.await.map_err(|_| stopped())?
    }

    pub async fn close(&self) {
        let (done, closed) = oneshot::channel();
        if self.jobs.send(Job::Close(done)).is_ok() {
            let _ = closed.await;
        }
    }
}

/// The writes of one transaction, sorted so that each kind takes one statement.
#[derive(Default)]
struct Batch {
    lines: Lines,
    rooms: Vec<RoomRow>,
    registrations: Vec<Registration>,
    chat: Vec<LineRow>,
    /// With the player that each registration would create.
    waiting: Vec<(Done, Option<PlayerId>)>,
}

impl Batch {
    fn add(&mut self, write: Write, done: Done) {
        self.waiting.push((done, if let Write::Register(new) = &write { Some(new.id) } else { None }));
        match write {
            Write::Event(room, entry) => self.lines.push(room, entry),
            Write::Room(row) => {
                row.new_entries.iter().for_each(|entry| self.lines.push(row.id, entry));
                self.rooms.push(*row);
            }
            Write::Register(new) => self.registrations.push(*new),
            Write::Line(line) => self.chat.push(*line),
        }
    }
}

struct Task {
    database: SqliteConnection,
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
            let (mut batch, mut loans) = (Batch::default(), Vec::new());
            for job in jobs.drain(..) {
                match job {
                    Job::Write(write, done) => batch.add(write, done),
                    Job::Loan(loan) => loans.push(loan),
                    Job::Pulse => {}
                    Job::Close(done) => {
                        queue.close();
                        closing = Some(done);
                    }
                }
            }
            if batch.waiting.is_empty() {
                self.keep_time().await;
            } else {
                self.commit_and_answer(batch).await;
            }
            for loan in loans {
                loan(&mut self.database).await;
            }
            // A failure was logged, and loses nothing: the journal stays as it is.
            let _ = self.journal.fold_if_long(&mut self.database).await;
        }
        if self.uptime.now() > self.saved_uptime + PULSE {
            self.save_uptime().await;
        }
        let _ = self.database.close().await.map_err(StoreError::from);
        drop(closing);
    }

    async fn commit_and_answer(&mut self, batch: Batch) {
        let began = std::time::Instant::now();
        let registered = self.commit(&batch).await;
        metrics::histogram!(monitor::COMMIT_SECONDS).record(began.elapsed());
        self.note_write(registered.is_ok());
        for (done, player) in batch.waiting {
            let made = registered.as_ref().map(|registered| player.is_none_or(|id| registered.contains(&id)));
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
        let saved =
            sqlx::query(save).bind(self.saved_uptime.as_millis() as i64).execute(&mut self.database).await;
        // Only the first failure is logged and counted: this is tried every second.
        let is_saved = if self.is_failing { saved.is_ok() } else { saved.map_err(StoreError::from).is_ok() };
        self.note_write(is_saved);
    }

    fn note_write(&mut self, has_succeeded: bool) {
        self.is_failing = !has_succeeded;
        if has_succeeded { self.uptime.beat() } else { self.uptime.interrupt() }
    }

    /// Returns the players that were registered.
    async fn commit(&mut self, batch: &Batch) -> Result<HashSet<PlayerId>, StoreError> {
        let (mut registered, mut changed) = (HashSet::new(), Vec::new());
        if batch.rooms.is_empty() && batch.registrations.is_empty() && batch.chat.is_empty() {
            batch.lines.insert(&mut self.database).await?;
        } else {
            let mut transaction = self.database.begin_with("BEGIN IMMEDIATE").await?;
            batch.lines.insert(&mut transaction).await?;
            registered = accounts::register(&mut transaction, &batch.registrations).await?;
            rooms::save(&mut transaction, &batch.rooms).await?;
            chat::save(&mut transaction, &batch.chat).await?;
            let results: Vec<_> = batch.rooms.iter().filter_map(RoomRow::results).collect();
            changed = standings::count(&mut transaction, &results).await?;
            transaction.commit().await?;
        }
        self.journal.note(&batch.lines)?;
        batch.rooms.iter().filter(|row| row.end.is_some()).for_each(|row| self.journal.forget(row.id));
        let listed = batch.registrations.iter().filter(|new| registered.contains(&new.id));
        let listed = listed.map(|new| Update::List {
            player: new.id,
            alias: new.alias.clone(),
            is_program: new.is_program,
        });
        self.ranking.update(listed.chain(changed.into_iter().map(Update::Standing)));
        Ok(registered)
    }
}
