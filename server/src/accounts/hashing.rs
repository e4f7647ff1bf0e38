//! Argon2id, off the async threads and a few at a time: each hash takes 19 MiB.

use crate::live::{aside, server_fault};
use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash};
use protocol::player::check_password;
use protocol::wire::{Refusal, Secret};
use tokio::sync::Semaphore;

static HASHING: Semaphore = Semaphore::const_new(2);

async fn run<T: Send + 'static>(work: impl FnOnce() -> Option<T> + Send + 'static) -> Result<T, Refusal> {
    let _turn = HASHING.acquire().await;
    aside(work).await?.ok_or_else(server_fault)
}

/// The hash to store. Fails on a password that is too short or too long.
pub async fn hash(password: &Secret) -> Result<String, Refusal> {
    let password = check_password(&password.0)?;
    run(move || Some(Argon2::default().hash_password(password.as_bytes()).ok()?.to_string())).await
}

pub async fn verify(password: &Secret, hash: &str) -> Result<bool, Refusal> {
    let (Ok(password), hash) = (check_password(&password.0), hash.to_owned()) else { return Ok(false) };
    run(move || {
        Some(Argon2::default().verify_password(password.as_bytes(), &PasswordHash::new(&hash).ok()?).is_ok())
    })
    .await
}
