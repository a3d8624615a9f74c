PRAGMA foreign_keys = OFF;
BEGIN;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
CREATE TABLE events (
    platform TEXT NOT NULL,
    id INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    PRIMARY KEY (platform, id)
) STRICT, WITHOUT ROWID;
CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    platform TEXT NOT NULL,
    account TEXT,
    name TEXT NOT NULL,
    handle TEXT,
    -- Signs their inline invitations, and never leaves the database.
    link_key INTEGER NOT NULL,
    language TEXT,
    seen_at INTEGER NOT NULL, rating INTEGER, deviation INTEGER, volatility INTEGER, rated_at INTEGER, reminders INTEGER NOT NULL DEFAULT 1,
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
    gone_at INTEGER, daily_time TEXT, daily_zone TEXT, daily_due_at INTEGER, daily_posted_on TEXT,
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
, clock INTEGER, deadline INTEGER, wake_at INTEGER, match_id INTEGER REFERENCES matches ON DELETE CASCADE) STRICT;
CREATE INDEX games_by_room ON games (room_id, ended_at);
CREATE INDEX games_by_white ON games (white_id, ended_at);
CREATE INDEX games_by_black ON games (black_id, ended_at);
CREATE INDEX games_live ON games (platform) WHERE ended_at IS NULL;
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
CREATE INDEX rooms_due ON rooms (platform, daily_due_at) WHERE daily_due_at IS NOT NULL;
CREATE TABLE dailies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    date TEXT NOT NULL,
    UNIQUE (room_id, date)
) STRICT;
CREATE TABLE solvers (
    daily_id INTEGER NOT NULL REFERENCES dailies ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    listed INTEGER NOT NULL,
    PRIMARY KEY (daily_id, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX solvers_by_person ON solvers (person_id);
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER NOT NULL REFERENCES people,
    room_id INTEGER REFERENCES rooms ON DELETE SET NULL,
    date TEXT,
    rules TEXT NOT NULL,
    position TEXT NOT NULL,
    solution TEXT NOT NULL,
    progress INTEGER NOT NULL,
    tries INTEGER NOT NULL,
    hinted INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    expires_at INTEGER,
    solved_at INTEGER,
    UNIQUE (person_id, date)
) STRICT;
CREATE INDEX attempts_by_room ON attempts (room_id, person_id) WHERE room_id IS NOT NULL;
CREATE INDEX attempts_unsolved ON attempts (expires_at) WHERE solved_at IS NULL;
CREATE INDEX games_due ON games (platform, wake_at) WHERE wake_at IS NOT NULL;
CREATE TABLE heartbeats (
    platform TEXT PRIMARY KEY,
    beat_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    platform TEXT NOT NULL,
    organiser_id INTEGER NOT NULL REFERENCES people,
    rules TEXT NOT NULL,
    clock INTEGER NOT NULL,
    stage TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX tournaments_by_room ON tournaments (room_id, stage);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX tournaments_due ON tournaments (platform, expires_at) WHERE stage = 'sign-up';
CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    seed INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_person ON entrants (person_id);
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    first_id INTEGER NOT NULL REFERENCES people,
    second_id INTEGER NOT NULL REFERENCES people,
    rules TEXT NOT NULL,
    start TEXT NOT NULL,
    fair INTEGER NOT NULL,
    clock INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    tournament_id INTEGER REFERENCES tournaments ON DELETE CASCADE,
    tie INTEGER,
    result TEXT,
    first_rating INTEGER,
    first_change INTEGER,
    second_rating INTEGER,
    second_change INTEGER,
    started_at INTEGER NOT NULL
) STRICT;
CREATE INDEX matches_by_room ON matches (room_id);
CREATE INDEX matches_by_second ON matches (second_id, started_at);
CREATE INDEX matches_by_first ON matches (first_id, started_at);
CREATE INDEX matches_by_tournament ON matches (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE INDEX games_by_match ON games (match_id) WHERE match_id IS NOT NULL;
CREATE TABLE standings (
    space_id INTEGER NOT NULL REFERENCES spaces ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    rating INTEGER NOT NULL,
    deviation INTEGER NOT NULL,
    volatility INTEGER NOT NULL,
    rated_at INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    PRIMARY KEY (space_id, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_person ON standings (person_id);
CREATE TABLE scores (
    space_id INTEGER NOT NULL REFERENCES spaces ON DELETE CASCADE,
    contest TEXT NOT NULL,
    -- A week's number, or 0 for all time.
    period INTEGER NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people,
    score INTEGER NOT NULL,
    effort INTEGER NOT NULL,
    PRIMARY KEY (space_id, contest, period, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_ranked ON scores (space_id, contest, period, score DESC, effort, person_id);
CREATE INDEX scores_by_person ON scores (person_id);

INSERT INTO _sqlx_migrations VALUES (1, 'games', '2026-12-25 09:24:21', 1, X'C7F3787C1B554EF3AF223D505FEB1868649E2D60E9BF23C91CA5776D80FD044E883FFCBA49D4EB76D35FEF1BC369D312', 4314226);
INSERT INTO _sqlx_migrations VALUES (2, 'puzzles', '2026-12-25 09:24:21', 1, X'C9640AFF13C43CD797F2ABCBD7294B725E5D7C59D5728DDE8F236E1574FD25DC527FD287A50ED382CDA2A567D26F5306', 3665801);
INSERT INTO _sqlx_migrations VALUES (3, 'competition', '2026-12-25 09:24:21', 1, X'7904FE42DFB0414BD5CED15CBE9A013732EEA7BCC2839CAB5E05BD1B7AC3D4841A841A432509D0F5929137A630AECA76', 7236976);

INSERT INTO events VALUES ('discord', 1, 1798190673);
INSERT INTO events VALUES ('discord', 3, 1798190673);
INSERT INTO events VALUES ('discord', 4, 1798190673);
INSERT INTO events VALUES ('discord', 6, 1798190673);
INSERT INTO events VALUES ('discord', 8, 1798190673);
INSERT INTO events VALUES ('discord', 9, 1798190673);
INSERT INTO events VALUES ('discord', 11, 1798190673);
INSERT INTO events VALUES ('discord', 13, 1798190673);
INSERT INTO events VALUES ('discord', 15, 1798190673);
INSERT INTO events VALUES ('discord', 16, 1798190673);
INSERT INTO events VALUES ('discord', 18, 1798190673);
INSERT INTO events VALUES ('discord', 20, 1798190673);
INSERT INTO events VALUES ('discord', 22, 1798190673);
INSERT INTO events VALUES ('discord', 24, 1798190673);
INSERT INTO events VALUES ('discord', 26, 1798190673);
INSERT INTO events VALUES ('discord', 27, 1798190673);
INSERT INTO events VALUES ('discord', 29, 1798190673);
INSERT INTO events VALUES ('discord', 32, 1798190673);
INSERT INTO events VALUES ('discord', 34, 1798190673);
INSERT INTO events VALUES ('discord', 35, 1798190673);
INSERT INTO events VALUES ('discord', 37, 1798190673);
INSERT INTO events VALUES ('discord', 40, 1798190673);
INSERT INTO events VALUES ('discord', 42, 1798190673);
INSERT INTO events VALUES ('discord', 44, 1798190673);
INSERT INTO events VALUES ('discord', 46, 1798190673);
INSERT INTO events VALUES ('discord', 47, 1798190673);
INSERT INTO events VALUES ('discord', 48, 1798190673);
INSERT INTO events VALUES ('discord', 50, 1798190673);
INSERT INTO events VALUES ('discord', 51, 1798190673);
INSERT INTO events VALUES ('discord', 52, 1798190673);
INSERT INTO events VALUES ('discord', 53, 1798190673);
INSERT INTO events VALUES ('discord', 55, 1798190673);
INSERT INTO events VALUES ('discord', 57, 1798190673);
INSERT INTO events VALUES ('discord', 59, 1798190673);
INSERT INTO events VALUES ('discord', 61, 1798190673);
INSERT INTO events VALUES ('discord', 63, 1798190673);
INSERT INTO events VALUES ('discord', 65, 1798190673);
INSERT INTO events VALUES ('discord', 67, 1798190673);
INSERT INTO events VALUES ('discord', 69, 1798190673);
INSERT INTO events VALUES ('discord', 71, 1798190673);
INSERT INTO events VALUES ('discord', 73, 1798190673);
INSERT INTO events VALUES ('discord', 75, 1798190673);
INSERT INTO events VALUES ('discord', 77, 1798190675);
INSERT INTO events VALUES ('discord', 79, 1798190675);
INSERT INTO events VALUES ('discord', 80, 1798190675);
INSERT INTO events VALUES ('discord', 81, 1798190675);
INSERT INTO events VALUES ('discord', 82, 1798190675);
INSERT INTO events VALUES ('discord', 83, 1798190675);
INSERT INTO events VALUES ('discord', 84, 1798190675);
INSERT INTO events VALUES ('discord', 85, 1798190675);
INSERT INTO events VALUES ('discord', 87, 1798190675);
INSERT INTO events VALUES ('discord', 89, 1798190675);
INSERT INTO events VALUES ('discord', 91, 1798190675);
INSERT INTO events VALUES ('discord', 93, 1798190675);
INSERT INTO events VALUES ('discord', 95, 1798190675);
INSERT INTO events VALUES ('discord', 97, 1798190676);
INSERT INTO events VALUES ('discord', 98, 1798190676);
INSERT INTO events VALUES ('discord', 100, 1798190676);
INSERT INTO events VALUES ('discord', 101, 1798190676);
INSERT INTO events VALUES ('telegram', 18219251269635, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269637, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269639, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269641, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269644, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269646, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269649, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269652, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269654, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269657, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269660, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269663, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269665, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269668, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269671, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269674, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269677, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269680, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269682, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269685, 1798190661);
INSERT INTO events VALUES ('telegram', 18219251269689, 1798190662);
INSERT INTO events VALUES ('telegram', 18219251269692, 1798190662);
INSERT INTO events VALUES ('telegram', 18219251269694, 1798190662);
INSERT INTO events VALUES ('telegram', 18219251269697, 1798190662);
INSERT INTO events VALUES ('telegram', 18219251269701, 1798190662);
INSERT INTO events VALUES ('telegram', 18219251269704, 1798190662);
INSERT INTO events VALUES ('telegram', 18219251269707, 1798190662);
INSERT INTO events VALUES ('telegram', 18219251269710, 1798190662);
INSERT INTO events VALUES ('telegram', 18219251269712, 1798190662);
INSERT INTO events VALUES ('telegram', 18219251269714, 1798190662);
INSERT INTO events VALUES ('telegram', 18219251269717, 1798190662);
INSERT INTO events VALUES ('telegram', 18219251269719, 1798190662);
INSERT INTO events VALUES ('telegram', 18219251269721, 1798190662);
INSERT INTO events VALUES ('telegram', 18219251269723, 1798190663);
INSERT INTO events VALUES ('telegram', 18219251269726, 1798190663);
INSERT INTO events VALUES ('telegram', 18219251269729, 1798190663);
INSERT INTO events VALUES ('telegram', 18219251269732, 1798190663);
INSERT INTO events VALUES ('telegram', 18219251269735, 1798190664);
INSERT INTO events VALUES ('telegram', 18219251269738, 1798190664);
INSERT INTO events VALUES ('telegram', 18219251269741, 1798190664);
INSERT INTO events VALUES ('telegram', 18219251269744, 1798190664);
INSERT INTO events VALUES ('telegram', 18219251269747, 1798190664);
INSERT INTO events VALUES ('telegram', 18219251269750, 1798190664);
INSERT INTO events VALUES ('telegram', 18219251269753, 1798190664);
INSERT INTO events VALUES ('telegram', 18219251269756, 1798190664);
INSERT INTO events VALUES ('telegram', 18219251269759, 1798190673);
INSERT INTO events VALUES ('telegram', 18219251269762, 1798190673);
INSERT INTO events VALUES ('telegram', 18219251269764, 1798190673);
INSERT INTO events VALUES ('telegram', 18219251269766, 1798190673);
INSERT INTO events VALUES ('telegram', 18219251269768, 1798190673);
INSERT INTO events VALUES ('telegram', 18219251269770, 1798190673);
INSERT INTO events VALUES ('telegram', 18219251269772, 1798190673);
INSERT INTO events VALUES ('telegram', 18219251269774, 1798190673);
INSERT INTO events VALUES ('telegram', 18219251269777, 1798190673);
INSERT INTO events VALUES ('telegram', 18219251269780, 1798190673);
INSERT INTO events VALUES ('telegram', 18219251269783, 1798190673);
INSERT INTO events VALUES ('telegram', 18219251269786, 1798190673);
INSERT INTO events VALUES ('telegram', 18219251269789, 1798190673);
INSERT INTO events VALUES ('telegram', 18219251269792, 1798190673);
INSERT INTO events VALUES ('telegram', 18219251269794, 1798190673);
INSERT INTO events VALUES ('telegram', 18219251269797, 1798190676);
INSERT INTO events VALUES ('telegram', 18219251269799, 1798190676);

INSERT INTO people VALUES (1, 'telegram', '1', 'Player1', 'player1', 8041702744447828287, NULL, 1798190661, NULL, NULL, NULL, NULL, 1);
INSERT INTO people VALUES (2, 'telegram', '2', 'Player2', 'player2', 6729069024455436208, NULL, 1798190661, NULL, NULL, NULL, NULL, 1);
INSERT INTO people VALUES (3, 'telegram', '3', 'Player3', 'player3', 8665301780398978908, NULL, 1798190662, NULL, NULL, NULL, NULL, 1);
INSERT INTO people VALUES (4, 'telegram', '9', 'Player9', 'player9', 1946577697474948068, NULL, 1798190663, NULL, NULL, NULL, NULL, 1);
INSERT INTO people VALUES (5, 'telegram', '4', 'Player4', 'player4', 2675449854426612519, NULL, 1798190664, 1500000000, 350000000, 60000, 0, 0);
INSERT INTO people VALUES (6, 'discord', '1', 'Player1', NULL, 2605364144378270076, NULL, 1798190673, NULL, NULL, NULL, NULL, 1);
INSERT INTO people VALUES (7, 'discord', '2', 'Player2', NULL, 257301607626148953, NULL, 1798190673, NULL, NULL, NULL, NULL, 1);
INSERT INTO people VALUES (8, 'discord', '3', 'Player3', NULL, 1664324446886399293, NULL, 1798190673, NULL, NULL, NULL, NULL, 1);
INSERT INTO people VALUES (9, 'discord', '9', 'Player9', NULL, 5533090174041438806, NULL, 1798190673, NULL, NULL, NULL, NULL, 1);
INSERT INTO people VALUES (10, 'discord', '4', 'Player4', NULL, 6063556401392382146, NULL, 1798190673, 1500000000, 350000000, 60000, 0, 0);

INSERT INTO spaces VALUES (1, 'telegram', 'inline 1', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (2, 'telegram', '-101', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (3, 'telegram', '-102', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (4, 'telegram', '-103', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (5, 'telegram', '-104', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (6, 'telegram', '-105', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (7, 'telegram', '-106', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (8, 'telegram', '-107', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (9, 'telegram', '-108', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (10, 'telegram', '-109', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (11, 'telegram', '-110', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (12, 'telegram', '3', NULL, 3, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (13, 'telegram', '4', NULL, 5, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (14, 'telegram', '-111', NULL, NULL, 'en', 'beach', 'sandwich', NULL, NULL, NULL);
INSERT INTO spaces VALUES (15, 'telegram', '-112', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (16, 'telegram', '-113', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (17, 'discord', '101', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (18, 'discord', '102', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (19, 'discord', '103', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (20, 'discord', '104', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (21, 'discord', '105', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (22, 'discord', '106', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (23, 'discord', '107', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (24, 'discord', '108', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (25, 'discord', '109', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (26, 'discord', '110', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (27, 'discord', '111', NULL, NULL, 'en', 'beach', 'sandwich', NULL, NULL, NULL);
INSERT INTO spaces VALUES (28, 'discord', '112', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);
INSERT INTO spaces VALUES (29, 'discord', '113', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL);


INSERT INTO rooms VALUES (1, 1, 'telegram', 'inline', 'inline-played', 0, 9001115734640883315, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (2, 2, 'telegram', 'group', '-101', 0, 3652477407210274206, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (3, 3, 'telegram', 'group', '-102', 0, 417542370600273596, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (4, 4, 'telegram', 'group', '-103', 0, 5706777668792643818, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (5, 5, 'telegram', 'group', '-104', 0, 181694664513958875, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (6, 6, 'telegram', 'group', '-105', 0, 722482007615001190, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (7, 7, 'telegram', 'group', '-106', 0, 8154374686562207341, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (8, 8, 'telegram', 'group', '-107', 0, 1937218957399910842, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (9, 9, 'telegram', 'group', '-108', 0, 2550506909745273579, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (10, 10, 'telegram', 'group', '-109', 0, 1256817095753998112, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (11, 11, 'telegram', 'group', '-110', 0, 3405797105201250783, 0, NULL, '09:00:00', 'UTC', 1798275600, NULL);
INSERT INTO rooms VALUES (12, 12, 'telegram', 'private', '3', 0, 689285355016237102, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (13, 13, 'telegram', 'private', '4', 0, 8401667245213620458, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (14, 14, 'telegram', 'group', '-111', 0, 914349727216027676, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (15, 15, 'telegram', 'group', '-112', 0, 6902233566718081836, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (16, 16, 'telegram', 'group', '-113', 0, 2703529143673893875, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (17, 17, 'discord', 'group', '101', 0, 9167878793375086935, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (18, 18, 'discord', 'group', '102', 0, 4203848844316418089, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (19, 19, 'discord', 'group', '103', 0, 5958996987045198892, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (20, 20, 'discord', 'group', '104', 0, 3191506549657871485, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (21, 21, 'discord', 'group', '105', 0, 2381321186191472110, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (22, 22, 'discord', 'group', '106', 0, 539287617564481424, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (23, 23, 'discord', 'group', '107', 0, 8318984808203347460, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (24, 24, 'discord', 'group', '108', 0, 5065557370182235016, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (25, 25, 'discord', 'group', '109', 0, 3158872021509599318, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (26, 26, 'discord', 'group', '110', 0, 8727087239790575002, 0, NULL, '09:00:00', 'UTC', 1798275600, NULL);
INSERT INTO rooms VALUES (27, 27, 'discord', 'group', '111', 0, 4805485139308996729, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (28, 28, 'discord', 'group', '112', 0, 3364643241507120364, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO rooms VALUES (29, 29, 'discord', 'group', '113', 0, 7312365989309672562, 0, NULL, NULL, NULL, NULL, NULL);

INSERT INTO invitations VALUES (1, 1, 'telegram', 1, 2, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798277061, NULL);
INSERT INTO invitations VALUES (2, 2, 'telegram', 1, 2, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798277061, NULL);
INSERT INTO invitations VALUES (3, 3, 'telegram', 1, 2, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798277061, NULL);
INSERT INTO invitations VALUES (4, 4, 'telegram', 1, 2, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798277061, NULL);
INSERT INTO invitations VALUES (5, 5, 'telegram', 1, NULL, 'player2', 'game', 'convoy', 'centre', 'white', 86400, 'open', 1798277061, NULL);
INSERT INTO invitations VALUES (6, 6, 'telegram', 1, 2, NULL, 'match', 'classic', 'b2', 'white', 86400, 'accepted', 1798277061, NULL);
INSERT INTO invitations VALUES (7, 7, 'telegram', 1, 2, NULL, 'match', 'classic', 'b2', 'white', 86400, 'accepted', 1798277062, NULL);
INSERT INTO invitations VALUES (8, 16, 'telegram', 1, 2, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798277073, NULL);
INSERT INTO invitations VALUES (9, 17, 'discord', 6, 7, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798277073, NULL);
INSERT INTO invitations VALUES (10, 18, 'discord', 6, 7, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798277073, NULL);
INSERT INTO invitations VALUES (11, 19, 'discord', 6, 7, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798277073, NULL);
INSERT INTO invitations VALUES (12, 20, 'discord', 6, 7, NULL, 'game', 'convoy', 'centre', 'white', 86400, 'open', 1798277073, NULL);
INSERT INTO invitations VALUES (13, 21, 'discord', 6, 7, NULL, 'match', 'classic', 'b2', 'white', 86400, 'accepted', 1798277073, NULL);
INSERT INTO invitations VALUES (14, 22, 'discord', 6, 7, NULL, 'match', 'classic', 'b2', 'white', 86400, 'accepted', 1798277073, NULL);
INSERT INTO invitations VALUES (15, 29, 'discord', 6, 7, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798277075, NULL);
INSERT INTO invitations VALUES (16, 29, 'discord', 8, NULL, NULL, 'game', 'classic', 'centre', 'white', 86400, 'open', 1798277076, NULL);
INSERT INTO invitations VALUES (17, 16, 'telegram', 3, NULL, NULL, 'game', 'classic', 'centre', 'white', 86400, 'open', 1798277076, NULL);

INSERT INTO games VALUES (1, 1, 'telegram', 1, 2, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', '', 2, NULL, 'resignation', 'white', 0, 1798190661, 1798190661, 86400, NULL, NULL, NULL);
INSERT INTO games VALUES (2, 2, 'telegram', 1, 2, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up', 2, NULL, NULL, NULL, 0, 1798190661, NULL, 86400, 1798277061, 1798191261, NULL);
INSERT INTO games VALUES (3, 3, 'telegram', 1, 2, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up', 2, 'undo white', NULL, NULL, 0, 1798190661, NULL, 86400, 1798277061, 1798191261, NULL);
INSERT INTO games VALUES (4, 4, 'telegram', 1, 2, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up', 3, NULL, 'resignation', 'white', 0, 1798190661, 1798190661, 86400, NULL, NULL, NULL);
INSERT INTO games VALUES (5, 6, 'telegram', 1, 2, NULL, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', 'up', 3, NULL, 'resignation', 'white', 0, 1798190661, 1798190661, 86400, NULL, NULL, 1);
INSERT INTO games VALUES (6, 6, 'telegram', 2, 1, NULL, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', '', 1, NULL, NULL, NULL, 0, 1798190661, NULL, 86400, 1798277062, 1798191262, 1);
INSERT INTO games VALUES (7, 7, 'telegram', 1, 2, NULL, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', 'up', 3, NULL, 'resignation', 'white', 0, 1798190662, 1798190662, 86400, NULL, NULL, 2);
INSERT INTO games VALUES (8, 7, 'telegram', 2, 1, NULL, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', '', 2, NULL, 'resignation', 'black', 0, 1798190662, 1798190662, 86400, NULL, NULL, 2);
INSERT INTO games VALUES (9, 9, 'telegram', 2, 3, NULL, 'convoy', 'wwbbb/bbw.w/bwwbb/wbwbw/wwbbw w', '', 1, NULL, NULL, NULL, 0, 1798190663, NULL, 86400, 1798277063, 1798191263, 3);
INSERT INTO games VALUES (10, 10, 'telegram', 1, NULL, 'easy', 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', '', 1, NULL, NULL, NULL, 0, 1798190663, NULL, NULL, NULL, 1800782663, NULL);
INSERT INTO games VALUES (11, 16, 'telegram', 1, 2, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up up', 3, NULL, NULL, NULL, 0, 1798190673, NULL, 86400, NULL, 1799400276, NULL);
INSERT INTO games VALUES (12, 17, 'discord', 6, 7, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up', 2, NULL, NULL, NULL, 0, 1798190673, NULL, 86400, 1798277073, 1798191273, NULL);
INSERT INTO games VALUES (13, 18, 'discord', 6, 7, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up', 2, 'undo white', NULL, NULL, 0, 1798190673, NULL, 86400, 1798277073, 1798191273, NULL);
INSERT INTO games VALUES (14, 19, 'discord', 6, 7, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up', 3, NULL, 'resignation', 'white', 0, 1798190673, 1798190673, 86400, NULL, NULL, NULL);
INSERT INTO games VALUES (15, 21, 'discord', 6, 7, NULL, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', 'up', 3, NULL, 'resignation', 'white', 0, 1798190673, 1798190673, 86400, NULL, NULL, 4);
INSERT INTO games VALUES (16, 21, 'discord', 7, 6, NULL, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', '', 1, NULL, NULL, NULL, 0, 1798190673, NULL, 86400, 1798277073, 1798191273, 4);
INSERT INTO games VALUES (17, 22, 'discord', 6, 7, NULL, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', 'up', 3, NULL, 'resignation', 'white', 0, 1798190673, 1798190673, 86400, NULL, NULL, 5);
INSERT INTO games VALUES (18, 22, 'discord', 7, 6, NULL, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', '', 2, NULL, 'resignation', 'black', 0, 1798190673, 1798190673, 86400, NULL, NULL, 5);
INSERT INTO games VALUES (19, 24, 'discord', 6, 7, NULL, 'convoy', 'bbbww/w.wbb/wbwwb/bwwbw/wbbbw w', '', 1, NULL, NULL, NULL, 0, 1798190673, NULL, 86400, 1798277073, 1798191273, 6);
INSERT INTO games VALUES (20, 25, 'discord', 6, NULL, 'easy', 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', '', 1, NULL, NULL, NULL, 0, 1798190673, NULL, NULL, NULL, 1800782673, NULL);
INSERT INTO games VALUES (21, 29, 'discord', 6, 7, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up up', 3, NULL, NULL, NULL, 0, 1798190676, NULL, 86400, NULL, 1799400276, NULL);

INSERT INTO posts VALUES (1, 1, 'telegram', 'game', 1, 'inline-played', 3, 0, 1, NULL, 0);
INSERT INTO posts VALUES (4, 2, 'telegram', 'game', 2, '15', 3, 0, 1, NULL, 0);
INSERT INTO posts VALUES (7, 3, 'telegram', 'game', 3, '26', 4, 0, 1, NULL, 0);
INSERT INTO posts VALUES (11, 4, 'telegram', 'game', 4, '37', 4, 0, 1, NULL, 0);
INSERT INTO posts VALUES (15, 5, 'telegram', 'invitation', 5, '43', 1, 0, 1, NULL, 0);
INSERT INTO posts VALUES (16, 6, 'telegram', 'game', 5, '54', 4, 0, 1, NULL, 0);
INSERT INTO posts VALUES (20, 6, 'telegram', 'game', 6, '55', 1, 0, 1, NULL, 0);
INSERT INTO posts VALUES (21, 7, 'telegram', 'game', 7, '66', 4, 0, 1, NULL, 0);
INSERT INTO posts VALUES (25, 7, 'telegram', 'game', 8, '70', 2, 0, 1, NULL, 0);
INSERT INTO posts VALUES (27, 8, 'telegram', 'tournament', 1, '76', 3, 0, 1, NULL, 0);
INSERT INTO posts VALUES (30, 9, 'telegram', 'tournament', 2, '83', 6, 0, 1, NULL, 0);
INSERT INTO posts VALUES (35, 9, 'telegram', 'game', 9, '92', 1, 0, 1, NULL, 0);
INSERT INTO posts VALUES (37, 10, 'telegram', 'game', 10, '95', 1, 0, 1, NULL, 0);
INSERT INTO posts VALUES (38, 11, 'telegram', 'daily', 1, '101', 2, 0, 0, NULL, 0);
INSERT INTO posts VALUES (39, 16, 'telegram', 'game', 11, '163', 4, 4, 1, 1798190676, 0);
INSERT INTO posts VALUES (42, 17, 'discord', 'game', 12, '5', 3, 0, 1, NULL, 0);
INSERT INTO posts VALUES (45, 18, 'discord', 'game', 13, '12', 4, 0, 1, NULL, 0);
INSERT INTO posts VALUES (49, 19, 'discord', 'game', 14, '19', 4, 0, 1, NULL, 0);
INSERT INTO posts VALUES (53, 20, 'discord', 'invitation', 12, '23', 1, 0, 1, NULL, 0);
INSERT INTO posts VALUES (54, 21, 'discord', 'game', 15, '30', 4, 0, 1, NULL, 0);
INSERT INTO posts VALUES (58, 21, 'discord', 'game', 16, '31', 1, 0, 1, NULL, 0);
INSERT INTO posts VALUES (59, 22, 'discord', 'game', 17, '38', 4, 0, 1, NULL, 0);
INSERT INTO posts VALUES (63, 22, 'discord', 'game', 18, '41', 2, 0, 1, NULL, 0);
INSERT INTO posts VALUES (65, 23, 'discord', 'tournament', 3, '45', 3, 0, 1, NULL, 0);
INSERT INTO posts VALUES (68, 24, 'discord', 'tournament', 4, '49', 6, 0, 1, NULL, 0);
INSERT INTO posts VALUES (73, 24, 'discord', 'game', 19, '54', 1, 0, 1, NULL, 0);
INSERT INTO posts VALUES (75, 25, 'discord', 'game', 20, '56', 1, 0, 1, NULL, 0);
INSERT INTO posts VALUES (76, 26, 'discord', 'daily', 4, '60', 2, 0, 0, NULL, 0);
INSERT INTO posts VALUES (77, 29, 'discord', 'game', 21, '99', 4, 4, 1, 1798190676, 0);
INSERT INTO posts VALUES (81, 29, 'discord', 'invitation', 16, NULL, 1, 0, 1, 1798190676, 0);
INSERT INTO posts VALUES (83, 16, 'telegram', 'invitation', 17, NULL, 1, 0, 1, 1798190676, 0);

INSERT INTO dailies VALUES (1, 11, '2026-12-25');
INSERT INTO dailies VALUES (4, 26, '2026-12-25');

INSERT INTO solvers VALUES (1, 3, 1);
INSERT INTO solvers VALUES (1, 5, 0);
INSERT INTO solvers VALUES (4, 8, 1);
INSERT INTO solvers VALUES (4, 10, 0);

INSERT INTO attempts VALUES (1, 3, NULL, '2026-12-25', 'convoy', 'wbww./wwbbw/bwbbb/bwbww/wbbwb w', 'right2 up3 left2 up right right down down right right down', 11, 1, 0, 6, 1, 1798246800, 1798190664);
INSERT INTO attempts VALUES (2, 5, 13, '2026-12-25', 'convoy', 'wbww./wwbbw/bwbbb/bwbww/wbbwb w', 'right2 up3 left2 up right right down down right right down', 0, 1, 0, 0, 0, 1798246800, NULL);
INSERT INTO attempts VALUES (3, 8, NULL, '2026-12-25', 'convoy', 'wbww./wwbbw/bwbbb/bwbww/wbbwb w', 'right2 up3 left2 up right right down down right right down', 11, 1, 0, 6, 1, 1798246800, 1798190673);
INSERT INTO attempts VALUES (4, 10, 26, '2026-12-25', 'convoy', 'wbww./wwbbw/bwbbb/bwbww/wbbwb w', 'right2 up3 left2 up right right down down right right down', 0, 1, 0, 0, 0, 1798246800, NULL);
INSERT INTO attempts VALUES (5, 6, 28, NULL, 'classic', 'wwbww/b.wbw/wbbbw/wwbbw/bbbbw w', 'down left left up left', 0, 1, 0, 0, 0, NULL, NULL);

INSERT INTO heartbeats VALUES ('discord', 1798190672);
INSERT INTO heartbeats VALUES ('telegram', 1798190665);

INSERT INTO tournaments VALUES (1, 8, 'telegram', 1, 'convoy', 86400, 'sign-up', 1798277062);
INSERT INTO tournaments VALUES (2, 9, 'telegram', 1, 'convoy', 86400, 'running', 1798277062);
INSERT INTO tournaments VALUES (3, 23, 'discord', 6, 'convoy', 86400, 'sign-up', 1798277073);
INSERT INTO tournaments VALUES (4, 24, 'discord', 6, 'convoy', 86400, 'running', 1798277073);

INSERT INTO entrants VALUES (1, 1, 0);
INSERT INTO entrants VALUES (1, 2, 1);
INSERT INTO entrants VALUES (2, 1, 0);
INSERT INTO entrants VALUES (2, 2, 1);
INSERT INTO entrants VALUES (2, 3, 2);
INSERT INTO entrants VALUES (3, 6, 0);
INSERT INTO entrants VALUES (3, 7, 1);
INSERT INTO entrants VALUES (4, 6, 1);
INSERT INTO entrants VALUES (4, 7, 2);
INSERT INTO entrants VALUES (4, 8, 0);

INSERT INTO matches VALUES (1, 6, 1, 2, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', 0, 86400, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798190661);
INSERT INTO matches VALUES (2, 7, 1, 2, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', 0, 86400, 1, NULL, NULL, 'first', 1662, 162, 1338, -162, 1798190662);
INSERT INTO matches VALUES (3, 9, 2, 3, 'convoy', 'wwbbb/bbw.w/bwwbb/wbwbw/wwbbw w', 0, 86400, 1, 2, 3, NULL, NULL, NULL, NULL, NULL, 1798190663);
INSERT INTO matches VALUES (4, 21, 6, 7, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', 0, 86400, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798190673);
INSERT INTO matches VALUES (5, 22, 6, 7, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', 0, 86400, 1, NULL, NULL, 'first', 1662, 162, 1338, -162, 1798190673);
INSERT INTO matches VALUES (6, 24, 6, 7, 'convoy', 'bbbww/w.wbb/wbwwb/bwwbw/wbbbw w', 0, 86400, 1, 4, 3, NULL, NULL, NULL, NULL, NULL, 1798190673);

INSERT INTO standings VALUES (7, 1, 1662310894, 290318964, 60000, 1798190662, 1, 0, 0, 1, 1);
INSERT INTO standings VALUES (7, 2, 1337689106, 290318964, 60000, 1798190662, 0, 0, 1, 0, 0);
INSERT INTO standings VALUES (22, 6, 1662310894, 290318964, 60000, 1798190673, 1, 0, 0, 1, 1);
INSERT INTO standings VALUES (22, 7, 1337689106, 290318964, 60000, 1798190673, 0, 0, 1, 0, 0);

INSERT INTO scores VALUES (7, 'matches', 0, 1, 1662, 1);
INSERT INTO scores VALUES (7, 'matches', 0, 2, 1338, 1);
INSERT INTO scores VALUES (7, 'matches', 2973, 1, 2, 1);
INSERT INTO scores VALUES (7, 'matches', 2973, 2, 0, 1);
INSERT INTO scores VALUES (11, 'puzzles', 0, 3, 1, 1);
INSERT INTO scores VALUES (11, 'puzzles', 2973, 3, 1, 1);
INSERT INTO scores VALUES (22, 'matches', 0, 6, 1662, 1);
INSERT INTO scores VALUES (22, 'matches', 0, 7, 1338, 1);
INSERT INTO scores VALUES (22, 'matches', 2973, 6, 2, 1);
INSERT INTO scores VALUES (22, 'matches', 2973, 7, 0, 1);
INSERT INTO scores VALUES (26, 'puzzles', 0, 8, 1, 1);
INSERT INTO scores VALUES (26, 'puzzles', 2973, 8, 1, 1);

DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES ('people', 10);
INSERT INTO sqlite_sequence VALUES ('spaces', 29);
INSERT INTO sqlite_sequence VALUES ('rooms', 29);
INSERT INTO sqlite_sequence VALUES ('invitations', 17);
INSERT INTO sqlite_sequence VALUES ('games', 21);
INSERT INTO sqlite_sequence VALUES ('posts', 83);
INSERT INTO sqlite_sequence VALUES ('matches', 6);
INSERT INTO sqlite_sequence VALUES ('tournaments', 4);
INSERT INTO sqlite_sequence VALUES ('dailies', 6);
INSERT INTO sqlite_sequence VALUES ('attempts', 5);
COMMIT;
