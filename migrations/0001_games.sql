-- Times are seconds since the Unix epoch. AUTOINCREMENT keeps ids from being reused, since buttons carry them.

-- Recent events, so that one delivered twice counts once.
CREATE TABLE events (
    platform TEXT NOT NULL,
    id INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    PRIMARY KEY (platform, id)
) STRICT, WITHOUT ROWID;

-- An erased person keeps a row with no account and no name, so that opponents keep their results.
CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    platform TEXT NOT NULL,
    account TEXT,
    name TEXT NOT NULL,
    handle TEXT,
    -- Signs their inline invitations, and never leaves the database.
    link_key INTEGER NOT NULL,
    language TEXT,
    seen_at INTEGER NOT NULL,
    UNIQUE (platform, account)
) STRICT;
CREATE INDEX people_by_handle ON people (handle) WHERE handle IS NOT NULL;

CREATE TABLE spaces (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    platform TEXT NOT NULL,
    address TEXT NOT NULL,
    -- A Telegram group's id before it became a supergroup.
    former_address TEXT,
    -- Whose private chat it is.
    owner_id INTEGER REFERENCES people,
    language TEXT,
    theme TEXT,
    rules TEXT,
    start TEXT,
    clock INTEGER,
    gone_at INTEGER,
    UNIQUE (platform, address)
) STRICT;
CREATE INDEX spaces_by_former_address ON spaces (former_address) WHERE former_address IS NOT NULL;
CREATE INDEX spaces_by_owner ON spaces (owner_id) WHERE owner_id IS NOT NULL;
CREATE INDEX spaces_gone ON spaces (gone_at) WHERE gone_at IS NOT NULL;

-- A Discord nickname is shown only in its own server.
CREATE TABLE nicknames (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    space_id INTEGER NOT NULL REFERENCES spaces ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (person_id, space_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX nicknames_by_space ON nicknames (space_id);

CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    space_id INTEGER NOT NULL REFERENCES spaces ON DELETE CASCADE,
    platform TEXT NOT NULL,
    kind TEXT NOT NULL,
    channel TEXT NOT NULL,
    -- 0 outside a Telegram forum topic.
    topic INTEGER NOT NULL,
    link_key INTEGER NOT NULL,
    -- 1 while some of its posts wait for the room to be usable again.
    blocked INTEGER NOT NULL DEFAULT 0,
    gone_at INTEGER,
    UNIQUE (platform, channel, topic)
) STRICT;
CREATE INDEX rooms_by_space ON rooms (space_id);
CREATE INDEX rooms_by_link_key ON rooms (link_key);
CREATE INDEX rooms_gone ON rooms (gone_at) WHERE gone_at IS NOT NULL;

CREATE TABLE invitations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    platform TEXT NOT NULL,
    challenger_id INTEGER NOT NULL REFERENCES people,
    invitee_id INTEGER REFERENCES people,
    invitee_handle TEXT,
    format TEXT NOT NULL,
    rules TEXT NOT NULL,
    start TEXT NOT NULL,
    side TEXT,
    clock INTEGER NOT NULL,
    state TEXT NOT NULL,
    expires_at INTEGER NOT NULL,
    rematch_of INTEGER
) STRICT;
CREATE INDEX invitations_by_room ON invitations (room_id, state);
CREATE INDEX invitations_by_challenger ON invitations (challenger_id, state);
CREATE INDEX invitations_by_invitee ON invitations (invitee_id);
CREATE INDEX invitations_by_handle ON invitations (lower(invitee_handle));
CREATE INDEX invitations_due ON invitations (platform, expires_at) WHERE state = 'open';

-- A game is its start and its moves. The computer sits where an id is NULL.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    platform TEXT NOT NULL,
    white_id INTEGER REFERENCES people,
    black_id INTEGER REFERENCES people,
    level TEXT,
    rules TEXT NOT NULL,
    start TEXT NOT NULL,
    moves TEXT NOT NULL,
    revision INTEGER NOT NULL,
    request TEXT,
    ending TEXT,
    winner TEXT,
    -- 1 once a rematch has begun, so that a second press begins no other.
    rematched INTEGER NOT NULL DEFAULT 0,
    started_at INTEGER NOT NULL,
    ended_at INTEGER
) STRICT;
CREATE INDEX games_by_room ON games (room_id, ended_at);
CREATE INDEX games_by_white ON games (white_id, ended_at);
CREATE INDEX games_by_black ON games (black_id, ended_at);
CREATE INDEX games_live ON games (platform) WHERE ended_at IS NULL;

-- Durable messages. Each is a reference that is rendered when sent; those with a queued_at are the outbox.
CREATE TABLE posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    platform TEXT NOT NULL,
    kind TEXT NOT NULL,
    subject_id INTEGER NOT NULL,
    message TEXT,
    revision INTEGER NOT NULL,
    -- The revision that asked for a new message at the foot of the chat, or 0.
    repost_revision INTEGER NOT NULL,
    urgent INTEGER NOT NULL,
    queued_at INTEGER,
    parked INTEGER NOT NULL DEFAULT 0,
    UNIQUE (kind, subject_id)
) STRICT;
CREATE INDEX posts_by_room ON posts (room_id, message);
CREATE INDEX outbox ON posts (platform, queued_at) WHERE queued_at IS NOT NULL;
