//! The data folder: whoever holds its lock serves, and leaves word there of how to be reached.

use protocol::{fingerprint::Fingerprint, phrase, wire::Secret, words::Phrase};
use serde::{Deserialize, Serialize};
use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

const LOCK: &str = "lock";
const CONTACT: &str = "server.json";
const DATABASE: &str = "replicado.db";
const SPARE: &str = "spare";
/// Enough for the files that a start creates, and for a few moves.
const SPARE_BYTES: usize = 256 << 10;

/// How another process on this machine reaches the folder's server.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contact {
    pub address: SocketAddr,
    pub fingerprint: Fingerprint,
    /// Proves access to the data folder. It changes at every start.
    pub admin_key: Secret,
    pub is_dedicated: bool,
}

impl Contact {
    /// What the server of `folder` last left there. It may have died since.
    pub fn read(folder: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(folder.join(CONTACT)).ok()?).ok()
    }
}

/// A data folder that this process has locked. The system frees the lock if the process dies.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    /// Creates the folder if need be and takes its lock; `None` if another process has it.
    pub fn lock(path: &Path) -> Result<Option<Self>, Phrase> {
        let mut folders = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
        let lock = folders.recursive(true).create(path).and_then(|()| open_private(&path.join(LOCK)));
        let lock = lock.map_err(|error| unwritable(path, &error))?;
        match lock.try_lock() {
            Ok(()) => {
                let folder = Self { path: path.to_owned(), _lock: lock };
                folder.withdraw();
                let _ = fs::remove_file(path.join(SPARE));
                Ok(Some(folder))
            }
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(unwritable(path, &error)),
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn database(&self) -> PathBuf {
        database_in(&self.path)
    }

    pub(crate) fn publish(&self, contact: &Contact) -> Result<(), Phrase> {
        let write = || -> io::Result<()> {
            let file = NamedTempFile::new_in(&self.path)?;
            serde_json::to_writer(&file, contact)?;
            Ok(file.persist(self.path.join(CONTACT)).map(drop)?)
        };
        write().map_err(|error| unwritable(&self.path, &error))
    }

    /// Holds some space, if there is any, for the next start to use: on a full disk it would fail.
    pub(crate) fn keep_spare_space(&self) {
        let path = self.path.join(SPARE);
        // Random, so that a file system which compresses holds it too.
        let filling: Vec<u8> =
            rand::random_iter::<u64>().take(SPARE_BYTES / 8).flat_map(u64::to_le_bytes).collect();
        if open_private(&path).and_then(|mut file| file.write_all(&filling)).is_err() {
            let _ = fs::remove_file(path);
        }
    }

    pub(crate) fn withdraw(&self) {
        // A contact left behind costs its reader one failed attempt, no more.
        let _ = fs::remove_file(self.path.join(CONTACT));
    }
}

/// Where a data folder keeps its database.
pub fn database_in(folder: &Path) -> PathBuf {
    folder.join(DATABASE)
}

/// Opens a file as it is, or creates it for its owner alone.
pub fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).read(true).open(path)
}

pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Phrase {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            phrase!(disk_full, path = path.display(), cause = error)
        }
        _ => phrase!(unwritable_folder, path = path.display(), cause = error),
    }
}
