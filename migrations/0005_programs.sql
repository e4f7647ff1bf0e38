-- Whether a program plays under this account. Programs have a ranking of their own.
ALTER TABLE players ADD COLUMN is_program INTEGER NOT NULL DEFAULT 0;
