//! The one queue of searches, run off the async threads and shared fairly among players.

use crate::players::PlayerId;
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
/// The hints, and the parts of reviews, that one player may have waiting.
const MOST_ADVICE_EACH: usize = 8;

/// What a search is for. A turn that nothing is waiting for goes to the earliest kind.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A move of a bot that is short of time. It waits for no other kind.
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
    /// The next place in [`ROTA`].
    turn: usize,
}

impl Queue {
    /// Returns whether there was room. Half of `capacity` is kept for moves.
    fn push(&mut self, owner: PlayerId, purpose: Purpose, job: Job, capacity: usize) -> bool {
        let lane = &mut self.lanes[purpose as usize];
        let own = lane.iter_mut().find(|(other, _)| *other == owner).map(|(_, jobs)| jobs);
        let is_full = match purpose {
            Purpose::HurriedMove | Purpose::Move => self.waiting >= capacity,
            Purpose::Hint | Purpose::Review => {
                2 * self.waiting >= capacity
                    || own.as_ref().is_some_and(|jobs| jobs.len() >= MOST_ADVICE_EACH)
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

    fn pop(&mut self) -> Option<Job> {
        self.pop_for(Purpose::HurriedMove).or_else(|| {
            let due = ROTA[self.turn];
            self.turn = (self.turn + 1) % ROTA.len();
            [due, Purpose::Move, Purpose::Hint, Purpose::Review].into_iter().find_map(|it| self.pop_for(it))
        })
    }

    fn pop_for(&mut self, purpose: Purpose) -> Option<Job> {
        let lane = &mut self.lanes[purpose as usize];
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
    /// If the future is dropped while it waits, the search is skipped.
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
                let _ = answer.send(search((time / sharing).max(SHORTEST.min(time))));
            }
        });
        {
            let mut queue = self.queue.lock();
            if !queue.push(owner, purpose, job, self.capacity) {
                return Err(busy());
            }
            // One thread more, so that no clock runs out behind another game's long search.
            if queue.threads < self.most_threads + usize::from(purpose == Purpose::HurriedMove) {
                queue.threads += 1;
                let (queue, most_threads) = (self.queue.clone(), self.most_threads);
                tokio::task::spawn_blocking(move || work(&queue, most_threads));
            }
        }
        answered.await.map_err(|_| busy())
    }
}

fn work(queue: &Mutex<Queue>, most_threads: usize) {
    loop {
        let mut queue = queue.lock();
        let is_extra = queue.threads > most_threads;
        let next = if is_extra { queue.pop_for(Purpose::HurriedMove) } else { queue.pop() };
        let Some(job) = next else {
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
    use futures_util::future::join_all;

    /// The order in which searches are served. Each is an owner, a purpose and a name.
    fn served(asked: impl IntoIterator<Item = (PlayerId, Purpose, char)>, capacity: usize) -> String {
        let (mut queue, order) = (Queue::default(), Arc::new(Mutex::new(String::new())));
        for (owner, purpose, name) in asked {
            let order = order.clone();
            queue.push(owner, purpose, Box::new(move |_| order.lock().push(name)), capacity);
        }
        std::iter::from_fn(|| queue.pop()).for_each(|job| job(1));
        order.lock().clone()
    }

    #[test]
    fn moves_go_first_and_players_take_turns() {
        let moves = [(1, 'a'), (1, 'b'), (2, 'c')].map(|(owner, name)| (owner, Purpose::Move, name));
        let others = [(3, Purpose::Review, 'r'), (4, Purpose::HurriedMove, '!')];
        assert_eq!(served(others.into_iter().chain(moves), 100), "!acbr");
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
    async fn a_hurried_move_passes_a_long_search_and_a_crowd_shortens_each() {
        let thinker = Thinker { most_threads: 1, ..Thinker::new(100) };
        let second = Duration::from_secs(1);
        let ((begin, begun), (finish, finished)) = (oneshot::channel(), oneshot::channel::<()>());
        let long = thinker.think(1, Purpose::Move, second, |_| (begin.send(()), finished.blocking_recv()));
        let others = async {
            begun.await.unwrap();
            let crowd =
                join_all((2..6).map(|owner| thinker.think(owner, Purpose::Move, second, |time| time)));
            let hurried = async {
                thinker.think(9, Purpose::HurriedMove, second, drop).await.unwrap();
                drop(finish);
            };
            tokio::join!(biased; crowd, hurried).0
        };
        assert_eq!(tokio::join!(long, others).1, [4, 3, 2, 1].map(|sharing| Ok(second / sharing)));
    }
}
