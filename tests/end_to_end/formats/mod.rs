//! What each release stored still opens, whole. The files in `tests/fixtures/` are never rewritten:
//! a new format gets a folder and a module of its own.

mod format_1;
mod format_2;
#[cfg(target_os = "linux")]
mod interrupted_upgrade;
mod stored;
