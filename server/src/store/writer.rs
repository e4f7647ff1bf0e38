//! The one task that writes. It commits whatever is queued in one transaction, with no timer, so
//! a busy server pays for one fsync where an idle one would pay for hundreds.

use super::accounts::{self, Registration};
use super::journal::{Journal, Lines};
use super::ranking::{Ranking, Update};
use super::rooms::{self, RoomRow};
use super::{StoreError, standings};
use crate::players::PlayerId;
use crate::room::{Entry, RoomId};
use futures_util::future::BoxFuture;
use sqlx::{Connection, SqliteConnection};
use std::{collections::HashSet, sync::Arc};
use tokio::sync::{mpsc, oneshot};

/// The queue itself needs no bound: each connection and each room has at most one write in it.
const LARGEST_BATCH: usize = 1024;

/// What is written often enough to share a transaction.
pub enum Write {
    Event(RoomId, Entry),
    Room(Box<RoomRow>),
    Register(Box<Registration>),
}

/// Whether the write was made. Only a registration can be turned away.
type Done = oneshot::Sender<Result<bool, StoreError>>;
type Loan = Box<dyn for<'a> FnOnce(&'a mut SqliteConnection, &'a Journal) -> BoxFuture<'a, ()> + Send>;

enum Job {
    Write(Write, Done),
    Loan(Loan),
    Close(oneshot::Sender<()>),
}

pub struct Writer {
    jobs: mpsc::UnboundedSender<Job>,
}

fn stopped() -> StoreError {
    StoreError::Failed("the server is stopping".into())
}

impl Writer {
    pub async fn start(mut database: SqliteConnection, ranking: Arc<Ranking>) -> Result<Self, StoreError> {
        let journal = Journal::recover(&mut database).await?;
        let (jobs, queue) = mpsc::unbounded_channel();
        tokio::spawn(Task { database, journal, ranking }.run(queue));
        Ok(Self { jobs })
    }

    /// Returns once `write` is on disk. Dropping the future does not take the write back.
    pub async fn write(&self, write: Write) -> Result<bool, StoreError> {
        let (done, answer) = oneshot::channel();
        self.jobs.send(Job::Write(write, done)).map_err(|_| stopped())?;
        answer.await.map_err(|_| stopped())?
    }

    /// Lends the writing connection between two batches: for rare writes, and for reads that must
    /// agree with the journal.
    pub async fn lend<T: Send + 'static>(
        &self,
        work: impl for<'a> FnOnce(&'a mut SqliteConnection, &'a Journal) -> BoxFuture<'a, Result<T, StoreError>>
        + Send
        + 'static,
    ) -> Result<T, StoreError> {
        let (done, answer) = oneshot::channel();
        let loan: Loan = Box::new(|database, journal| {
            Box::pin(async move { drop(done.send(work(database, journal).await)) })
        });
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
        }
    }
}

struct Task {
    database: SqliteConnection,
    journal: Journal,
    ranking: Arc<Ranking>,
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
                    Job::Close(done) => {
                        queue.close();
                        closing = Some(done);
                    }
                }
            }
            let began = std::time::Instant::now();
            let registered = self.commit(&batch).await;
            if !batch.waiting.is_empty() {
                metrics::histogram!("replicado_commit_seconds").record(began.elapsed());
            }
            for (done, player) in batch.waiting {
                let made =
                    registered.as_ref().map(|registered| player.is_none_or(|id| registered.contains(&id)));
                let _ = done.send(made.map_err(Clone::clone));
            }
            for loan in loans {
                loan(&mut self.database, &self.journal).await;
            }
            // A failure was logged, and loses nothing: the journal stays as it is.
            let _ = self.journal.fold_if_long(&mut self.database).await;
        }
        let _ = self.database.close().await.map_err(StoreError::from);
        drop(closing);
    }

    /// Returns the players that were registered.
    async fn commit(&mut self, batch: &Batch) -> Result<HashSet<PlayerId>, StoreError> {
        let (mut registered, mut updates) = (HashSet::new(), Vec::new());
        if batch.rooms.is_empty() && batch.registrations.is_empty() {
            batch.lines.insert(&mut self.database).await?;
        } else {
            let mut transaction = self.database.begin_with("BEGIN IMMEDIATE").await?;
            batch.lines.insert(&mut transaction).await?;
            registered = accounts::register(&mut transaction, &batch.registrations).await?;
            rooms::save(&mut transaction, &batch.rooms).await?;
            updates = standings::count(&mut transaction, &batch.rooms).await?;
            transaction.commit().await?;
        }
        self.journal.note(&batch.lines)?;
        batch.rooms.iter().filter(|row| row.end.is_some()).for_each(|row| self.journal.forget(row.id));
        let listed = batch.registrations.iter().filter(|new| registered.contains(&new.id));
        self.ranking.update(listed.map(|new| Update::List(new.id, new.alias.clone())).chain(updates));
        Ok(registered)
    }
}
