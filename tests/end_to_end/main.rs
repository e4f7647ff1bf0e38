//! The real binary over real sockets, with a module for each topic.
#![cfg(test)]

mod accounts;
mod audience;
mod bots;
mod clocks;
mod coaching;
mod crashes;
mod dice_page;
mod draws;
mod fixture;
mod formats;
mod games;
mod limits;
mod lobby;
mod messages;
mod monitoring;
mod network;
mod pages;
mod reference;
#[cfg(target_os = "linux")]
mod soak;
mod standings;
mod storage;
mod terminal;
mod trust;
