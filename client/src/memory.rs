//! `accounts.json`: the servers that this machine trusts and its accounts on each, for its owner alone.

use crate::accounts::{Accounts, Change};
use crate::net::{Address, Connection, Destination, Dialer, Local, Trust};
use protocol::wire::{News, Reply, Request, Secret};
use protocol::{phrase, words::Phrase};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

const FORMAT: u32 = 1;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Contents {
    format: u32,
    /// The link to the last server on another machine.
    last: Option<String>,
    /// By `host:port`.
    hosts: BTreeMap<String, Trust>,
    /// By [`Trust::identity`].
    servers: BTreeMap<String, Accounts>,
}

#[derive(Clone, Debug)]
pub struct Memory {
    folder: PathBuf,
    is_read_only: bool,
}

/// A first connection to a server.
pub struct Arrival {
    pub connection: Connection,
    pub address: Address,
    pub local: Option<Local>,
}

impl From<(Connection, Option<Local>)> for Arrival {
    fn from((connection, local): (Connection, Option<Local>)) -> Self {
        Self { address: connection.address.clone(), connection, local }
    }
}

impl Memory {
    /// With `is_read_only`, pinned keys are still checked, but no account is offered and nothing is written.
    pub fn new(folder: &Path, is_read_only: bool) -> Self {
        Self { folder: folder.to_owned(), is_read_only }
    }

    fn path(&self) -> PathBuf {
        self.folder.join("accounts.json")
    }

    fn read(&self) -> Result<Contents, Phrase> {
        let path = self.path();
        let unreadable = |cause: &dyn std::fmt::Display| {
            phrase!(accounts_unreadable, path = path.display(), cause = cause)
        };
        let contents: Contents = match fs::read(&path) {
            Ok(json) => serde_json::from_slice(&json).map_err(|error| unreadable(&error))?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Contents::default(),
            Err(error) => return Err(unreadable(&error)),
        };
        if contents.format > FORMAT {
            Err(phrase!(accounts_newer, path = path.display()))
        } else {
            Ok(contents)
        }
    }

    /// Changes the file in one step, under a lock, and returns once that is on disk.
    fn change<T>(&self, change: impl FnOnce(&mut Contents) -> T) -> Result<T, Phrase> {
        if self.is_read_only {
            return Ok(change(&mut Contents::default()));
        }
        let unwritable =
            |error: io::Error| phrase!(unwritable_folder, path = self.folder.display(), cause = error);
        let _lock = self.lock().map_err(unwritable)?;
        let mut contents = Contents { format: FORMAT, ..self.read()? };
        let before = serde_json::to_vec_pretty(&contents).ok();
        let outcome = change(&mut contents);
        let after = serde_json::to_vec_pretty(&contents).expect("the contents are plain data");
        if before.as_ref() != Some(&after) {
            self.write(&after).map_err(unwritable)?;
        }
        Ok(outcome)
    }

    fn lock(&self) -> io::Result<File> {
        let (mut folders, mut options) = (DirBuilder::new(), File::options());
        #[cfg(unix)]
        {
            std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        folders.recursive(true).create(&self.folder)?;
        let lock = options.create(true).append(true).read(true).open(self.folder.join("accounts.lock"))?;
        lock.lock().map(|()| lock)
    }

    fn write(&self, json: &[u8]) -> io::Result<()> {
        // A temporary file is readable by its owner alone.
        let mut draft = NamedTempFile::new_in(&self.folder)?;
        draft.write_all(json)?;
        draft.as_file().sync_all()?;
        draft.persist(self.path())?;
        #[cfg(unix)]
        File::open(&self.folder)?.sync_all()?;
        Ok(())
    }

    /// Connects to a server, checking its key against the one pinned, and pins it if it is new.
    pub async fn connect(&self, dialer: &Dialer) -> Result<Arrival, Phrase> {
        let Destination::Remote(address) = &dialer.destination else {
            return Ok(dialer.dial(None, None).await?.into());
        };
        let known = self.read()?.hosts.get(&address.endpoint()).copied();
        let arrival = Arrival::from(dialer.dial(known, None).await?);
        let Connection { trust, endorser, address, .. } = &arrival.connection;
        // The address beside a tunnel is of another home, and may be another server's in this one.
        if *trust != Trust::Plain && address.ticket.tunnel.is_none() {
            self.change(|contents| {
                let pinned = contents.hosts.entry(address.endpoint()).or_insert(*trust);
                if *pinned != Trust::Verified {
                    *pinned = *trust;
                }
                if let Some(earlier) =
                    endorser.and_then(|key| contents.servers.get(&key.to_string())).cloned()
                {
                    contents.servers.entry(trust.identity(address)).or_insert(earlier);
                }
            })?;
        }
        Ok(arrival)
    }

    /// Whether accounts on the server reached are offered and saved.
    pub(crate) fn remembers(&self, arrival: &Arrival) -> bool {
        !self.is_read_only && !arrival.connection.is_shared
    }

    /// The accounts on the server reached, and the last server elsewhere, which this one may now be.
    pub(crate) fn settle(&self, arrival: &Arrival) -> Result<(Accounts, Option<Address>), Phrase> {
        self.change(|contents| {
            if arrival.local.is_none() {
                contents.last =
                    Some(arrival.address.invitation(arrival.connection.trust.fingerprint()).link(None));
            }
            let accounts = contents.servers.get(&arrival.connection.trust.identity(&arrival.address));
            (
                accounts.filter(|_| self.remembers(arrival)).cloned().unwrap_or_default(),
                contents.last.as_deref().and_then(|site| site.parse().ok()),
            )
        })
    }

    /// The accounts on a server as they are on disk now, if they are kept and can be read.
    pub(crate) fn accounts(&self, identity: &str) -> Option<Accounts> {
        self.read().ok().filter(|_| !self.is_read_only)?.servers.remove(identity)
    }

    /// The token of the player last used on the server reached.
    pub fn last_token(&self, arrival: &Arrival) -> Option<Secret> {
        Some(self.accounts(&arrival.connection.trust.identity(&arrival.address))?.players.pop()?.token)
    }

    /// The news of that player on another server, if it answers.
    pub(crate) async fn news(&self, dialer: &Dialer) -> Option<News> {
        let mut arrival = self.connect(dialer).await.ok()?;
        let Some(token) = self.last_token(&arrival) else { return Some(News::default()) };
        match arrival.connection.ask(Request::News { token: Some(token) }).await {
            Ok(Reply::News(news)) => Some(news),
            _ => None,
        }
    }

    pub(crate) fn save(&self, identity: &str, change: Change) -> Result<(), Phrase> {
        self.change(|contents| contents.servers.entry(identity.to_owned()).or_default().apply(change))
    }

    /// Unpins a host. Its accounts stay under their key. Returns whether it was known.
    pub fn forget(&self, address: &Address) -> Result<bool, Phrase> {
        self.change(|contents| {
            let is_there = |link: &mut String| {
                link.parse().is_ok_and(|last: Address| last.endpoint() == address.endpoint())
            };
            contents.last.take_if(is_there).is_some() | contents.hosts.remove(&address.endpoint()).is_some()
        })
    }
}
