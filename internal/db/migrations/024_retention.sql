-- +goose Up

-- A run that began before this and is not stored has been pruned.
ALTER TABLE installation ADD COLUMN pruned_before BIGINT NOT NULL DEFAULT 0;

-- Runs whose own row has gone, while their journals and their children have yet to.
CREATE TABLE pruning (
    run_id      TEXT PRIMARY KEY,
    session_id  TEXT NOT NULL,
    last_seq    BIGINT NOT NULL,
    -- Until when a conversation's memory may refer to its blobs. Null if none does.
    blobs_until BIGINT
);

-- The deduplication keys of pruned runs. A time of null is never.
CREATE TABLE pruned_keys (
    dedupe_key   BYTEA PRIMARY KEY,
    request_hash BYTEA,
    run_id       TEXT NOT NULL,
    expires_at   BIGINT
);
CREATE INDEX pruned_keys_by_expiry ON pruned_keys (expires_at) WHERE expires_at IS NOT NULL;

-- Pruned runs whose blobs stay for a conversation's memory.
CREATE TABLE spared_blobs (
    run_id     TEXT PRIMARY KEY,
    expires_at BIGINT NOT NULL
);
CREATE INDEX spared_blobs_by_expiry ON spared_blobs (expires_at);
CREATE INDEX blobs_by_run ON blobs (run_id);

-- How many of a record's changes have been pruned, and the time of the first.
CREATE TABLE pruned_changes (
    subject TEXT PRIMARY KEY,
    changes BIGINT NOT NULL,
    began   BIGINT NOT NULL
);

-- No run was sent the prompt later than this. Null if that is not known.
ALTER TABLE prompts ADD COLUMN used_until BIGINT;

-- Key resets used to leave these behind.
DELETE FROM chats WHERE session_id IN (SELECT id FROM sessions WHERE id = chats.session_id AND wrapped_key IS NULL);
DELETE FROM chat_entries WHERE NOT EXISTS (SELECT 1 FROM chats WHERE id = chat_entries.chat_id);
