//! Following something live. A follower gets its state, and then gets it again when it changes.
//!
//! However many follow a topic, its state is read and encoded once, and at most once a period.

use super::Tasks;
use super::link::{Asker, Frame, Link};
use parking_lot::Mutex;
use protocol::wire::{Refusal, Reply};
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Weak};
use std::{hash::Hash, time::Duration};
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

/// The topics of one subject that somebody follows, each under a key.
pub struct Topics<K> {
    followed: Mutex<HashMap<K, Weak<Topic>>>,
    period: Duration,
    tasks: Tasks,
}

/// Where a topic's state comes from.
pub trait Source: Send + Sync + 'static {
    /// Changes whenever the state may have.
    fn changes(&self) -> watch::Receiver<()>;

    fn read(&self) -> impl Future<Output = Result<Reply, Refusal>> + Send;
}

#[derive(Default)]
struct Topic {
    /// Set by the first follower whose reading succeeds.
    state: tokio::sync::OnceCell<Mutex<State>>,
}

struct State {
    last: (Reply, Frame),
    /// Each with whether it hears only while it is signed in.
    followers: BTreeMap<u64, (Arc<Link>, bool)>,
    _pusher: AbortOnDropHandle<Option<()>>,
}

/// Dropping it stops the updates.
pub struct Subscription {
    topic: Arc<Topic>,
    place: u64,
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.topic.state.get().inspect(|state| _ = state.lock().followers.remove(&self.place));
    }
}

impl<K: Eq + Hash> Topics<K> {
    pub fn new(period: Duration, tasks: Tasks) -> Self {
        Self { followed: Mutex::default(), period, tasks }
    }

    /// Replies to `asker` with the topic's state, and sends each later one. If the topic
    /// `needs_account`, none is sent while the link is signed out.
    pub async fn follow(
        &self,
        key: K,
        source: impl Source,
        asker: Asker<'_>,
        needs_account: bool,
    ) -> Result<Subscription, Refusal> {
        let topic = self.topic(key);
        let start = async || {
            let changes = source.changes();
            let reply = source.read().await?;
            let last = (reply.clone(), Frame::of(&reply));
            let _pusher = AbortOnDropHandle::new(self.tasks.spawn(push(
                Arc::downgrade(&topic),
                source,
                changes,
                self.period,
            )));
            Ok::<_, Refusal>(Mutex::new(State { last, followers: BTreeMap::new(), _pusher }))
        };
        let mut state = topic.state.get_or_try_init(start).await?.lock();
        asker.reply_with_copy(&state.last.0, state.last.1.clone());
        let place = state.followers.last_key_value().map_or(0, |(last, _)| last + 1);
        state.followers.insert(place, (asker.link.clone(), needs_account));
        drop(state);
        Ok(Subscription { topic, place })
    }

    fn topic(&self, key: K) -> Arc<Topic> {
        let mut followed = self.followed.lock();
        followed.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            if followed.len() == followed.capacity() {
                followed.retain(|_, topic| topic.strong_count() > 0);
            }
            let topic = Arc::<Topic>::default();
            followed.insert(key, Arc::downgrade(&topic));
            topic
        })
    }
}

async fn push(topic: Weak<Topic>, source: impl Source, mut changes: watch::Receiver<()>, period: Duration) {
    while changes.changed().await.is_ok() {
        let reply = source.read().await;
        match (reply, topic.upgrade().as_ref().and_then(|topic| topic.state.get())) {
            (Ok(reply), Some(state)) => state.lock().renew(reply),
            // A failure was logged, and the next period tries again.
            _ => changes.mark_changed(),
        }
        tokio::time::sleep(period).await;
    }
}

impl State {
    fn renew(&mut self, reply: Reply) {
        if reply != self.last.0 {
            let frame = Frame::of(&reply);
            let may_hear =
                |(link, needs_account): &&(Arc<Link>, bool)| !needs_account || link.account().is_some();
            self.followers.values().filter(may_hear).for_each(|(link, _)| link.send(frame.clone()));
            self.last = (reply, frame);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::live::link::{Links, Outgoing};
    use std::task::{Context, Poll, Waker};
    use tokio::time::sleep;

    const PERIOD: Duration = Duration::from_secs(1);

    #[derive(Clone, Default)]
    struct Counter(Arc<Mutex<usize>>, watch::Sender<()>);

    impl Counter {
        fn set(&self, value: usize) {
            *self.0.lock() = value;
            self.1.send_replace(());
        }
    }

    impl Source for Counter {
        fn changes(&self) -> watch::Receiver<()> {
            self.1.subscribe()
        }

        async fn read(&self) -> Result<Reply, Refusal> {
            Ok(Reply::Guests { playing: *self.0.lock(), pending: Vec::new() })
        }
    }

    fn heard(link: &Link) -> Vec<u64> {
        let next = || match link.poll_outgoing(&Context::from_waker(Waker::noop())) {
            Poll::Ready(Outgoing::Frame(frame)) => {
                serde_json::from_slice::<serde_json::Value>(frame.json()).ok()
            }
            _ => None,
        };
        std::iter::from_fn(next).map(|reply| reply["playing"].as_u64().unwrap()).collect()
    }

    #[tokio::test(start_paused = true)]
    async fn a_burst_of_changes_is_sent_once_a_period_and_the_last_is_never_lost() {
        let (topics, counter) = (Topics::new(PERIOD, Tasks::default()), Counter::default());
        let link = &Links::default().open(true, 1 << 20);
        let subscription = topics.follow((), counter.clone(), Asker { link, id: None }, false).await.unwrap();

        for value in 1..=50 {
            counter.set(value);
            sleep(PERIOD / 100).await;
        }
        assert_eq!(heard(link), [0, 1]);
        sleep(PERIOD).await;
        assert_eq!(heard(link), [50]);

        counter.set(50);
        sleep(2 * PERIOD).await;
        drop(subscription);
        counter.set(51);
        sleep(2 * PERIOD).await;
        assert!(heard(link).is_empty());
        assert_eq!(counter.1.receiver_count(), 0);
    }
}
