//! An allowance that refills evenly. Unlike those of the usual crates, what was taken can be given
//! back, which is how only failures are charged even when many attempts run at once.

use crate::settings::limits::Limit;
use parking_lot::Mutex;
use protocol::wire::{Code, Refusal};
use protocol::words::Phrase;
use std::{collections::HashMap, hash::Hash, time::Duration};
use tokio::time::Instant;

const BURST_SECONDS: u32 = 4;

/// Words a refusal, given the seconds to wait.
pub type Wording = fn(u64) -> Phrase;

/// A refusal that says when to try again.
pub fn retry_in(wait: Duration, why: Wording) -> Refusal {
    let seconds = wait.as_secs() + u64::from(wait.subsec_nanos() > 0);
    Refusal { retry_after: Some(seconds), ..Code::RateLimited.because(why(seconds)) }
}

#[derive(Clone, Copy)]
pub struct Allowance {
    /// How long one use takes to come back, and how long all of them do.
    each: Duration,
    whole: Duration,
}

impl Allowance {
    /// `limit` in each `period`, all of which may come at once.
    pub fn per(period: Duration, limit: Limit) -> Self {
        Self { each: period / limit.0.get(), whole: period }
    }

    pub fn per_second(limit: Limit) -> Self {
        let second = Duration::from_secs(1);
        Self { whole: BURST_SECONDS * second, ..Self::per(second, limit) }
    }

    /// Uses one, or returns how long to wait. `refilled` is when all that was used is back.
    pub fn take(self, refilled: &mut Instant) -> Result<(), Duration> {
        let now = Instant::now();
        let later = now.max(*refilled) + self.each;
        let wait = (later - now).saturating_sub(self.whole);
        wait.is_zero().ok_or(wait).map(|()| *refilled = later)
    }
}

/// An allowance for each key.
pub struct Rate<K> {
    /// `None` if rates are lifted.
    allowance: Option<Allowance>,
    refilled: Mutex<HashMap<K, Instant>>,
    wording: Wording,
}

impl<K: Hash + Eq + Clone> Rate<K> {
    pub fn new(allowance: Option<Allowance>, wording: Wording) -> Self {
        Self { allowance, refilled: Mutex::default(), wording }
    }

    pub fn take(&self, key: &K) -> Result<(), Refusal> {
        let Some(allowance) = self.allowance else { return Ok(()) };
        let taken = allowance.take(self.refilled.lock().entry(key.clone()).or_insert_with(Instant::now));
        taken.map_err(|wait| retry_in(wait, self.wording))
    }

    pub fn give_back(&self, key: &K) {
        if let (Some(allowance), Some(refilled)) = (self.allowance, self.refilled.lock().get_mut(key)) {
            *refilled = refilled.checked_sub(allowance.each).unwrap_or(*refilled);
        }
    }

    /// Takes one for now. It is given back unless the deposit is forfeited.
    pub fn deposit(&self, key: K) -> Result<Deposit<'_, K>, Refusal> {
        self.take(&key).map(|()| Deposit { rate: self, key: Some(key) })
    }

    pub fn forget_old(&self) {
        let (mut refilled, now) = (self.refilled.lock(), Instant::now());
        refilled.retain(|_, refilled| *refilled > now);
        refilled.shrink_to_fit();
    }
}

#[must_use]
pub struct Deposit<'a, K: Hash + Eq + Clone> {
    rate: &'a Rate<K>,
    key: Option<K>,
}

impl<K: Hash + Eq + Clone> Deposit<'_, K> {
    pub fn forfeit(mut self) {
        self.key = None;
    }
}

impl<K: Hash + Eq + Clone> Drop for Deposit<'_, K> {
    fn drop(&mut self) {
        self.key.iter().for_each(|key| self.rate.give_back(key));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use protocol::phrase;

    fn two_a_minute() -> Rate<char> {
        let allowance = Allowance::per(Duration::from_mins(1), Limit(2.try_into().unwrap()));
        Rate::new(Some(allowance), |seconds| phrase!(too_much_chat, seconds = seconds))
    }

    #[tokio::test(start_paused = true)]
    async fn an_allowance_is_for_one_key_and_refills_evenly() {
        let rate = two_a_minute();
        let waits =
            |keys: &str| -> Vec<_> { keys.chars().map(|key| rate.take(&key).err()?.retry_after).collect() };
        assert_eq!(waits("aaab"), [None, None, Some(30), None]);
        tokio::time::advance(Duration::from_secs(40)).await;
        assert_eq!(waits("aa"), [None, Some(20)]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_deposit_counts_while_it_is_held_and_afterwards_only_if_forfeited() {
        let rate = two_a_minute();
        let [first, second] = ['a'; 2].map(|key| rate.deposit(key).unwrap());
        assert!(rate.deposit('a').is_err());
        first.forfeit();
        drop(second);
        assert_eq!([rate.take(&'a').is_ok(), rate.take(&'a').is_ok()], [true, false]);
    }
}
