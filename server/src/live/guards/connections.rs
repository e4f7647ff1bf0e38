//! Counts the open connections, in all and by where they come from.

use super::{Source, rate::retry_in};
use crate::settings::Config;
use parking_lot::Mutex;
use protocol::{phrase, wire::Refusal};
use std::collections::hash_map::{Entry, HashMap};
use std::{sync::Arc, time::Duration};

/// Nobody knows when a connection will close; this is only advice.
const RETRY_WHEN_FULL: Duration = Duration::from_secs(30);
/// Open files kept for the database, and for telling the connections past the limit that they are.
const SPARE_FILES: usize = 320;

/// Raises the limit on open files as far as the system allows, and returns the part left for sockets.
fn sockets_allowed() -> usize {
    let files = rlimit::increase_nofile_limit(u64::MAX).ok().and_then(|files| files.try_into().ok());
    files.map_or(usize::MAX, |files: usize| files - SPARE_FILES.min(files / 2))
}

pub struct Connections {
    open: Arc<Mutex<Open>>,
    most_open: usize,
    most_per_source: usize,
    kept_for_host: usize,
}

#[derive(Default)]
struct Open {
    total: usize,
    by_source: HashMap<Source, usize>,
}

impl Connections {
    pub fn new(config: &Config) -> Self {
        let limits = &config.limits;
        Self {
            open: Arc::default(),
            most_open: limits.connections.count().min(sockets_allowed()),
            most_per_source: if config.no_rate_limit {
                usize::MAX
            } else {
                limits.connections_per_address.count()
            },
            kept_for_host: limits.own_connections.count(),
        }
    }

    /// Counts one more connection, whose source may not be known yet.
    pub fn admit(&self) -> Result<Permit, Refusal> {
        self.admit_up_to(self.most_open)
    }

    /// Counts a connection of the host's, who must get in when others have filled the server.
    pub fn admit_own(&self) -> Result<Permit, Refusal> {
        self.admit_up_to(self.most_open.saturating_add(self.kept_for_host))
    }

    fn admit_up_to(&self, most: usize) -> Result<Permit, Refusal> {
        let mut open = self.open.lock();
        if open.total >= most {
            return Err(retry_in(RETRY_WHEN_FULL, |seconds| phrase!(server_full, seconds = seconds)));
        }
        open.total += 1;
        Ok(Permit { open: self.open.clone(), source: None })
    }

    /// Counts `permit` against its source too, unless it already is.
    pub fn attribute(&self, mut permit: Permit, source: Source) -> Result<Permit, Refusal> {
        if permit.source.is_none() {
            let mut open = self.open.lock();
            let count = open.by_source.entry(source).or_default();
            if *count >= self.most_per_source {
                return Err(retry_in(RETRY_WHEN_FULL, |seconds| {
                    phrase!(too_many_connections, seconds = seconds)
                }));
            }
            *count += 1;
            permit.source = Some(source);
        }
        Ok(permit)
    }
}

/// One open connection. Dropping it makes room for another.
pub struct Permit {
    open: Arc<Mutex<Open>>,
    source: Option<Source>,
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut open = self.open.lock();
        open.total -= 1;
        if let Some(Entry::Occupied(mut count)) = self.source.map(|source| open.by_source.entry(source)) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
