//! Keys go in and frames come out, with the server's part played from game records.

mod input;
mod learning;
mod rig;
mod screens;
