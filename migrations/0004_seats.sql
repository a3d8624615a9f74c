-- A lobby is the home of games between strangers, and the space of their ratings. It is no chat, and has no board.
-- Lobbies have negative ids, the same for the room and its space. The terminal has its own.
INSERT INTO spaces (id, platform, address) VALUES (-1, 'lobby', 'open'), (-2, 'lobby', 'terminal');
INSERT INTO rooms (id, space_id, platform, kind, channel, topic, link_key)
    VALUES (-1, -1, 'lobby', 'lobby', 'open', 0, 0), (-2, -2, 'lobby', 'lobby', 'terminal', 0, 0);

-- Strangers see safe_name, or with hides_name the alias. Both are filled in when the person is next seen.
ALTER TABLE people ADD COLUMN safe_name TEXT NOT NULL DEFAULT '';
ALTER TABLE people ADD COLUMN alias TEXT NOT NULL DEFAULT '';
ALTER TABLE people ADD COLUMN hides_name INTEGER NOT NULL DEFAULT 0;
ALTER TABLE people ADD COLUMN private_seats INTEGER NOT NULL DEFAULT 1;
ALTER TABLE people ADD COLUMN wrong_codes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE people ADD COLUMN wrong_codes_since INTEGER NOT NULL DEFAULT 0;

-- games.room_id is the home room, where a seat with no room of its own is. games.platform is that of the mover's seat.
ALTER TABLE games ADD COLUMN white_room_id INTEGER REFERENCES rooms ON DELETE SET NULL;
ALTER TABLE games ADD COLUMN black_room_id INTEGER REFERENCES rooms ON DELETE SET NULL;
ALTER TABLE games ADD COLUMN white_acted_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN black_acted_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN white_news TEXT;
ALTER TABLE games ADD COLUMN black_news TEXT;
ALTER TABLE games ADD COLUMN white_told TEXT;
ALTER TABLE games ADD COLUMN black_told TEXT;
ALTER TABLE games ADD COLUMN tell_at INTEGER;
ALTER TABLE games ADD COLUMN draw_offer TEXT;
-- Who has offered a draw in vain since the last move.
ALTER TABLE games ADD COLUMN draw_spent TEXT;
-- What the mover had left when their board was lost.
ALTER TABLE games ADD COLUMN time_left INTEGER;
CREATE INDEX games_by_white_room ON games (white_room_id, ended_at) WHERE white_room_id IS NOT NULL;
CREATE INDEX games_by_black_room ON games (black_room_id, ended_at) WHERE black_room_id IS NOT NULL;
CREATE INDEX games_to_tell ON games (platform, tell_at) WHERE tell_at IS NOT NULL;
-- Someone with a private chat gets no reminder in the group, so a turn that was to have one is told instead.
UPDATE games SET white_news = 'move', black_news = 'move', tell_at = wake_at WHERE wake_at < deadline;

-- For a match from a seek, the options of the one who came second, as they would be typed.
ALTER TABLE matches ADD COLUMN sought TEXT;

-- invitations.room_id is the challenger's room. These two are NULL where they are the same.
ALTER TABLE invitations ADD COLUMN home_id INTEGER REFERENCES rooms ON DELETE CASCADE;
ALTER TABLE invitations ADD COLUMN invitee_room_id INTEGER REFERENCES rooms ON DELETE SET NULL;
ALTER TABLE invitations ADD COLUMN code TEXT;
CREATE INDEX invitations_by_home ON invitations (home_id) WHERE home_id IS NOT NULL;
CREATE INDEX invitations_by_invitee_room ON invitations (invitee_room_id) WHERE invitee_room_id IS NOT NULL;
CREATE INDEX invitations_by_game ON invitations (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE UNIQUE INDEX invitations_by_code ON invitations (code) WHERE code IS NOT NULL;

-- An option that suits anything is NULL. There is an index for each set of options that a newcomer may name.
CREATE TABLE seeks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER NOT NULL REFERENCES people,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    platform TEXT NOT NULL,
    lobby_id INTEGER NOT NULL,
    rules TEXT,
    clock INTEGER,
    rating INTEGER NOT NULL,
    state TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX seeks_by_person ON seeks (person_id, state);
CREATE INDEX seeks_by_room ON seeks (room_id, state);
CREATE INDEX seeks_due ON seeks (platform, expires_at) WHERE state = 'open';
CREATE INDEX seeks_by_rating ON seeks (lobby_id, rating) WHERE state = 'open';
CREATE INDEX seeks_by_rules ON seeks (lobby_id, rules, rating) WHERE state = 'open';
CREATE INDEX seeks_by_clock ON seeks (lobby_id, clock, rating) WHERE state = 'open';
CREATE INDEX seeks_by_both ON seeks (lobby_id, rules, clock, rating) WHERE state = 'open';

-- What someone is to be told in a room. Rows that go out as one message share a notice_id, the id of the first.
CREATE TABLE news (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    platform TEXT NOT NULL,
    kind TEXT NOT NULL,
    subject_id INTEGER NOT NULL,
    notice_id INTEGER,
    added_at INTEGER NOT NULL
) STRICT;
CREATE INDEX news_by_person ON news (person_id, subject_id);
CREATE INDEX news_by_room ON news (room_id, notice_id);
CREATE INDEX news_due ON news (platform, room_id) WHERE notice_id IS NULL;

-- A post is now a subject in a room. Its ids go on from where they were, since nonces carry them.
ALTER TABLE posts RENAME TO old_posts;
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
    -- 1 if it goes only when the chat has messages to spare.
    spare INTEGER NOT NULL DEFAULT 0,
    UNIQUE (kind, subject_id, room_id)
) STRICT;
INSERT INTO sqlite_sequence (name, seq) SELECT 'posts', seq FROM sqlite_sequence WHERE name = 'old_posts';
INSERT INTO posts SELECT *, 0 FROM old_posts;
DROP TABLE old_posts;
CREATE INDEX posts_by_room ON posts (room_id, message);
CREATE INDEX outbox ON posts (platform, queued_at) WHERE queued_at IS NOT NULL;

-- Posts that one platform's transaction queued for another, whose process follows this list.
CREATE TABLE relays (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    post_id INTEGER NOT NULL,
    added_at INTEGER NOT NULL
) STRICT;
