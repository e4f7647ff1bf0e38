//! Short ways to run a statement, and to put the server's values in a column.

use super::StoreError;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior};
use serde::{Serialize, de::DeserializeOwned};
use std::{fmt::Display, str::FromStr};

pub type Params<'a> = &'a [&'a dyn ToSql];

/// A tuple with a type for each column.
pub trait Row: for<'a> TryFrom<&'a rusqlite::Row<'a>, Error = rusqlite::Error> {}

impl<T: for<'a> TryFrom<&'a rusqlite::Row<'a>, Error = rusqlite::Error>> Row for T {}

/// Each statement is prepared once for each connection.
pub trait Sql {
    /// Runs the statements between the semicolons of `script`. Returns how many rows they changed.
    fn run(&self, script: &str, params: Params) -> Result<usize, StoreError>;

    fn all<T: Row>(&self, query: &str, params: Params) -> Result<Vec<T>, StoreError>;

    fn optional<T: Row>(&self, query: &str, params: Params) -> Result<Option<T>, StoreError>;

    fn one<T: Row>(&self, query: &str, params: Params) -> Result<T, StoreError> {
        Ok(self.optional(query, params)?.ok_or(rusqlite::Error::QueryReturnedNoRows)?)
    }

    /// The only column of the only row.
    fn value<T: FromSql>(&self, query: &str, params: Params) -> Result<T, StoreError> {
        self.one(query, params).map(|(value,)| value)
    }

    /// The only column of every row.
    fn values<T: FromSql>(&self, query: &str, params: Params) -> Result<Vec<T>, StoreError> {
        Ok(self.all(query, params)?.into_iter().map(|(value,)| value).collect())
    }

    /// Does all of `work` or, if it fails, none of it.
    fn atomically<T>(&self, work: impl FnOnce() -> Result<T, StoreError>) -> Result<T, StoreError>;
}

impl Sql for Connection {
    fn run(&self, script: &str, params: Params) -> Result<usize, StoreError> {
        let mut changed = 0;
        for statement in script.split(';') {
            let mut statement = self.prepare_cached(statement)?;
            // A statement may name only the first few of them.
            let named = statement.parameter_count().min(params.len());
            changed += statement.execute(&params[..named])?;
        }
        Ok(changed)
    }

    fn all<T: Row>(&self, query: &str, params: Params) -> Result<Vec<T>, StoreError> {
        Ok(self.prepare_cached(query)?.query_map(params, |row| row.try_into())?.collect::<Result<_, _>>()?)
    }

    fn optional<T: Row>(&self, query: &str, params: Params) -> Result<Option<T>, StoreError> {
        Ok(self.prepare_cached(query)?.query_row(params, |row| row.try_into()).optional()?)
    }

    fn atomically<T>(&self, work: impl FnOnce() -> Result<T, StoreError>) -> Result<T, StoreError> {
        let transaction = Transaction::new_unchecked(self, TransactionBehavior::Immediate)?;
        let outcome = work()?;
        transaction.commit()?;
        Ok(outcome)
    }
}

/// A value that is stored as JSON.
pub struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, column: Assign) -> rusqlite::Result<()> {
        let json = serde_json::to_string(&self.0);
        json.map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?.to_sql(column)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

/// A value that is stored as it is printed.
pub struct Text<T>(pub T);

impl<T: Display> ToSql for Text<T> {
    fn to_sql(&self, column: Assign) -> rusqlite::Result<()> {
        self.0.to_string().to_sql(column)
    }
}

impl<T: FromStr> FromSql for Text<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map(Self).map_err(|_| FromSqlError::InvalidType)
    }
}
