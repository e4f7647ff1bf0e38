//! Line mode: the session as text that only ever grows, for pipes, screen readers and `--lines`.

mod console;
mod games;
mod pipe;
mod printer;

pub use console::Console;
pub(crate) use games::draw as position_text;
pub use pipe::Pipe;
pub use printer::record_text;
