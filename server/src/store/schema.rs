//! Brings a database up to the latest schema.

use super::{StoreError, sql::Sql};
use rusqlite::{Connection, params};
use sha2::{Digest, Sha384};

/// The text of each migration, in order.
pub type Schema = &'static [&'static str];

/// Lists the migrations that were applied. Its name and its columns are those of format 1.
const LEDGER: &str = "CREATE TABLE IF NOT EXISTS _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
)";

/// Applies the migrations that `database` lacks, each in a transaction of its own.
pub(super) fn migrate(database: &Connection, schema: Schema) -> Result<(), StoreError> {
    database.execute_batch(LEDGER)?;
    let applied: Vec<Vec<u8>> =
        database.values("SELECT checksum FROM _sqlx_migrations ORDER BY version", &[])?;
    if applied.len() > schema.len() {
        return Err(StoreError::Newer);
    }
    for (index, migration) in schema.iter().enumerate() {
        let (version, checksum) = (index + 1, Sha384::digest(migration).to_vec());
        match applied.get(index) {
            Some(stored) if *stored == checksum => {}
            Some(_) => return Err(StoreError::Damaged(format!("its migration {version} is not ours"))),
            None => database.atomically(|| {
                database.execute_batch(migration)?;
                let note =
                    "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                            VALUES (?, '', true, ?, 0)";
                database.run(note, params![version, checksum]).map(drop)
            })?,
        }
    }
    Ok(())
}
