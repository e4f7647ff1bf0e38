//! The real binary over real sockets, with a module for each topic.
#![cfg(test)]

mod absence;
mod accounts;
mod audience;
mod bots;
mod certificates;
mod classroom;
mod clocks;
mod coaching;
mod crashes;
mod dice_page;
mod draws;
mod erasure;
mod fixture;
mod formats;
mod games;
#[cfg(target_os = "linux")]
mod homes;
mod kept_chat;
mod limits;
mod lobby;
mod messages;
mod mistakes;
mod monitoring;
mod network;
mod pages;
mod positions;
#[cfg(unix)]
mod programs;
mod progress;
mod puzzles;
mod reference;
mod sessions;
#[cfg(target_os = "linux")]
mod slow_games;
mod soak;
mod standings;
mod storage;
mod strangers;
mod table_page;
mod takebacks;
mod terminal;
mod told;
mod topics;
mod tournaments;
mod trust;
mod websocket;
