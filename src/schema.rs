//! The database's migrations. They are in this package so that they go wherever it is installed from.

pub const SCHEMA: server::Schema = &[
    include_str!("../migrations/0001_schema.sql"),
    include_str!("../migrations/0002_fair_results.sql"),
    include_str!("../migrations/0003_slow_games.sql"),
    include_str!("../migrations/0004_tournaments_and_classes.sql"),
    include_str!("../migrations/0005_programs.sql"),
    include_str!("../migrations/0006_reviews.sql"),
    include_str!("../migrations/0007_progress.sql"),
];
