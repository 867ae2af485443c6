-- +goose Up

-- Earlier binaries cannot read compressed journal entries, and know nothing of held or pruned runs.
UPDATE installation SET oldest_reader = 24;

-- The time, in nanoseconds, up to which a rate is used up. Only a cluster has rows here or in slots.
CREATE TABLE rates (
    name TEXT PRIMARY KEY,
    due  BIGINT NOT NULL
);

-- The line for something that only so many may use at once. Those at its head are using it.
CREATE TABLE slots (
    name       TEXT NOT NULL,
    place      BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (name, place)
);

-- The knowledge files that came with a definition, as a zip archive in chunks.
CREATE TABLE knowledge_sets (
    id      TEXT PRIMARY KEY,
    archive TEXT NOT NULL
);
CREATE TABLE knowledge_chunks (
    archive TEXT NOT NULL,
    part    BIGINT NOT NULL,
    content BYTEA NOT NULL,
    PRIMARY KEY (archive, part)
);
