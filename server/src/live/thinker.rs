//! The one queue of searches, run off the async threads and shared fairly among players.

use crate::model::PlayerId;
use parking_lot::Mutex;
use protocol::phrase;
use protocol::wire::{Code, Refusal};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{collections::VecDeque, sync::Arc, time::Duration};
use tokio::sync::oneshot;

/// However long the queue, a search is not cut below this.
const SHORTEST: Duration = Duration::from_millis(5);
/// Which purpose each turn is for. A few bot games keep a thread busy for good, so hints and
/// reviews would never be served if they had no turns of their own.
const ROTA: [Purpose; 6] = {
    use Purpose::{Hint, Move, Review};
    [Move, Move, Hint, Move, Move, Review]
};

/// What a search is for. A turn that nothing is waiting for goes to the earliest kind.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Move,
    Hint,
    Review,
}

/// Takes the number of searches that share its thread.
type Job = Box<dyn FnOnce(u32) + Send>;

/// A search, and how many had been served when it came.
type Queued = (Job, usize);

pub struct Thinker {
    queue: Arc<Mutex<Queue>>,
    capacity: Capacity,
    most_threads: usize,
}

#[derive(Clone, Copy)]
pub struct Capacity {
    pub searches: usize,
    /// The hints, and the parts of reviews, that one player may have waiting.
    pub advice_each: usize,
}

#[derive(Default)]
struct Queue {
    /// For each purpose, the players in the order they will be served, each with their searches.
    lanes: [VecDeque<(PlayerId, VecDeque<Queued>)>; 3],
    waiting: usize,
    served: usize,
    threads: usize,
    /// The next place in [`ROTA`].
    turn: usize,
}

impl Queue {
    /// Returns whether there was room. Half of `capacity` is kept for moves.
    fn push(&mut self, owner: PlayerId, purpose: Purpose, job: Job, capacity: Capacity) -> bool {
        let job = (job, self.served);
        let lane = &mut self.lanes[purpose as usize];
        let own = lane.iter_mut().find(|(other, _)| *other == owner).map(|(_, jobs)| jobs);
        let is_full = match purpose {
            Purpose::Move => self.waiting >= capacity.searches,
            Purpose::Hint | Purpose::Review => {
                2 * self.waiting >= capacity.searches
                    || own.as_ref().is_some_and(|jobs| jobs.len() >= capacity.advice_each)
            }
        };
        if !is_full {
            match own {
                Some(jobs) => jobs.push_back(job),
                None => lane.push_back((owner, VecDeque::from([job]))),
            }
            self.waiting += 1;
        }
        !is_full
    }

    /// The next search, and how many share its wait: those served since it came, and those behind it.
    /// Dividing its time among them keeps every wait under about one whole search.
    fn pop(&mut self) -> Option<(Job, usize)> {
        let due = ROTA[self.turn];
        self.turn = (self.turn + 1) % ROTA.len();
        let (job, served_before) = [due, Purpose::Move, Purpose::Hint, Purpose::Review]
            .into_iter()
            .find_map(|it| self.pop_for(it))?;
        let sharing = self.served - served_before + self.waiting;
        (self.served, self.waiting) = (self.served + 1, self.waiting - 1);
        Some((job, sharing))
    }

    fn pop_for(&mut self, purpose: Purpose) -> Option<Queued> {
        let lane = &mut self.lanes[purpose as usize];
        let (owner, mut jobs) = lane.pop_front()?;
        let job = jobs.pop_front();
        lane.extend((!jobs.is_empty()).then_some((owner, jobs)));
        job
    }
}

impl Thinker {
    pub fn new(capacity: Capacity) -> Self {
        // One core is left for moves between people.
        let most_threads = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1).max(1);
        Self { queue: Arc::default(), capacity, most_threads }
    }

    /// Runs `search` for `owner` with at most `time`, and less when others are waiting.
    /// If the future is dropped while it waits, the search is skipped.
    pub async fn think<T: Send + 'static>(
        &self,
        owner: PlayerId,
        purpose: Purpose,
        time: Duration,
        search: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let busy = || Code::Unavailable.because(phrase!(engine_busy));
        let (answer, answered) = oneshot::channel();
        let job = Box::new(move |sharing: u32| {
            if !answer.is_closed() {
                let _ = answer.send(search((time / sharing).max(SHORTEST.min(time))));
            }
        });
        {
            let mut queue = self.queue.lock();
            if !queue.push(owner, purpose, job, self.capacity) {
                return Err(busy());
            }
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
        let Some((job, sharing)) = queue.pop() else {
            queue.threads -= 1;
            return;
        };
        let sharing = u32::try_from(sharing.div_ceil(queue.threads)).unwrap_or(u32::MAX);
        drop(queue);
        // The asker hears of a panic through its dropped channel; the other searches go on.
        let _ = catch_unwind(AssertUnwindSafe(|| job(sharing)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use futures_util::future::join_all;

    /// The order in which searches are served. Each is an owner, a purpose and a name.
    fn served(asked: impl IntoIterator<Item = (PlayerId, Purpose, char)>, searches: usize) -> String {
        let capacity = Capacity { searches, advice_each: 8 };
        let (mut queue, order) = (Queue::default(), Arc::new(Mutex::new(String::new())));
        for (owner, purpose, name) in asked {
            let order = order.clone();
            queue.push(owner, purpose, Box::new(move |_| order.lock().push(name)), capacity);
        }
        std::iter::from_fn(|| queue.pop()).for_each(|(job, _)| job(1));
        order.lock().clone()
    }

    #[test]
    fn moves_go_first_and_players_take_turns() {
        let moves = [(1, 'a'), (1, 'b'), (2, 'c')].map(|(owner, name)| (owner, Purpose::Move, name));
        assert_eq!(served([(3, Purpose::Review, 'r')].into_iter().chain(moves), 100), "acbr");
    }

    #[test]
    fn hints_and_reviews_are_not_starved_by_moves() {
        let advice = [(2, Purpose::Review, 'r'), (2, Purpose::Hint, 'h')];
        assert_eq!(served([(1, Purpose::Move, '.'); 6].into_iter().chain(advice), 100), "..h..r..");
    }

    #[test]
    fn advice_cannot_fill_the_queue() {
        let greedy = [(1, Purpose::Hint, 'g'); 50].into_iter().chain([(2, Purpose::Hint, 'h')]);
        assert_eq!(served(greedy, 100), "ghggggggg");
        let crowd = (1..9).map(|owner| (owner, Purpose::Hint, 'h'));
        assert_eq!(served(crowd.chain([(9, Purpose::Move, '.'); 8]), 4), "..hh");
    }

    #[tokio::test]
    async fn those_who_waited_together_share_the_time_of_one_search() {
        let thinker = Thinker { most_threads: 1, ..Thinker::new(Capacity { searches: 100, advice_each: 8 }) };
        let second = Duration::from_secs(1);
        let ((begin, begun), (finish, finished)) = (oneshot::channel(), oneshot::channel::<()>());
        let long = thinker.think(1, Purpose::Move, second, |_| (begin.send(()), finished.blocking_recv()));
        let others = async {
            begun.await.unwrap();
            let crowd =
                join_all((2..6).map(|owner| thinker.think(owner, Purpose::Move, second, |time| time)));
            tokio::join!(biased; crowd, async { drop(finish) }).0
        };
        assert_eq!(tokio::join!(long, others).1, vec![Ok(second / 4); 4]);
    }
}
