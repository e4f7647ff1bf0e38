//! The one queue of searches, run off the async threads and shared fairly among players.

use crate::players::PlayerId;
use parking_lot::Mutex;
use protocol::phrase;
use protocol::wire::{Code, Refusal};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{collections::VecDeque, sync::Arc, time::Duration};
use tokio::sync::oneshot;

/// However long the queue, a search gets this much.
const SHORTEST: Duration = Duration::from_millis(5);

/// What a search is for. An earlier kind always goes first.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// A move of a bot that is short of time.
    HurriedMove,
    Move,
    Hint,
    Review,
}

/// Takes the number of searches that share its thread.
type Job = Box<dyn FnOnce(u32) + Send>;

pub struct Thinker {
    queue: Arc<Mutex<Queue>>,
    capacity: usize,
    most_threads: usize,
}

#[derive(Default)]
struct Queue {
    /// For each purpose, the players in the order they will be served, each with their searches.
    lanes: [VecDeque<(PlayerId, VecDeque<Job>)>; 4],
    waiting: usize,
    threads: usize,
}

impl Queue {
    fn push(&mut self, owner: PlayerId, purpose: Purpose, job: Job) {
        let lane = &mut self.lanes[purpose as usize];
        match lane.iter_mut().find(|(other, _)| *other == owner) {
            Some((_, jobs)) => jobs.push_back(job),
            None => lane.push_back((owner, VecDeque::from([job]))),
        }
        self.waiting += 1;
    }

    fn pop(&mut self) -> Option<Job> {
        let lane = self.lanes.iter_mut().find(|lane| !lane.is_empty())?;
        let (owner, mut jobs) = lane.pop_front()?;
        let job = jobs.pop_front();
        lane.extend((!jobs.is_empty()).then_some((owner, jobs)));
        self.waiting -= 1;
        job
    }
}

impl Thinker {
    pub fn new(capacity: usize) -> Self {
        // One core is left for moves between people.
        let most_threads = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1).max(1);
        Self { queue: Arc::default(), capacity, most_threads }
    }

    /// Runs `search` for `owner` with at most `time`, and less when others are waiting.
    /// Dropping the future takes it off the queue.
    pub async fn think<T: Send + 'static>(
        &self,
        owner: PlayerId,
        purpose: Purpose,
        time: Duration,
        search: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let busy = || Code::Unavailable.because(phrase!("engine_busy"));
        let (answer, answered) = oneshot::channel();
        let job = Box::new(move |sharing: u32| {
            if !answer.is_closed() {
                let _ = answer.send(search((time / sharing).max(SHORTEST)));
            }
        });
        {
            let mut queue = self.queue.lock();
            if queue.waiting >= self.capacity {
                return Err(busy());
            }
            queue.push(owner, purpose, job);
            if queue.threads < self.most_threads {
                queue.threads += 1;
                let queue = self.queue.clone();
                tokio::task::spawn_blocking(move || work(&queue));
            }
        }
        answered.await.map_err(|_| busy())
    }
}

fn work(queue: &Mutex<Queue>) {
    loop {
        let mut queue = queue.lock();
        let Some(job) = queue.pop() else {
            queue.threads -= 1;
            return;
        };
        let sharing = u32::try_from(1 + queue.waiting / queue.threads).unwrap_or(u32::MAX);
        drop(queue);
        // The asker hears of a panic through its dropped channel; the other searches go on.
        let _ = catch_unwind(AssertUnwindSafe(|| job(sharing)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_go_first_and_players_take_turns() {
        let (mut queue, order) = (Queue::default(), Arc::new(Mutex::new(String::new())));
        let asked = [
            (3, Purpose::Review, 'r'),
            (1, Purpose::Move, 'a'),
            (1, Purpose::Move, 'b'),
            (2, Purpose::Move, 'c'),
        ];
        for (owner, purpose, name) in asked {
            let order = order.clone();
            queue.push(owner, purpose, Box::new(move |_| order.lock().push(name)));
        }
        std::iter::from_fn(|| queue.pop()).for_each(|job| job(1));
        assert_eq!(*order.lock(), "acbr");
    }
}
