-- +goose Up

-- When this data was last restored from a backup, or 0. What had begun by then may have gone
-- on in the installation that the backup was taken of.
ALTER TABLE installation ADD COLUMN restored_at BIGINT NOT NULL DEFAULT 0;

-- The runs that cannot have: they were in a delay from before the backup until after the restore.
CREATE TABLE slept_through (id TEXT PRIMARY KEY);
