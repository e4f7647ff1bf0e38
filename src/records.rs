//! Reading a game record from a file.

use protocol::record::{Record, RecordError};
use protocol::{phrase, words::Language, words::Phrase};
use std::io::{self, Read};
use std::{fs::File, path::Path};

/// The longest possible game takes under a tenth of this.
const LARGEST_BYTES: u64 = 2 << 20;

/// Fails naming the file, or with `too_large` if it has more than `most` bytes.
pub fn read_file(path: &Path, most: u64, too_large: Phrase) -> Result<Vec<u8>, Phrase> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    let path = path.display();
    match read {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(phrase!(no_such_file, path = path)),
        Err(error) => Err(phrase!(unreadable_file, path = path, cause = error)),
        Ok(length) if length as u64 > most => Err(too_large),
        Ok(_) => Ok(bytes),
    }
}

/// Fails naming the file and, if it is no record, the line and the cause.
pub fn read(path: &Path, language: Language) -> Result<Record, Phrase> {
    let too_large = phrase!(record_too_large, path = path.display(), max = LARGEST_BYTES >> 20);
    let (bytes, path) = (read_file(path, LARGEST_BYTES, too_large)?, path.display());
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    text.parse().map_err(|RecordError { line, cause }| {
        phrase!(record_error, path = path, line = line, cause = language.say(&cause))
    })
}
