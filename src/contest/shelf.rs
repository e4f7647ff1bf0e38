//! The folder where a match leaves its records.

use super::referee::Finished;
use protocol::phrase;
use protocol::words::{Language, Phrase};
use std::path::{Path, PathBuf};
use std::{fs, io, io::Write};

pub struct Shelf {
    folder: PathBuf,
    /// The highest number that an earlier match left there.
    pub last: u64,
}

impl Shelf {
    pub fn open(folder: &Path) -> Result<Self, Phrase> {
        let files = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
        let files = files.map_err(|error| unwritable(folder, &error))?.flatten();
        let numbers =
            files.filter_map(|file| file.file_name().to_str()?.strip_suffix(".txt")?.parse::<u32>().ok());
        Ok(Self { folder: folder.to_owned(), last: numbers.max().unwrap_or_default().into() })
    }

    pub fn keep(&self, number: u64, game: &Finished, language: Language) -> Result<(), Phrase> {
        let path = self.folder.join(format!("{number:04}.txt"));
        let remark = game.forfeit.as_ref().map_or_default(|(seat, fault)| {
            format!("# {}: {}\n", game.record.players[*seat], fault.say(language))
        });
        let text = format!("{}{remark}", game.record);
        let written = fs::File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.map_err(|error| unwritable(&path, &error))
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Phrase {
    phrase!(unwritable_file, path = path.display(), cause = error)
}
