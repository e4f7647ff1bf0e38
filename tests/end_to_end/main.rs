//! The real binary over real sockets, with a module for each topic.
#![cfg(test)]

mod bots;
mod coaching;
mod fixture;
mod network;
