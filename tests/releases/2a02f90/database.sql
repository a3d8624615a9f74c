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
    seen_at INTEGER NOT NULL, rating INTEGER, deviation INTEGER, volatility INTEGER, rated_at INTEGER, reminders INTEGER NOT NULL DEFAULT 1, safe_name TEXT NOT NULL DEFAULT '', alias TEXT NOT NULL DEFAULT '', hides_name INTEGER NOT NULL DEFAULT 0, private_seats INTEGER NOT NULL DEFAULT 1, wrong_codes INTEGER NOT NULL DEFAULT 0, wrong_codes_since INTEGER NOT NULL DEFAULT 0, banned INTEGER NOT NULL DEFAULT 0,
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
    gone_at INTEGER, arrows INTEGER NOT NULL DEFAULT 0, quiet INTEGER NOT NULL DEFAULT 0, pointed_at INTEGER NOT NULL DEFAULT 0, zone TEXT,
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
    gone_at INTEGER, daily_time TEXT, daily_zone TEXT, daily_due_at INTEGER, daily_posted_on TEXT, marked INTEGER NOT NULL DEFAULT 0, refusals INTEGER NOT NULL DEFAULT 0, retry_at INTEGER, weekly_due_at INTEGER,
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
, home_id INTEGER REFERENCES rooms ON DELETE CASCADE, invitee_room_id INTEGER REFERENCES rooms ON DELETE SET NULL, code TEXT, repeats_since INTEGER) STRICT;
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
, clock INTEGER, deadline INTEGER, wake_at INTEGER, match_id INTEGER REFERENCES matches ON DELETE CASCADE, white_room_id INTEGER REFERENCES rooms ON DELETE SET NULL, black_room_id INTEGER REFERENCES rooms ON DELETE SET NULL, white_acted_at INTEGER NOT NULL DEFAULT 0, black_acted_at INTEGER NOT NULL DEFAULT 0, white_news TEXT, black_news TEXT, white_told TEXT, black_told TEXT, tell_at INTEGER, draw_offer TEXT, draw_spent TEXT, time_left INTEGER, restored INTEGER NOT NULL DEFAULT 0, offstage INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE INDEX games_by_room ON games (room_id, ended_at);
CREATE INDEX games_by_white ON games (white_id, ended_at);
CREATE INDEX games_by_black ON games (black_id, ended_at);
CREATE INDEX games_live ON games (platform) WHERE ended_at IS NULL;
CREATE INDEX rooms_due ON rooms (platform, daily_due_at) WHERE daily_due_at IS NOT NULL;
CREATE TABLE dailies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    date TEXT NOT NULL, announced INTEGER NOT NULL DEFAULT 0,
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
    solved_at INTEGER, kind TEXT, past_date TEXT, game_id INTEGER, ply INTEGER, wished_rules TEXT, wished_level TEXT, wrong_move TEXT,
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
, system TEXT NOT NULL DEFAULT 'knockout', announced INTEGER NOT NULL DEFAULT 0, calling INTEGER NOT NULL DEFAULT 0, page INTEGER NOT NULL DEFAULT 0, unbegun INTEGER NOT NULL DEFAULT 0, starts_at INTEGER, first_on TEXT, local_time TEXT, zone TEXT, repeat TEXT, empties INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE INDEX tournaments_by_room ON tournaments (room_id, stage);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX tournaments_due ON tournaments (platform, expires_at) WHERE stage = 'sign-up';
CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    seed INTEGER NOT NULL, presence TEXT NOT NULL DEFAULT 'playing', misses INTEGER NOT NULL DEFAULT 0, champion INTEGER NOT NULL DEFAULT 0,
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
, sought TEXT) STRICT;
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
CREATE INDEX games_by_white_room ON games (white_room_id, ended_at) WHERE white_room_id IS NOT NULL;
CREATE INDEX games_by_black_room ON games (black_room_id, ended_at) WHERE black_room_id IS NOT NULL;
CREATE INDEX games_to_tell ON games (platform, tell_at) WHERE tell_at IS NOT NULL;
CREATE INDEX invitations_by_home ON invitations (home_id) WHERE home_id IS NOT NULL;
CREATE INDEX invitations_by_invitee_room ON invitations (invitee_room_id) WHERE invitee_room_id IS NOT NULL;
CREATE INDEX invitations_by_game ON invitations (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE UNIQUE INDEX invitations_by_code ON invitations (code) WHERE code IS NOT NULL;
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
    spare INTEGER NOT NULL DEFAULT 0, tapped INTEGER NOT NULL DEFAULT 0, posted_at INTEGER NOT NULL DEFAULT 0, anchor TEXT,
    UNIQUE (kind, subject_id, room_id)
) STRICT;
CREATE INDEX posts_by_room ON posts (room_id, message);
CREATE INDEX outbox ON posts (platform, queued_at) WHERE queued_at IS NOT NULL;
CREATE TABLE relays (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    post_id INTEGER NOT NULL,
    added_at INTEGER NOT NULL
) STRICT;
CREATE TABLE downtimes (
    id INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    since INTEGER NOT NULL,
    until INTEGER NOT NULL,
    done_to INTEGER NOT NULL
) STRICT;
CREATE TABLE held_updates (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    body TEXT NOT NULL
) STRICT;
CREATE TABLE exclusions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    blocker_id INTEGER REFERENCES people ON DELETE CASCADE,
    space_id INTEGER REFERENCES spaces ON DELETE CASCADE,
    person_id INTEGER REFERENCES people ON DELETE CASCADE,
    handle TEXT,
    -- 1 if the blocker knows them only as strangers do.
    is_stranger INTEGER NOT NULL,
    added_at INTEGER NOT NULL
) STRICT;
CREATE INDEX exclusions_by_blocker ON exclusions (blocker_id, person_id) WHERE blocker_id IS NOT NULL;
CREATE INDEX exclusions_by_space ON exclusions (space_id, person_id) WHERE space_id IS NOT NULL;
CREATE INDEX exclusions_by_person ON exclusions (person_id);
CREATE INDEX exclusions_by_handle ON exclusions (handle) WHERE handle IS NOT NULL;
CREATE INDEX people_banned ON people (id) WHERE banned = 1;
CREATE TABLE traces (
    id INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    platform TEXT NOT NULL,
    trace INTEGER NOT NULL,
    heir_id INTEGER REFERENCES people ON DELETE SET NULL,
    erased_at INTEGER NOT NULL
) STRICT;
CREATE INDEX traces_by_trace ON traces (platform, trace);
CREATE INDEX traces_by_heir ON traces (heir_id);
CREATE INDEX rooms_marked ON rooms (space_id) WHERE marked = 1;
CREATE INDEX invitations_by_pair ON invitations (challenger_id, invitee_id);
CREATE INDEX invitations_by_pair_of_handle ON invitations (challenger_id, lower(invitee_handle));
CREATE TABLE bots (
    platform TEXT PRIMARY KEY,
    account TEXT NOT NULL,
    name TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE pulse (
    id INTEGER PRIMARY KEY,
    beats INTEGER NOT NULL
) STRICT;
CREATE TABLE trusted_times (
    platform TEXT PRIMARY KEY,
    at INTEGER NOT NULL,
    lead INTEGER NOT NULL,
    doubted_for INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE sudden_losses (
    id INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    since INTEGER NOT NULL,
    until INTEGER NOT NULL
) STRICT;
CREATE INDEX rooms_to_retry ON rooms (platform, retry_at) WHERE retry_at > 0;
CREATE TABLE departures (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    space_id INTEGER NOT NULL REFERENCES spaces ON DELETE CASCADE,
    -- 1 if someone else removed them.
    was_removed INTEGER NOT NULL,
    PRIMARY KEY (person_id, space_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX departures_by_space ON departures (space_id);
CREATE INDEX tournaments_unbegun ON tournaments (platform) WHERE unbegun = 1;
CREATE TABLE pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    tie INTEGER NOT NULL,
    round INTEGER NOT NULL,
    first_seed INTEGER NOT NULL,
    second_seed INTEGER,
    PRIMARY KEY (tournament_id, tie)
) STRICT, WITHOUT ROWID;
CREATE INDEX rooms_due_weekly ON rooms (platform, weekly_due_at) WHERE weekly_due_at IS NOT NULL;
CREATE TABLE streak_days (
    id INTEGER PRIMARY KEY,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    date TEXT NOT NULL,
    solved INTEGER NOT NULL,
    -- The streak at the end of that day.
    length INTEGER NOT NULL,
    UNIQUE (room_id, date)
) STRICT;
CREATE TABLE missed_puzzles (
    id INTEGER PRIMARY KEY,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    rules TEXT NOT NULL,
    position TEXT NOT NULL,
    solution TEXT NOT NULL,
    due_at INTEGER NOT NULL
) STRICT;
CREATE INDEX missed_puzzles_by_person ON missed_puzzles (person_id, due_at);
CREATE TABLE shares (
    link_key INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    person_id INTEGER REFERENCES people ON DELETE SET NULL
) STRICT;
CREATE INDEX shares_by_game ON shares (game_id, person_id);
CREATE INDEX shares_by_person ON shares (person_id);

INSERT INTO _sqlx_migrations VALUES (1, 'games', '2026-12-29 07:02:27', 1, X'C7F3787C1B554EF3AF223D505FEB1868649E2D60E9BF23C91CA5776D80FD044E883FFCBA49D4EB76D35FEF1BC369D312', 2785484);
INSERT INTO _sqlx_migrations VALUES (2, 'puzzles', '2026-12-29 07:02:27', 1, X'C9640AFF13C43CD797F2ABCBD7294B725E5D7C59D5728DDE8F236E1574FD25DC527FD287A50ED382CDA2A567D26F5306', 2450295);
INSERT INTO _sqlx_migrations VALUES (3, 'competition', '2026-12-29 07:02:27', 1, X'7904FE42DFB0414BD5CED15CBE9A013732EEA7BCC2839CAB5E05BD1B7AC3D4841A841A432509D0F5929137A630AECA76', 2748563);
INSERT INTO _sqlx_migrations VALUES (4, 'seats', '2026-12-29 07:02:27', 1, X'CFFE452BD0A3230F1A1D5E9435805AA732F53F43CF458BB798CD95186DCAD854E6D60A45D166AE527ACCC38BEF134188', 9300560);
INSERT INTO _sqlx_migrations VALUES (5, 'taps', '2026-12-29 07:02:27', 1, X'708E29F8F895658772A2400B585FA111FF7A7AF04F7240D3093749FCDB606DB385829EF7B421D23886CD28400A09A804', 1638262);
INSERT INTO _sqlx_migrations VALUES (6, 'limits', '2026-12-29 07:02:27', 1, X'A4AC39339A8D64C43D391CC52F2B4D550BCC5DEE15F3C5F9EFA110EE22A987DA634DA3E3591E368F2E837E742813315A', 660348);
INSERT INTO _sqlx_migrations VALUES (7, 'admins', '2026-12-29 07:02:27', 1, X'6696473F305E595E1776595AC1E2171200CC448D8D534B5610272C2E63B63F0E232D54954630F2F9AE9237006A94AAD2', 3062032);
INSERT INTO _sqlx_migrations VALUES (8, 'safeguards', '2026-12-29 07:02:27', 1, X'2150AAD45A6FAFF060BE394CF37AFCD997597BA3996CB87DD8A5465CBFD6525D3910B28F268DD3E8FEC1086D6318BFFE', 3103910);
INSERT INTO _sqlx_migrations VALUES (9, 'clubs', '2026-12-29 07:02:27', 1, X'BF6825F66D5FE278EBC9F5B8742C45A836604CEA8A41423FC3E7131B14AF0AC6FFECAF65EE5D454A52E69D5E26EA578A', 8099668);
INSERT INTO _sqlx_migrations VALUES (10, 'study', '2026-12-29 07:02:27', 1, X'C0F5878C3194B172A588860108F296776DD705E583E1AC914CE9CE19B44F709799AAC6E3DEC36EF82BF7ACB091F35106', 3919861);

INSERT INTO events VALUES ('discord', 1, 1798527747);
INSERT INTO events VALUES ('discord', 3, 1798527747);
INSERT INTO events VALUES ('discord', 5, 1798527747);
INSERT INTO events VALUES ('discord', 7, 1798527762);
INSERT INTO events VALUES ('discord', 9, 1798527762);
INSERT INTO events VALUES ('discord', 10, 1798527762);
INSERT INTO events VALUES ('discord', 12, 1798527762);
INSERT INTO events VALUES ('discord', 14, 1798527762);
INSERT INTO events VALUES ('discord', 15, 1798527762);
INSERT INTO events VALUES ('discord', 17, 1798527762);
INSERT INTO events VALUES ('discord', 19, 1798527762);
INSERT INTO events VALUES ('discord', 21, 1798527762);
INSERT INTO events VALUES ('discord', 22, 1798527762);
INSERT INTO events VALUES ('discord', 24, 1798527762);
INSERT INTO events VALUES ('discord', 26, 1798527762);
INSERT INTO events VALUES ('discord', 28, 1798527762);
INSERT INTO events VALUES ('discord', 30, 1798527762);
INSERT INTO events VALUES ('discord', 32, 1798527762);
INSERT INTO events VALUES ('discord', 33, 1798527762);
INSERT INTO events VALUES ('discord', 35, 1798527762);
INSERT INTO events VALUES ('discord', 38, 1798527762);
INSERT INTO events VALUES ('discord', 40, 1798527762);
INSERT INTO events VALUES ('discord', 41, 1798527762);
INSERT INTO events VALUES ('discord', 43, 1798527762);
INSERT INTO events VALUES ('discord', 46, 1798527762);
INSERT INTO events VALUES ('discord', 48, 1798527762);
INSERT INTO events VALUES ('discord', 50, 1798527762);
INSERT INTO events VALUES ('discord', 52, 1798527762);
INSERT INTO events VALUES ('discord', 53, 1798527762);
INSERT INTO events VALUES ('discord', 54, 1798527762);
INSERT INTO events VALUES ('discord', 56, 1798527762);
INSERT INTO events VALUES ('discord', 57, 1798527762);
INSERT INTO events VALUES ('discord', 58, 1798527762);
INSERT INTO events VALUES ('discord', 59, 1798527762);
INSERT INTO events VALUES ('discord', 61, 1798527762);
INSERT INTO events VALUES ('discord', 63, 1798527762);
INSERT INTO events VALUES ('discord', 65, 1798527762);
INSERT INTO events VALUES ('discord', 67, 1798527762);
INSERT INTO events VALUES ('discord', 69, 1798527762);
INSERT INTO events VALUES ('discord', 71, 1798527762);
INSERT INTO events VALUES ('discord', 73, 1798527762);
INSERT INTO events VALUES ('discord', 75, 1798527762);
INSERT INTO events VALUES ('discord', 77, 1798527762);
INSERT INTO events VALUES ('discord', 80, 1798527764);
INSERT INTO events VALUES ('discord', 82, 1798527764);
INSERT INTO events VALUES ('discord', 83, 1798527764);
INSERT INTO events VALUES ('discord', 84, 1798527764);
INSERT INTO events VALUES ('discord', 85, 1798527764);
INSERT INTO events VALUES ('discord', 86, 1798527764);
INSERT INTO events VALUES ('discord', 87, 1798527764);
INSERT INTO events VALUES ('discord', 88, 1798527764);
INSERT INTO events VALUES ('discord', 90, 1798527764);
INSERT INTO events VALUES ('discord', 92, 1798527764);
INSERT INTO events VALUES ('discord', 94, 1798527764);
INSERT INTO events VALUES ('discord', 96, 1798527764);
INSERT INTO events VALUES ('discord', 98, 1798527764);
INSERT INTO events VALUES ('discord', 100, 1798527764);
INSERT INTO events VALUES ('discord', 101, 1798527764);
INSERT INTO events VALUES ('discord', 102, 1798527764);
INSERT INTO events VALUES ('discord', 103, 1798527764);
INSERT INTO events VALUES ('discord', 104, 1798527764);
INSERT INTO events VALUES ('discord', 106, 1798527764);
INSERT INTO events VALUES ('discord', 109, 1798527764);
INSERT INTO events VALUES ('discord', 110, 1798527764);
INSERT INTO events VALUES ('discord', 111, 1798527764);
INSERT INTO events VALUES ('discord', 112, 1798527764);
INSERT INTO events VALUES ('discord', 113, 1798527764);
INSERT INTO events VALUES ('discord', 115, 1798527764);
INSERT INTO events VALUES ('discord', 118, 1798527764);
INSERT INTO events VALUES ('discord', 120, 1798527764);
INSERT INTO events VALUES ('discord', 121, 1798527764);
INSERT INTO events VALUES ('discord', 122, 1798527764);
INSERT INTO events VALUES ('discord', 124, 1798527764);
INSERT INTO events VALUES ('discord', 126, 1798527764);
INSERT INTO events VALUES ('discord', 128, 1798527764);
INSERT INTO events VALUES ('discord', 129, 1798527764);
INSERT INTO events VALUES ('discord', 131, 1798527764);
INSERT INTO events VALUES ('discord', 132, 1798527764);
INSERT INTO events VALUES ('discord', 134, 1798527764);
INSERT INTO events VALUES ('discord', 136, 1798527764);
INSERT INTO events VALUES ('discord', 138, 1798527764);
INSERT INTO events VALUES ('discord', 140, 1798527764);
INSERT INTO events VALUES ('discord', 142, 1798527764);
INSERT INTO events VALUES ('discord', 143, 1798527764);
INSERT INTO events VALUES ('discord', 145, 1798527764);
INSERT INTO events VALUES ('discord', 146, 1798527764);
INSERT INTO events VALUES ('telegram', 18219251269635, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269637, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269639, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269641, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269644, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269647, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269650, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269653, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269656, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269658, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269661, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269664, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269666, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269669, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269672, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269675, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269677, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269680, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269683, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269686, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269689, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269692, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269694, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269697, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269701, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269704, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269706, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269709, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269713, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269716, 1798527747);
INSERT INTO events VALUES ('telegram', 18219251269719, 1798527751);
INSERT INTO events VALUES ('telegram', 18219251269722, 1798527751);
INSERT INTO events VALUES ('telegram', 18219251269724, 1798527751);
INSERT INTO events VALUES ('telegram', 18219251269726, 1798527751);
INSERT INTO events VALUES ('telegram', 18219251269729, 1798527751);
INSERT INTO events VALUES ('telegram', 18219251269731, 1798527751);
INSERT INTO events VALUES ('telegram', 18219251269733, 1798527751);
INSERT INTO events VALUES ('telegram', 18219251269735, 1798527751);
INSERT INTO events VALUES ('telegram', 18219251269738, 1798527751);
INSERT INTO events VALUES ('telegram', 18219251269741, 1798527751);
INSERT INTO events VALUES ('telegram', 18219251269744, 1798527751);
INSERT INTO events VALUES ('telegram', 18219251269747, 1798527752);
INSERT INTO events VALUES ('telegram', 18219251269750, 1798527752);
INSERT INTO events VALUES ('telegram', 18219251269753, 1798527752);
INSERT INTO events VALUES ('telegram', 18219251269756, 1798527752);
INSERT INTO events VALUES ('telegram', 18219251269759, 1798527752);
INSERT INTO events VALUES ('telegram', 18219251269762, 1798527752);
INSERT INTO events VALUES ('telegram', 18219251269765, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269768, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269770, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269772, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269774, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269776, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269778, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269780, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269783, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269786, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269789, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269792, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269795, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269798, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269800, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269802, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269804, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269806, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269809, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269812, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269814, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269816, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269818, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269820, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269823, 1798527761);
INSERT INTO events VALUES ('telegram', 18219251269826, 1798527762);
INSERT INTO events VALUES ('telegram', 18219251269828, 1798527762);
INSERT INTO events VALUES ('telegram', 18219251269830, 1798527762);
INSERT INTO events VALUES ('telegram', 18219251269832, 1798527762);
INSERT INTO events VALUES ('telegram', 18219251269835, 1798527762);
INSERT INTO events VALUES ('telegram', 18219251269838, 1798527762);
INSERT INTO events VALUES ('telegram', 18219251269841, 1798527762);
INSERT INTO events VALUES ('telegram', 18219251269843, 1798527762);
INSERT INTO events VALUES ('telegram', 18219251269846, 1798527762);
INSERT INTO events VALUES ('telegram', 18219251269848, 1798527762);
INSERT INTO events VALUES ('telegram', 18219251269851, 1798527762);
INSERT INTO events VALUES ('telegram', 18219251269854, 1798527762);
INSERT INTO events VALUES ('telegram', 18219251269857, 1798527762);
INSERT INTO events VALUES ('telegram', 18219251269860, 1798527762);
INSERT INTO events VALUES ('telegram', 18219251269863, 1798527762);
INSERT INTO events VALUES ('telegram', 18219251269865, 1798527762);
INSERT INTO events VALUES ('telegram', 18219251269868, 1798527764);
INSERT INTO events VALUES ('telegram', 18219251269870, 1798527764);

INSERT INTO people VALUES (3130214701, 'telegram', '1', 'Player1', 'player1', 2449283664198265007, NULL, 1798527747, NULL, NULL, NULL, NULL, 1, 'Player1', 'Sirius 717', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214702, 'telegram', '2', 'Player2', 'player2', 5113610050209528783, NULL, 1798527747, NULL, NULL, NULL, NULL, 1, 'Player2', 'Maia 807', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214703, 'telegram', '11', 'Player11', 'player11', 4063054365433116262, NULL, 1798527747, NULL, NULL, NULL, NULL, 1, 'Player11', 'Electra 323', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214704, 'discord', '12', 'Player12', NULL, 8720788890505567393, NULL, 1798527747, NULL, NULL, NULL, NULL, 1, 'Player12', 'Spica 313', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214705, 'telegram', '5', 'Player5', 'player5', 2351381660461337388, NULL, 1798527747, NULL, NULL, NULL, NULL, 1, 'Player5', 'Mira 398', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214706, 'discord', '5', 'Player5', NULL, 2824470195481117088, NULL, 1798527747, NULL, NULL, NULL, NULL, 1, 'Player5', 'Atria 217', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214707, 'telegram', '13', 'Player13', 'player13', 9083810628156069012, NULL, 1798527747, NULL, NULL, NULL, NULL, 1, 'Player13', 'Sirius 226', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214708, 'discord', '13', 'Player13', NULL, 2645868654047199174, NULL, 1798527747, NULL, NULL, NULL, NULL, 1, 'Player13', 'Mizar 108', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214709, 'telegram', '3', 'Player3', 'player3', 3473068968250944223, NULL, 1798527751, NULL, NULL, NULL, NULL, 1, 'Player3', 'Mira 346', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214710, 'telegram', '9', 'Player9', 'player9', 1146386090791000091, NULL, 1798527751, NULL, NULL, NULL, NULL, 1, 'Player9', 'Sirius 129', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214711, 'telegram', '4', 'Player4', 'player4', 1318129677530972189, NULL, 1798527752, 1500000000, 350000000, 60000, 0, 0, 'Player4', 'Mizar 724', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214712, 'telegram', '21', 'Player21', 'player21', 3542650720942816196, NULL, 1798527761, NULL, NULL, NULL, NULL, 1, 'Player21', 'Deneb 712', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214713, 'telegram', '22', 'Player22', 'player22', 2226868887340086893, NULL, 1798527761, NULL, NULL, NULL, NULL, 1, 'Player22', 'Antares 936', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214714, 'telegram', '23', 'Player23', 'player23', 364247830395875623, NULL, 1798527761, NULL, NULL, NULL, NULL, 1, 'Player23', 'Bellatrix 313', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214715, 'telegram', '24', 'Player24', 'player24', 1642876385801218486, NULL, 1798527761, NULL, NULL, NULL, NULL, 1, 'Player24', 'Altair 449', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214716, 'telegram', '7', 'Player7', 'player7', 2828953480909278909, NULL, 1798527762, NULL, NULL, NULL, NULL, 1, 'Player7', 'Vega 488', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214717, 'discord', '1', 'Player1', NULL, 1892426130998033433, NULL, 1798527762, NULL, NULL, NULL, NULL, 1, 'Player1', 'Spica 424', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214718, 'discord', '2', 'Player2', NULL, 7044991539860764424, NULL, 1798527764, NULL, NULL, NULL, NULL, 1, 'Player2', 'Antares 509', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214724, 'discord', '3', 'Player3', NULL, 2404401853397679229, NULL, 1798527762, NULL, NULL, NULL, NULL, 1, 'Player3', 'Vega 503', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214725, 'discord', '9', 'Player9', NULL, 1716627846534563270, NULL, 1798527762, NULL, NULL, NULL, NULL, 1, 'Player9', 'Vega 436', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214726, 'discord', '4', 'Player4', NULL, 534744020772814899, NULL, 1798527762, 1500000000, 350000000, 60000, 0, 0, 'Player4', 'Capella 455', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214727, 'discord', '21', 'Player21', NULL, 2227119562899382536, NULL, 1798527764, NULL, NULL, NULL, NULL, 1, 'Player21', 'Sirius 163', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214728, 'discord', '22', 'Player22', NULL, 5975626631947491756, NULL, 1798527764, NULL, NULL, NULL, NULL, 1, 'Player22', 'Sirius 677', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214729, 'discord', '23', 'Player23', NULL, 1049939491668745922, NULL, 1798527764, NULL, NULL, NULL, NULL, 1, 'Player23', 'Antares 538', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214730, 'discord', '24', 'Player24', NULL, 7414575237061378000, NULL, 1798527764, NULL, NULL, NULL, NULL, 1, 'Player24', 'Spica 362', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214731, 'discord', '6', 'Player6', NULL, 8791618916405025006, NULL, 1798527764, NULL, NULL, NULL, NULL, 1, 'Player6', 'Rigel 184', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214732, 'discord', '7', 'Player7', NULL, 1025642672924876080, NULL, 1798527764, NULL, NULL, NULL, NULL, 1, 'Player7', 'Mira 118', 0, 1, 0, 0, 0);
INSERT INTO people VALUES (3130214733, 'discord', '8', 'Player8', NULL, 5205792497533577085, NULL, 1798527764, NULL, NULL, NULL, NULL, 1, 'Player8', 'Antares 112', 0, 1, 0, 0, 0);

INSERT INTO spaces VALUES (-2, 'lobby', 'terminal', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (-1, 'lobby', 'open', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214701, 'telegram', 'inline 1', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214702, 'telegram', '11', NULL, 3130214703, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214703, 'discord', '114', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214704, 'telegram', '-115', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214705, 'discord', '115', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214706, 'telegram', '13', NULL, 3130214707, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214707, 'discord', '13', NULL, 3130214708, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214708, 'telegram', '-101', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214709, 'telegram', '-102', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214710, 'telegram', '-103', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214711, 'telegram', '-104', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214712, 'telegram', '-105', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214713, 'telegram', '-106', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214714, 'telegram', '-107', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214715, 'telegram', '-108', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214716, 'telegram', '-109', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214717, 'telegram', '-110', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, 'UTC');
INSERT INTO spaces VALUES (3130214718, 'telegram', '3', NULL, 3130214709, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214719, 'telegram', '4', NULL, 3130214711, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214720, 'telegram', '-111', NULL, NULL, 'en', 'beach', 'sandwich', NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214721, 'telegram', '-112', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214722, 'telegram', '-117', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214723, 'telegram', '-118', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214724, 'telegram', '-119', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214725, 'telegram', '-116', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214726, 'telegram', '-120', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214727, 'telegram', '-121', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214728, 'telegram', '-113', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214729, 'discord', '101', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214730, 'discord', '102', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214731, 'discord', '103', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214732, 'discord', '104', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214733, 'discord', '105', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214734, 'discord', '106', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214735, 'discord', '107', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214736, 'discord', '108', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214737, 'discord', '109', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214738, 'discord', '110', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, 'UTC');
INSERT INTO spaces VALUES (3130214739, 'discord', '111', NULL, NULL, 'en', 'beach', 'sandwich', NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214740, 'discord', '112', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214741, 'discord', '117', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214742, 'discord', '118', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214743, 'discord', '119', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214744, 'discord', '116', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214745, 'discord', '120', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214746, 'discord', '121', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO spaces VALUES (3130214747, 'discord', '113', NULL, NULL, 'en', 'moon', NULL, NULL, NULL, NULL, 0, 0, 0, NULL);


INSERT INTO rooms VALUES (-2, -2, 'lobby', 'lobby', 'terminal', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (-1, -1, 'lobby', 'lobby', 'open', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214701, 3130214701, 'telegram', 'inline', 'inline-played', 0, 3732759769814757624, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214702, 3130214702, 'telegram', 'private', '11', 0, 8121560483615770922, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214703, 3130214703, 'discord', 'group', '114', 0, 2731836496416675564, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214704, 3130214704, 'telegram', 'group', '-115', 0, 6415282909979553504, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214705, 3130214705, 'discord', 'group', '115', 0, 4571195112095157040, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214706, 3130214706, 'telegram', 'private', '13', 0, 1156730577897145163, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214707, 3130214707, 'discord', 'private', '13', 0, 8729723644994787027, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214708, 3130214708, 'telegram', 'group', '-101', 0, 710709251744228523, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214709, 3130214709, 'telegram', 'group', '-102', 0, 7590380387847630232, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214710, 3130214710, 'telegram', 'group', '-103', 0, 8500639435833061215, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214711, 3130214711, 'telegram', 'group', '-104', 0, 6096838529021953814, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214712, 3130214712, 'telegram', 'group', '-105', 0, 6087442595402228231, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214713, 3130214713, 'telegram', 'group', '-106', 0, 1053758664722954282, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214714, 3130214714, 'telegram', 'group', '-107', 0, 3216798841637139857, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214715, 3130214715, 'telegram', 'group', '-108', 0, 5015655337966162979, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214716, 3130214716, 'telegram', 'group', '-109', 0, 7044167668208404646, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214717, 3130214717, 'telegram', 'group', '-110', 0, 7735607286468328643, 0, NULL, '09:00:00', 'UTC', 1798534800, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214718, 3130214718, 'telegram', 'private', '3', 0, 7195447725434397686, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214719, 3130214719, 'telegram', 'private', '4', 0, 5328709873829502435, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214720, 3130214720, 'telegram', 'group', '-111', 0, 954765375418813625, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214721, 3130214721, 'telegram', 'group', '-112', 0, 6253540513824809162, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214722, 3130214722, 'telegram', 'group', '-117', 0, 8813280604424585319, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214723, 3130214723, 'telegram', 'group', '-118', 0, 6070047693288704464, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214724, 3130214724, 'telegram', 'group', '-119', 0, 5580515888262082495, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214725, 3130214725, 'telegram', 'group', '-116', 0, 6712288660364054497, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214726, 3130214726, 'telegram', 'group', '-120', 0, 509460543633971226, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214727, 3130214727, 'telegram', 'group', '-121', 0, 215788660469835382, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214728, 3130214728, 'telegram', 'group', '-113', 0, 1383126248315662804, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214729, 3130214729, 'discord', 'group', '101', 0, 2951648495659610336, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214730, 3130214730, 'discord', 'group', '102', 0, 5275035321242267392, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214731, 3130214731, 'discord', 'group', '103', 0, 4071346415521497895, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214732, 3130214732, 'discord', 'group', '104', 0, 308760003862067200, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214733, 3130214733, 'discord', 'group', '105', 0, 553465432238158617, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214734, 3130214734, 'discord', 'group', '106', 0, 8790715901796167636, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214735, 3130214735, 'discord', 'group', '107', 0, 1483020521605269775, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214736, 3130214736, 'discord', 'group', '108', 0, 2518757110452735850, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214737, 3130214737, 'discord', 'group', '109', 0, 4488386468789023282, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214738, 3130214738, 'discord', 'group', '110', 0, 6430479715897963281, 0, NULL, '09:00:00', 'UTC', 1798534800, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214739, 3130214739, 'discord', 'group', '111', 0, 4504983831583593903, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214740, 3130214740, 'discord', 'group', '112', 0, 7590537787321908305, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214741, 3130214741, 'discord', 'group', '117', 0, 4170039936825760373, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214742, 3130214742, 'discord', 'group', '118', 0, 6842529602145661553, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214743, 3130214743, 'discord', 'group', '119', 0, 4255497015981936713, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214744, 3130214744, 'discord', 'group', '116', 0, 6654490901686282354, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214745, 3130214745, 'discord', 'group', '120', 0, 5169505175417451129, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214746, 3130214746, 'discord', 'group', '121', 0, 3130847485697336858, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO rooms VALUES (3130214747, 3130214747, 'discord', 'group', '113', 0, 5524568528273425291, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);

INSERT INTO invitations VALUES (3130214701, 3130214701, 'telegram', 3130214701, 3130214702, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798614000, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214702, 3130214702, 'telegram', 3130214703, 3130214704, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798614147, NULL, -1, NULL, 'MJFZDJ8K', NULL);
INSERT INTO invitations VALUES (3130214703, 3130214706, 'telegram', 3130214707, NULL, NULL, 'game', 'classic', 'centre', 'white', 86400, 'open', 1798614147, NULL, -1, NULL, 'MVGWXEK7', NULL);
INSERT INTO invitations VALUES (3130214704, 3130214707, 'discord', 3130214708, NULL, NULL, 'game', 'classic', 'centre', 'white', 86400, 'open', 1798614147, NULL, -1, NULL, 'XV2X3MH4', NULL);
INSERT INTO invitations VALUES (3130214705, 3130214708, 'telegram', 3130214701, 3130214702, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798614147, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214706, 3130214709, 'telegram', 3130214701, 3130214702, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798614147, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214707, 3130214710, 'telegram', 3130214701, 3130214702, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798614147, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214708, 3130214711, 'telegram', 3130214701, NULL, 'player2', 'game', 'convoy', 'centre', 'white', 86400, 'open', 1798614147, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214709, 3130214712, 'telegram', 3130214701, 3130214702, NULL, 'match', 'classic', 'b2', 'white', 86400, 'accepted', 1798614147, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214710, 3130214713, 'telegram', 3130214701, 3130214702, NULL, 'match', 'classic', 'b2', 'white', 86400, 'accepted', 1798614147, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214711, 3130214726, 'telegram', 3130214701, 3130214702, NULL, 'game', 'convoy-misere', 'centre', 'white', 86400, 'accepted', 1798614162, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214712, 3130214727, 'telegram', 3130214701, 3130214702, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798614162, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214713, 3130214728, 'telegram', 3130214701, 3130214702, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798614162, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214714, 3130214729, 'discord', 3130214717, 3130214718, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798614162, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214715, 3130214730, 'discord', 3130214717, 3130214718, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798614162, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214716, 3130214731, 'discord', 3130214717, 3130214718, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798614162, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214717, 3130214732, 'discord', 3130214717, 3130214718, NULL, 'game', 'convoy', 'centre', 'white', 86400, 'open', 1798614162, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214718, 3130214733, 'discord', 3130214717, 3130214718, NULL, 'match', 'classic', 'b2', 'white', 86400, 'accepted', 1798614162, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214719, 3130214734, 'discord', 3130214717, 3130214718, NULL, 'match', 'classic', 'b2', 'white', 86400, 'accepted', 1798614162, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214720, 3130214745, 'discord', 3130214717, 3130214718, NULL, 'game', 'convoy-misere', 'centre', 'white', 86400, 'accepted', 1798614164, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214721, 3130214746, 'discord', 3130214717, 3130214718, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798614164, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214722, 3130214747, 'discord', 3130214717, 3130214718, NULL, 'game', 'classic', 'centre', 'white', 86400, 'accepted', 1798614164, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214723, 3130214747, 'discord', 3130214724, NULL, NULL, 'game', 'classic', 'centre', 'white', 86400, 'open', 1798614164, NULL, NULL, NULL, NULL, NULL);
INSERT INTO invitations VALUES (3130214724, 3130214728, 'telegram', 3130214709, NULL, NULL, 'game', 'classic', 'centre', 'white', 86400, 'open', 1798614164, NULL, NULL, NULL, NULL, NULL);

INSERT INTO games VALUES (3130214701, 3130214701, 'telegram', 3130214701, 3130214702, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', '', 2, NULL, 'resignation', 'white', 0, 1798527747, 1798527747, 86400, NULL, NULL, NULL, NULL, NULL, 1798527600, 1798527747, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214702, -1, 'discord', 3130214703, 3130214704, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up', 2, NULL, NULL, NULL, 0, 1798527747, NULL, 86400, 1798614147, 1798528347, NULL, 3130214702, 3130214703, 1798527747, 1798527747, NULL, 'move', NULL, NULL, 1798527807, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214703, 3130214708, 'telegram', 3130214701, 3130214702, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up', 2, NULL, NULL, NULL, 0, 1798527747, NULL, 86400, 1798614148, 1798528348, NULL, NULL, NULL, 1798527747, 1798527747, NULL, 'move', NULL, NULL, 1798527807, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214704, 3130214709, 'telegram', 3130214701, 3130214702, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up', 2, 'undo white', NULL, NULL, 0, 1798527747, NULL, 86400, 1798614148, 1798528348, NULL, NULL, NULL, 1798527747, 1798527747, NULL, 'offer', NULL, NULL, 1798527807, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214705, 3130214710, 'telegram', 3130214701, 3130214702, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up', 3, NULL, 'resignation', 'white', 0, 1798527747, 1798527747, 86400, NULL, NULL, NULL, NULL, NULL, 1798527747, 1798527747, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214706, 3130214712, 'telegram', 3130214701, 3130214702, NULL, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', 'up', 3, NULL, 'resignation', 'white', 0, 1798527747, 1798527747, 86400, NULL, NULL, 3130214701, NULL, NULL, 1798527747, 1798527747, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214707, 3130214712, 'telegram', 3130214702, 3130214701, NULL, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', '', 1, NULL, NULL, NULL, 0, 1798527747, NULL, 86400, 1798614148, 1798528348, 3130214701, NULL, NULL, 1798527747, 1798527747, 'move', NULL, NULL, NULL, 1798527807, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214708, 3130214713, 'telegram', 3130214701, 3130214702, NULL, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', 'up', 3, NULL, 'resignation', 'white', 0, 1798527747, 1798527747, 86400, NULL, NULL, 3130214702, NULL, NULL, 1798527747, 1798527747, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214709, 3130214713, 'telegram', 3130214702, 3130214701, NULL, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', '', 2, NULL, 'resignation', 'black', 0, 1798527747, 1798527747, 86400, NULL, NULL, 3130214702, NULL, NULL, 1798527747, 1798527747, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214710, 3130214715, 'telegram', 3130214702, 3130214709, NULL, 'convoy', 'wbwwb/bwbbw/wbwbw/.bbbw/wbwwb w', '', 1, NULL, NULL, NULL, 0, 1798527751, NULL, 86400, 1798614151, 1798528351, 3130214703, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214711, 3130214716, 'telegram', 3130214701, NULL, 'easy', 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', '', 1, NULL, NULL, NULL, 0, 1798527751, NULL, NULL, NULL, 1801119751, NULL, NULL, NULL, 1798527751, 1798527751, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214712, 3130214722, 'telegram', 3130214714, 3130214712, NULL, 'convoy', 'bbwwb/wwb.b/wbbwb/bbwbw/wwbww w', '', 1, NULL, NULL, NULL, 0, 1798527761, NULL, 86400, 1798614161, 1798528361, 3130214704, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214713, 3130214722, 'telegram', 3130214713, 3130214715, NULL, 'convoy', 'wwbwb/bbbbw/bwwww/wbbwb/wwb.b w', '', 1, NULL, NULL, NULL, 0, 1798527761, NULL, 86400, 1798614170, 1798528370, 3130214705, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214714, 3130214723, 'telegram', 3130214715, 3130214712, NULL, 'convoy', 'bwbwb/bbbww/b.wwb/wwbbw/wwbbw w', '', 1, NULL, NULL, NULL, 0, 1798527761, NULL, 86400, 1798614161, 1798528361, 3130214706, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214715, 3130214723, 'telegram', 3130214713, 3130214714, NULL, 'convoy', 'bwbww/wwwbb/wbw.b/bwbwb/bbwbw w', '', 1, NULL, NULL, NULL, 0, 1798527761, NULL, 86400, 1798614170, 1798528370, 3130214707, NULL, NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214716, 3130214726, 'telegram', 3130214701, 3130214702, NULL, 'convoy-misere', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', '', 1, NULL, NULL, NULL, 0, 1798527762, NULL, 86400, 1798614162, 1798528362, NULL, NULL, NULL, 1798527762, 1798527762, 'move', NULL, NULL, NULL, 1798527822, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214717, 3130214727, 'telegram', 3130214701, 3130214702, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up', 3, NULL, 'resignation', 'white', 0, 1798527762, 1798527762, 86400, NULL, NULL, NULL, NULL, NULL, 1798527762, 1798527762, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214718, 3130214728, 'telegram', 3130214701, 3130214702, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up up', 3, NULL, NULL, NULL, 0, 1798527762, NULL, 86400, NULL, 1799737364, NULL, NULL, NULL, 1798527762, 1798527764, 'move', NULL, NULL, NULL, 1798527822, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214719, 3130214729, 'discord', 3130214717, 3130214718, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up', 2, NULL, NULL, NULL, 0, 1798527762, NULL, 86400, 1798614162, 1798528362, NULL, NULL, NULL, 1798527762, 1798527762, NULL, 'move', NULL, NULL, 1798527822, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214720, 3130214730, 'discord', 3130214717, 3130214718, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up', 2, 'undo white', NULL, NULL, 0, 1798527762, NULL, 86400, 1798614162, 1798528362, NULL, NULL, NULL, 1798527762, 1798527762, NULL, 'offer', NULL, NULL, 1798527822, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214721, 3130214731, 'discord', 3130214717, 3130214718, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up', 3, NULL, 'resignation', 'white', 0, 1798527762, 1798527762, 86400, NULL, NULL, NULL, NULL, NULL, 1798527762, 1798527762, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214722, 3130214733, 'discord', 3130214717, 3130214718, NULL, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', 'up', 3, NULL, 'resignation', 'white', 0, 1798527762, 1798527762, 86400, NULL, NULL, 3130214708, NULL, NULL, 1798527762, 1798527762, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214723, 3130214733, 'discord', 3130214718, 3130214717, NULL, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', '', 1, NULL, NULL, NULL, 0, 1798527762, NULL, 86400, 1798614162, 1798528362, 3130214708, NULL, NULL, 1798527762, 1798527762, 'begun', NULL, NULL, NULL, 1798527822, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214724, 3130214734, 'discord', 3130214717, 3130214718, NULL, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', 'up', 3, NULL, 'resignation', 'white', 0, 1798527762, 1798527762, 86400, NULL, NULL, 3130214709, NULL, NULL, 1798527762, 1798527762, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214725, 3130214734, 'discord', 3130214718, 3130214717, NULL, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', '', 2, NULL, 'resignation', 'black', 0, 1798527762, 1798527762, 86400, NULL, NULL, 3130214709, NULL, NULL, 1798527762, 1798527762, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214726, 3130214736, 'discord', 3130214724, 3130214717, NULL, 'convoy', 'bwbwb/w.bww/bwbwb/wwbww/bbbwb w', '', 1, NULL, NULL, NULL, 0, 1798527762, NULL, 86400, 1798614162, 1798528362, 3130214710, NULL, NULL, 0, 0, NULL, NULL, 'begun', 'begun', NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214727, 3130214737, 'discord', 3130214717, NULL, 'easy', 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', '', 1, NULL, NULL, NULL, 0, 1798527762, NULL, NULL, NULL, 1801119762, NULL, NULL, NULL, 1798527762, 1798527762, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214728, 3130214741, 'discord', 3130214727, 3130214729, NULL, 'convoy', 'wwbwb/bwbbw/wbbww/bbbwb/ww.wb w', '', 1, NULL, NULL, NULL, 0, 1798527764, NULL, 86400, 1798614164, 1798528364, 3130214711, NULL, NULL, 0, 0, NULL, NULL, 'begun', 'begun', NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214729, 3130214741, 'discord', 3130214730, 3130214728, NULL, 'convoy', 'ww.wb/bbwbw/bwbwb/wbwwb/bwbbw w', '', 1, NULL, NULL, NULL, 0, 1798527764, NULL, 86400, 1798614164, 1798528364, 3130214712, NULL, NULL, 0, 0, NULL, NULL, 'begun', 'begun', NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214730, 3130214742, 'discord', 3130214727, 3130214728, NULL, 'convoy', 'wbwwb/wbbwb/bwwb./wbbbw/wbwbw w', '', 1, NULL, NULL, NULL, 0, 1798527764, NULL, 86400, 1798614164, 1798528364, 3130214713, NULL, NULL, 0, 0, NULL, NULL, 'begun', 'begun', NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214731, 3130214742, 'discord', 3130214730, 3130214729, NULL, 'convoy', 'b.bwb/wwbbw/bwbwb/bbwww/bwwwb w', '', 1, NULL, NULL, NULL, 0, 1798527764, NULL, 86400, 1798614164, 1798528364, 3130214714, NULL, NULL, 0, 0, NULL, NULL, 'begun', 'begun', NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214732, 3130214745, 'discord', 3130214717, 3130214718, NULL, 'convoy-misere', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', '', 1, NULL, NULL, NULL, 0, 1798527764, NULL, 86400, 1798614164, 1798528364, NULL, NULL, NULL, 1798527764, 1798527764, 'move', NULL, NULL, NULL, 1798527824, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214733, 3130214746, 'discord', 3130214717, 3130214718, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up', 3, NULL, 'resignation', 'white', 0, 1798527764, 1798527764, 86400, NULL, NULL, NULL, NULL, NULL, 1798527764, 1798527764, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO games VALUES (3130214734, 3130214747, 'discord', 3130214717, 3130214718, NULL, 'classic', 'bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w', 'up up', 3, NULL, NULL, NULL, 0, 1798527764, NULL, 86400, NULL, 1799737364, NULL, NULL, NULL, 1798527764, 1798527764, 'move', NULL, NULL, NULL, 1798527824, NULL, NULL, NULL, 0, 0);

INSERT INTO relays VALUES (3130214701, 3130214704, 1798527747);
INSERT INTO relays VALUES (3130214702, 3130214706, 1798527747);


INSERT INTO dailies VALUES (3130214701, 3130214717, '2026-12-29', 0);
INSERT INTO dailies VALUES (3130214704, 3130214738, '2026-12-29', 0);

INSERT INTO solvers VALUES (3130214701, 3130214709, 1);
INSERT INTO solvers VALUES (3130214701, 3130214711, 0);
INSERT INTO solvers VALUES (3130214704, 3130214724, 1);
INSERT INTO solvers VALUES (3130214704, 3130214726, 0);

INSERT INTO attempts VALUES (3130214701, 3130214709, NULL, '2026-12-29', 'classic', 'bwwbb/wbwww/.wbww/bbbww/bwbbb w', 'down down left up left up left', 7, 1, 0, 4, 1, 1798592400, 1798527752, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO attempts VALUES (3130214702, 3130214711, 3130214719, '2026-12-29', 'classic', 'bwwbb/wbwww/.wbww/bbbww/bwbbb w', 'down down left up left up left', 0, 1, 0, 0, 0, 1798592400, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO attempts VALUES (3130214703, 3130214724, NULL, '2026-12-29', 'classic', 'bwwbb/wbwww/.wbww/bbbww/bwbbb w', 'down down left up left up left', 7, 1, 0, 4, 1, 1798592400, 1798527762, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO attempts VALUES (3130214704, 3130214726, 3130214738, '2026-12-29', 'classic', 'bwwbb/wbwww/.wbww/bbbww/bwbbb w', 'down down left up left up left', 0, 1, 0, 0, 0, 1798592400, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO attempts VALUES (3130214705, 3130214717, 3130214740, NULL, 'classic', 'bbwbb/wbw.b/wwwwb/wbwwb/wbbbw w', 'right right up up right', 0, 1, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);

INSERT INTO heartbeats VALUES ('discord', 1798527764);
INSERT INTO heartbeats VALUES ('telegram', 1798527765);

INSERT INTO tournaments VALUES (3130214701, 3130214714, 'telegram', 3130214701, 'convoy', 86400, 'sign-up', 1798614151, 'knockout', 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO tournaments VALUES (3130214702, 3130214715, 'telegram', 3130214701, 'convoy', 86400, 'running', 1798614151, 'knockout', 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO tournaments VALUES (3130214703, 3130214722, 'telegram', 3130214712, 'convoy', 86400, 'running', 1798614161, 'league', 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO tournaments VALUES (3130214704, 3130214723, 'telegram', 3130214712, 'convoy', 86400, 'running', 1798614161, 'swiss', 1, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO tournaments VALUES (3130214705, 3130214724, 'telegram', 3130214710, 'convoy', 86400, 'sign-up', 1798700561, 'knockout', 0, 0, 0, 0, 1798700561, '2026-12-31', '07:02:41', 'UTC', 'weekly', 0);
INSERT INTO tournaments VALUES (3130214706, 3130214735, 'discord', 3130214717, 'convoy', 86400, 'sign-up', 1798614162, 'knockout', 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO tournaments VALUES (3130214707, 3130214736, 'discord', 3130214717, 'convoy', 86400, 'running', 1798614162, 'knockout', 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO tournaments VALUES (3130214708, 3130214741, 'discord', 3130214727, 'convoy', 86400, 'running', 1798614164, 'league', 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO tournaments VALUES (3130214709, 3130214742, 'discord', 3130214727, 'convoy', 86400, 'running', 1798614164, 'swiss', 1, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO tournaments VALUES (3130214710, 3130214743, 'discord', 3130214725, 'convoy', 86400, 'sign-up', 1798700564, 'knockout', 0, 0, 0, 0, 1798700564, '2026-12-31', '07:02:44', 'UTC', 'weekly', 0);

INSERT INTO entrants VALUES (3130214701, 3130214701, 0, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214701, 3130214702, 1, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214702, 3130214701, 0, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214702, 3130214702, 1, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214702, 3130214709, 2, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214703, 3130214712, 3, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214703, 3130214713, 1, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214703, 3130214714, 0, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214703, 3130214715, 2, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214704, 3130214712, 2, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214704, 3130214713, 1, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214704, 3130214714, 3, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214704, 3130214715, 0, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214705, 3130214712, 0, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214705, 3130214713, 1, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214705, 3130214714, 2, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214706, 3130214717, 0, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214706, 3130214718, 1, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214707, 3130214717, 2, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214707, 3130214718, 0, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214707, 3130214724, 1, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214708, 3130214727, 0, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214708, 3130214728, 2, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214708, 3130214729, 3, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214708, 3130214730, 1, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214709, 3130214727, 0, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214709, 3130214728, 2, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214709, 3130214729, 3, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214709, 3130214730, 1, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214710, 3130214727, 0, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214710, 3130214728, 1, 'playing', 0, 0);
INSERT INTO entrants VALUES (3130214710, 3130214729, 2, 'playing', 0, 0);

INSERT INTO matches VALUES (3130214701, 3130214712, 3130214701, 3130214702, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', 0, 86400, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798527747, NULL);
INSERT INTO matches VALUES (3130214702, 3130214713, 3130214701, 3130214702, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', 0, 86400, 1, NULL, NULL, 'first', 1662, 162, 1338, -162, 1798527747, NULL);
INSERT INTO matches VALUES (3130214703, 3130214715, 3130214702, 3130214709, 'convoy', 'wbwwb/bwbbw/wbwbw/.bbbw/wbwwb w', 0, 86400, 1, 3130214702, 3, NULL, NULL, NULL, NULL, NULL, 1798527751, NULL);
INSERT INTO matches VALUES (3130214704, 3130214722, 3130214714, 3130214712, 'convoy', 'bbwwb/wwb.b/wbbwb/bbwbw/wwbww w', 0, 86400, 1, 3130214703, 0, NULL, NULL, NULL, NULL, NULL, 1798527761, NULL);
INSERT INTO matches VALUES (3130214705, 3130214722, 3130214713, 3130214715, 'convoy', 'wwbwb/bbbbw/bwwww/wbbwb/wwb.b w', 0, 86400, 1, 3130214703, 1, NULL, NULL, NULL, NULL, NULL, 1798527761, NULL);
INSERT INTO matches VALUES (3130214706, 3130214723, 3130214715, 3130214712, 'convoy', 'bwbwb/bbbww/b.wwb/wwbbw/wwbbw w', 0, 86400, 1, 3130214704, 0, NULL, NULL, NULL, NULL, NULL, 1798527761, NULL);
INSERT INTO matches VALUES (3130214707, 3130214723, 3130214713, 3130214714, 'convoy', 'bwbww/wwwbb/wbw.b/bwbwb/bbwbw w', 0, 86400, 1, 3130214704, 1, NULL, NULL, NULL, NULL, NULL, 1798527761, NULL);
INSERT INTO matches VALUES (3130214708, 3130214733, 3130214717, 3130214718, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', 0, 86400, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798527762, NULL);
INSERT INTO matches VALUES (3130214709, 3130214734, 3130214717, 3130214718, 'classic', 'bwbwb/wbwbw/bwbwb/w.wbw/bwbwb w', 0, 86400, 1, NULL, NULL, 'first', 1662, 162, 1338, -162, 1798527762, NULL);
INSERT INTO matches VALUES (3130214710, 3130214736, 3130214724, 3130214717, 'convoy', 'bwbwb/w.bww/bwbwb/wwbww/bbbwb w', 0, 86400, 1, 3130214707, 3, NULL, NULL, NULL, NULL, NULL, 1798527762, NULL);
INSERT INTO matches VALUES (3130214711, 3130214741, 3130214727, 3130214729, 'convoy', 'wwbwb/bwbbw/wbbww/bbbwb/ww.wb w', 0, 86400, 1, 3130214708, 0, NULL, NULL, NULL, NULL, NULL, 1798527764, NULL);
INSERT INTO matches VALUES (3130214712, 3130214741, 3130214730, 3130214728, 'convoy', 'ww.wb/bbwbw/bwbwb/wbwwb/bwbbw w', 0, 86400, 1, 3130214708, 1, NULL, NULL, NULL, NULL, NULL, 1798527764, NULL);
INSERT INTO matches VALUES (3130214713, 3130214742, 3130214727, 3130214728, 'convoy', 'wbwwb/wbbwb/bwwb./wbbbw/wbwbw w', 0, 86400, 1, 3130214709, 0, NULL, NULL, NULL, NULL, NULL, 1798527764, NULL);
INSERT INTO matches VALUES (3130214714, 3130214742, 3130214730, 3130214729, 'convoy', 'b.bwb/wwbbw/bwbwb/bbwww/bwwwb w', 0, 86400, 1, 3130214709, 1, NULL, NULL, NULL, NULL, NULL, 1798527764, NULL);

INSERT INTO standings VALUES (3130214713, 3130214701, 1662310894, 290318964, 60000, 1798527747, 1, 0, 0, 1, 1);
INSERT INTO standings VALUES (3130214713, 3130214702, 1337689106, 290318964, 60000, 1798527747, 0, 0, 1, 0, 0);
INSERT INTO standings VALUES (3130214734, 3130214717, 1662310894, 290318964, 60000, 1798527762, 1, 0, 0, 1, 1);
INSERT INTO standings VALUES (3130214734, 3130214718, 1337689106, 290318964, 60000, 1798527762, 0, 0, 1, 0, 0);

INSERT INTO scores VALUES (3130214701, 'games', 0, 3130214701, 2, 1);
INSERT INTO scores VALUES (3130214701, 'games', 0, 3130214702, 0, 1);
INSERT INTO scores VALUES (3130214701, 'games', 2974, 3130214701, 2, 1);
INSERT INTO scores VALUES (3130214701, 'games', 2974, 3130214702, 0, 1);
INSERT INTO scores VALUES (3130214701, 'games', 202612, 3130214701, 2, 1);
INSERT INTO scores VALUES (3130214701, 'games', 202612, 3130214702, 0, 1);
INSERT INTO scores VALUES (3130214710, 'games', 0, 3130214701, 2, 1);
INSERT INTO scores VALUES (3130214710, 'games', 0, 3130214702, 0, 1);
INSERT INTO scores VALUES (3130214710, 'games', 2974, 3130214701, 2, 1);
INSERT INTO scores VALUES (3130214710, 'games', 2974, 3130214702, 0, 1);
INSERT INTO scores VALUES (3130214710, 'games', 202612, 3130214701, 2, 1);
INSERT INTO scores VALUES (3130214710, 'games', 202612, 3130214702, 0, 1);
INSERT INTO scores VALUES (3130214712, 'games', 0, 3130214701, 2, 1);
INSERT INTO scores VALUES (3130214712, 'games', 0, 3130214702, 0, 1);
INSERT INTO scores VALUES (3130214712, 'games', 2974, 3130214701, 2, 1);
INSERT INTO scores VALUES (3130214712, 'games', 2974, 3130214702, 0, 1);
INSERT INTO scores VALUES (3130214712, 'games', 202612, 3130214701, 2, 1);
INSERT INTO scores VALUES (3130214712, 'games', 202612, 3130214702, 0, 1);
INSERT INTO scores VALUES (3130214713, 'games', 0, 3130214701, 4, 2);
INSERT INTO scores VALUES (3130214713, 'games', 0, 3130214702, 0, 2);
INSERT INTO scores VALUES (3130214713, 'games', 2974, 3130214701, 4, 2);
INSERT INTO scores VALUES (3130214713, 'games', 2974, 3130214702, 0, 2);
INSERT INTO scores VALUES (3130214713, 'games', 202612, 3130214701, 4, 2);
INSERT INTO scores VALUES (3130214713, 'games', 202612, 3130214702, 0, 2);
INSERT INTO scores VALUES (3130214713, 'matches', 0, 3130214701, 1662, 1);
INSERT INTO scores VALUES (3130214713, 'matches', 0, 3130214702, 1338, 1);
INSERT INTO scores VALUES (3130214713, 'matches', 2974, 3130214701, 2, 1);
INSERT INTO scores VALUES (3130214713, 'matches', 2974, 3130214702, 0, 1);
INSERT INTO scores VALUES (3130214713, 'matches', 202612, 3130214701, 2, 1);
INSERT INTO scores VALUES (3130214713, 'matches', 202612, 3130214702, 0, 1);
INSERT INTO scores VALUES (3130214717, 'puzzles', 0, 3130214709, 1, 1);
INSERT INTO scores VALUES (3130214717, 'puzzles', 2974, 3130214709, 1, 1);
INSERT INTO scores VALUES (3130214717, 'puzzles', 202612, 3130214709, 1, 1);
INSERT INTO scores VALUES (3130214727, 'games', 0, 3130214701, 2, 1);
INSERT INTO scores VALUES (3130214727, 'games', 0, 3130214702, 0, 1);
INSERT INTO scores VALUES (3130214727, 'games', 2974, 3130214701, 2, 1);
INSERT INTO scores VALUES (3130214727, 'games', 2974, 3130214702, 0, 1);
INSERT INTO scores VALUES (3130214727, 'games', 202612, 3130214701, 2, 1);
INSERT INTO scores VALUES (3130214727, 'games', 202612, 3130214702, 0, 1);
INSERT INTO scores VALUES (3130214731, 'games', 0, 3130214717, 2, 1);
INSERT INTO scores VALUES (3130214731, 'games', 0, 3130214718, 0, 1);
INSERT INTO scores VALUES (3130214731, 'games', 2974, 3130214717, 2, 1);
INSERT INTO scores VALUES (3130214731, 'games', 2974, 3130214718, 0, 1);
INSERT INTO scores VALUES (3130214731, 'games', 202612, 3130214717, 2, 1);
INSERT INTO scores VALUES (3130214731, 'games', 202612, 3130214718, 0, 1);
INSERT INTO scores VALUES (3130214733, 'games', 0, 3130214717, 2, 1);
INSERT INTO scores VALUES (3130214733, 'games', 0, 3130214718, 0, 1);
INSERT INTO scores VALUES (3130214733, 'games', 2974, 3130214717, 2, 1);
INSERT INTO scores VALUES (3130214733, 'games', 2974, 3130214718, 0, 1);
INSERT INTO scores VALUES (3130214733, 'games', 202612, 3130214717, 2, 1);
INSERT INTO scores VALUES (3130214733, 'games', 202612, 3130214718, 0, 1);
INSERT INTO scores VALUES (3130214734, 'games', 0, 3130214717, 4, 2);
INSERT INTO scores VALUES (3130214734, 'games', 0, 3130214718, 0, 2);
INSERT INTO scores VALUES (3130214734, 'games', 2974, 3130214717, 4, 2);
INSERT INTO scores VALUES (3130214734, 'games', 2974, 3130214718, 0, 2);
INSERT INTO scores VALUES (3130214734, 'games', 202612, 3130214717, 4, 2);
INSERT INTO scores VALUES (3130214734, 'games', 202612, 3130214718, 0, 2);
INSERT INTO scores VALUES (3130214734, 'matches', 0, 3130214717, 1662, 1);
INSERT INTO scores VALUES (3130214734, 'matches', 0, 3130214718, 1338, 1);
INSERT INTO scores VALUES (3130214734, 'matches', 2974, 3130214717, 2, 1);
INSERT INTO scores VALUES (3130214734, 'matches', 2974, 3130214718, 0, 1);
INSERT INTO scores VALUES (3130214734, 'matches', 202612, 3130214717, 2, 1);
INSERT INTO scores VALUES (3130214734, 'matches', 202612, 3130214718, 0, 1);
INSERT INTO scores VALUES (3130214738, 'puzzles', 0, 3130214724, 1, 1);
INSERT INTO scores VALUES (3130214738, 'puzzles', 2974, 3130214724, 1, 1);
INSERT INTO scores VALUES (3130214738, 'puzzles', 202612, 3130214724, 1, 1);
INSERT INTO scores VALUES (3130214746, 'games', 0, 3130214717, 2, 1);
INSERT INTO scores VALUES (3130214746, 'games', 0, 3130214718, 0, 1);
INSERT INTO scores VALUES (3130214746, 'games', 2974, 3130214717, 2, 1);
INSERT INTO scores VALUES (3130214746, 'games', 2974, 3130214718, 0, 1);
INSERT INTO scores VALUES (3130214746, 'games', 202612, 3130214717, 2, 1);
INSERT INTO scores VALUES (3130214746, 'games', 202612, 3130214718, 0, 1);

INSERT INTO seeks VALUES (3130214701, 3130214705, 3130214704, 'telegram', -1, 'sandwich', NULL, 1500, 'open', 1798614147);
INSERT INTO seeks VALUES (3130214702, 3130214706, 3130214705, 'discord', -1, 'classic', NULL, 1500, 'open', 1798614147);

INSERT INTO news VALUES (3130214701, 3130214724, 3130214736, 'discord', 'begun', 3130214726, 3130214701, 1798527762);
INSERT INTO news VALUES (3130214702, 3130214717, 3130214736, 'discord', 'begun', 3130214726, 3130214701, 1798527762);
INSERT INTO news VALUES (3130214703, 3130214727, 3130214741, 'discord', 'begun', 3130214728, 3130214703, 1798527764);
INSERT INTO news VALUES (3130214704, 3130214729, 3130214741, 'discord', 'begun', 3130214728, 3130214703, 1798527764);
INSERT INTO news VALUES (3130214705, 3130214730, 3130214741, 'discord', 'begun', 3130214729, 3130214703, 1798527764);
INSERT INTO news VALUES (3130214706, 3130214728, 3130214741, 'discord', 'begun', 3130214729, 3130214703, 1798527764);
INSERT INTO news VALUES (3130214707, 3130214727, 3130214742, 'discord', 'begun', 3130214730, 3130214707, 1798527764);
INSERT INTO news VALUES (3130214708, 3130214728, 3130214742, 'discord', 'begun', 3130214730, 3130214707, 1798527764);
INSERT INTO news VALUES (3130214709, 3130214730, 3130214742, 'discord', 'begun', 3130214731, 3130214707, 1798527764);
INSERT INTO news VALUES (3130214710, 3130214729, 3130214742, 'discord', 'begun', 3130214731, 3130214707, 1798527764);

INSERT INTO posts VALUES (3130214701, 3130214701, 'telegram', 'game', 3130214701, 'inline-played', 3, 0, 1, NULL, 0, 0, 1, 1798527747, NULL);
INSERT INTO posts VALUES (3130214704, 3130214702, 'telegram', 'game', 3130214702, '13', 4, 0, 1, NULL, 0, 0, 1, 1798527747, NULL);
INSERT INTO posts VALUES (3130214706, 3130214703, 'discord', 'game', 3130214702, '2', 3, 0, 1, NULL, 0, 0, 1, 1798527747, NULL);
INSERT INTO posts VALUES (3130214711, 3130214704, 'telegram', 'seek', 3130214701, '16', 1, 0, 1, NULL, 0, 0, 0, 1798527747, NULL);
INSERT INTO posts VALUES (3130214712, 3130214705, 'discord', 'seek', 3130214702, '4', 1, 0, 1, NULL, 0, 0, 0, 1798527747, NULL);
INSERT INTO posts VALUES (3130214713, 3130214706, 'telegram', 'invitation', 3130214703, '19', 1, 0, 1, NULL, 0, 0, 0, 1798527747, NULL);
INSERT INTO posts VALUES (3130214714, 3130214707, 'discord', 'invitation', 3130214704, '6', 1, 0, 1, NULL, 0, 0, 0, 1798527747, NULL);
INSERT INTO posts VALUES (3130214715, 3130214708, 'telegram', 'game', 3130214703, '27', 4, 0, 1, NULL, 0, 0, 1, 1798527747, NULL);
INSERT INTO posts VALUES (3130214719, 3130214709, 'telegram', 'game', 3130214704, '38', 6, 0, 1, NULL, 0, 0, 1, 1798527747, NULL);
INSERT INTO posts VALUES (3130214725, 3130214710, 'telegram', 'game', 3130214705, '49', 6, 0, 1, NULL, 0, 0, 0, 1798527747, NULL);
INSERT INTO posts VALUES (3130214731, 3130214710, 'telegram', 'review', 3130214705, '52', 1, 0, 1, NULL, 0, 0, 0, 1798527747, NULL);
INSERT INTO posts VALUES (3130214732, 3130214711, 'telegram', 'invitation', 3130214708, '55', 1, 0, 1, NULL, 0, 0, 0, 1798527747, NULL);
INSERT INTO posts VALUES (3130214733, 3130214712, 'telegram', 'game', 3130214706, '66', 6, 0, 1, NULL, 0, 0, 0, 1798527747, NULL);
INSERT INTO posts VALUES (3130214738, 3130214712, 'telegram', 'game', 3130214707, '67', 1, 0, 1, NULL, 0, 0, 1, 1798527747, NULL);
INSERT INTO posts VALUES (3130214740, 3130214713, 'telegram', 'game', 3130214708, '78', 6, 0, 1, NULL, 0, 0, 0, 1798527747, NULL);
INSERT INTO posts VALUES (3130214745, 3130214713, 'telegram', 'game', 3130214709, '82', 3, 0, 1, NULL, 0, 0, 0, 1798527747, NULL);
INSERT INTO posts VALUES (3130214749, 3130214714, 'telegram', 'tournament', 3130214701, '88', 3, 0, 1, NULL, 0, 0, 0, 1798527751, NULL);
INSERT INTO posts VALUES (3130214752, 3130214715, 'telegram', 'tournament', 3130214702, '95', 5, 0, 1, NULL, 0, 0, 0, 1798527751, NULL);
INSERT INTO posts VALUES (3130214757, 3130214715, 'telegram', 'game', 3130214710, '104', 1, 0, 1, NULL, 0, 0, 1, 1798527751, NULL);
INSERT INTO posts VALUES (3130214758, 3130214716, 'telegram', 'game', 3130214711, '107', 1, 0, 1, NULL, 0, 0, 1, 1798527751, NULL);
INSERT INTO posts VALUES (3130214759, 3130214717, 'telegram', 'daily', 3130214701, '113', 2, 0, 0, NULL, 0, 0, 0, 1798527751, NULL);
INSERT INTO posts VALUES (3130214760, 3130214722, 'telegram', 'tournament', 3130214703, '164', 6, 0, 1, NULL, 0, 0, 0, 1798527761, NULL);
INSERT INTO posts VALUES (3130214766, 3130214722, 'telegram', 'game', 3130214712, '175', 1, 0, 1, NULL, 0, 0, 1, 1798527761, NULL);
INSERT INTO posts VALUES (3130214767, 3130214722, 'telegram', 'game', 3130214713, '240', 1, 0, 1, NULL, 0, 0, 1, 1798527761, NULL);
INSERT INTO posts VALUES (3130214768, 3130214723, 'telegram', 'tournament', 3130214704, '239', 7, 0, 1, NULL, 0, 0, 0, 1798527761, NULL);
INSERT INTO posts VALUES (3130214775, 3130214723, 'telegram', 'game', 3130214714, '189', 1, 0, 1, NULL, 0, 0, 1, 1798527761, NULL);
INSERT INTO posts VALUES (3130214776, 3130214723, 'telegram', 'game', 3130214715, '241', 1, 0, 1, NULL, 0, 0, 1, 1798527761, NULL);
INSERT INTO posts VALUES (3130214777, 3130214724, 'telegram', 'tournament', 3130214705, '192', 4, 0, 1, NULL, 0, 0, 0, 1798527761, NULL);
INSERT INTO posts VALUES (3130214781, 3130214726, 'telegram', 'game', 3130214716, '207', 2, 0, 1, NULL, 0, 0, 1, 1798527762, NULL);
INSERT INTO posts VALUES (3130214783, 3130214727, 'telegram', 'game', 3130214717, '220', 6, 0, 1, NULL, 0, 0, 0, 1798527762, NULL);
INSERT INTO posts VALUES (3130214789, 3130214727, 'telegram', 'review', 3130214717, '223', 1, 0, 1, NULL, 0, 0, 0, 1798527762, NULL);
INSERT INTO posts VALUES (3130214790, 3130214728, 'telegram', 'game', 3130214718, '234', 6, 6, 1, 1798527764, 0, 0, 1, 1798527764, NULL);
INSERT INTO posts VALUES (3130214794, 3130214729, 'discord', 'game', 3130214719, '11', 4, 0, 1, NULL, 0, 0, 1, 1798527762, NULL);
INSERT INTO posts VALUES (3130214798, 3130214730, 'discord', 'game', 3130214720, '18', 6, 0, 1, NULL, 0, 0, 1, 1798527762, NULL);
INSERT INTO posts VALUES (3130214804, 3130214731, 'discord', 'game', 3130214721, '25', 6, 0, 1, NULL, 0, 0, 0, 1798527762, NULL);
INSERT INTO posts VALUES (3130214810, 3130214732, 'discord', 'invitation', 3130214717, '29', 1, 0, 1, NULL, 0, 0, 0, 1798527762, NULL);
INSERT INTO posts VALUES (3130214811, 3130214733, 'discord', 'game', 3130214722, '36', 6, 0, 1, NULL, 0, 0, 0, 1798527762, NULL);
INSERT INTO posts VALUES (3130214816, 3130214733, 'discord', 'game', 3130214723, '37', 1, 0, 1, NULL, 0, 0, 1, 1798527762, NULL);
INSERT INTO posts VALUES (3130214818, 3130214734, 'discord', 'game', 3130214724, '44', 6, 0, 1, NULL, 0, 0, 0, 1798527762, NULL);
INSERT INTO posts VALUES (3130214823, 3130214734, 'discord', 'game', 3130214725, '47', 3, 0, 1, NULL, 0, 0, 0, 1798527762, NULL);
INSERT INTO posts VALUES (3130214827, 3130214735, 'discord', 'tournament', 3130214706, '51', 3, 0, 1, NULL, 0, 0, 0, 1798527762, NULL);
INSERT INTO posts VALUES (3130214830, 3130214736, 'discord', 'tournament', 3130214707, '55', 5, 0, 1, NULL, 0, 0, 0, 1798527762, NULL);
INSERT INTO posts VALUES (3130214835, 3130214736, 'discord', 'game', 3130214726, '60', 1, 0, 1, NULL, 0, 0, 1, 1798527762, NULL);
INSERT INTO posts VALUES (3130214836, 3130214737, 'discord', 'game', 3130214727, '62', 1, 0, 1, NULL, 0, 0, 1, 1798527762, NULL);
INSERT INTO posts VALUES (3130214837, 3130214738, 'discord', 'daily', 3130214704, '66', 2, 0, 0, NULL, 0, 0, 0, 1798527762, NULL);
INSERT INTO posts VALUES (3130214838, 3130214736, 'discord', 'notice', 3130214701, '79', 1, 0, 0, NULL, 0, 0, 0, 1798527762, NULL);
INSERT INTO posts VALUES (3130214839, 3130214741, 'discord', 'tournament', 3130214708, '99', 6, 0, 1, NULL, 0, 0, 0, 1798527764, NULL);
INSERT INTO posts VALUES (3130214845, 3130214741, 'discord', 'game', 3130214728, '105', 1, 0, 1, NULL, 0, 0, 1, 1798527764, NULL);
INSERT INTO posts VALUES (3130214846, 3130214741, 'discord', 'game', 3130214729, '107', 1, 0, 1, NULL, 0, 0, 1, 1798527764, NULL);
INSERT INTO posts VALUES (3130214847, 3130214742, 'discord', 'tournament', 3130214709, '116', 7, 0, 1, NULL, 0, 0, 0, 1798527764, NULL);
INSERT INTO posts VALUES (3130214854, 3130214742, 'discord', 'game', 3130214730, '114', 1, 0, 1, NULL, 0, 0, 1, 1798527764, NULL);
INSERT INTO posts VALUES (3130214855, 3130214742, 'discord', 'game', 3130214731, '119', 1, 0, 1, NULL, 0, 0, 1, 1798527764, NULL);
INSERT INTO posts VALUES (3130214856, 3130214743, 'discord', 'tournament', 3130214710, '117', 4, 0, 1, NULL, 0, 0, 0, 1798527764, NULL);
INSERT INTO posts VALUES (3130214860, 3130214745, 'discord', 'game', 3130214732, '127', 2, 0, 1, NULL, 0, 0, 1, 1798527764, NULL);
INSERT INTO posts VALUES (3130214862, 3130214746, 'discord', 'game', 3130214733, '135', 6, 0, 1, NULL, 0, 0, 0, 1798527764, NULL);
INSERT INTO posts VALUES (3130214868, 3130214747, 'discord', 'game', 3130214734, '144', 6, 6, 1, 1798527764, 0, 0, 1, 1798527764, NULL);
INSERT INTO posts VALUES (3130214872, 3130214741, 'discord', 'notice', 3130214703, '147', 1, 0, 0, NULL, 0, 0, 0, 1798527764, NULL);
INSERT INTO posts VALUES (3130214873, 3130214742, 'discord', 'notice', 3130214707, '148', 1, 0, 0, NULL, 0, 0, 0, 1798527764, NULL);
INSERT INTO posts VALUES (3130214876, 3130214747, 'discord', 'invitation', 3130214723, NULL, 1, 0, 1, 1798527764, 0, 0, 0, 1798527764, NULL);
INSERT INTO posts VALUES (3130214879, 3130214728, 'telegram', 'invitation', 3130214724, NULL, 1, 0, 1, 1798527764, 0, 0, 0, 1798527764, NULL);


INSERT INTO exclusions VALUES (3130214701, NULL, 3130214725, NULL, 'player6', 0, 1798527762);
INSERT INTO exclusions VALUES (3130214702, 3130214716, NULL, NULL, 'player8', 0, 1798527762);
INSERT INTO exclusions VALUES (3130214703, NULL, 3130214744, 3130214731, NULL, 0, 1798527764);
INSERT INTO exclusions VALUES (3130214704, 3130214732, NULL, 3130214733, NULL, 0, 1798527764);


INSERT INTO bots VALUES ('discord', '4242', 'Test bot');
INSERT INTO bots VALUES ('telegram', '4242', '@test_bot');

INSERT INTO pulse VALUES (1, 6);

INSERT INTO trusted_times VALUES ('discord', 1798527757, 0, 0);
INSERT INTO trusted_times VALUES ('telegram', 1798527757, 0, 0);



INSERT INTO pairings VALUES (3130214704, 0, 1, 0, 2);
INSERT INTO pairings VALUES (3130214704, 1, 1, 1, 3);
INSERT INTO pairings VALUES (3130214709, 0, 1, 0, 2);
INSERT INTO pairings VALUES (3130214709, 1, 1, 1, 3);

INSERT INTO streak_days VALUES (1, 3130214717, '2026-12-29', 1, 1);
INSERT INTO streak_days VALUES (2, 3130214738, '2026-12-29', 1, 1);


INSERT INTO shares VALUES (1098024113590650, 3130214733, 3130214717);
INSERT INTO shares VALUES (1135620144389195, 3130214717, 3130214701);

DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES ('spaces', 3130214747);
INSERT INTO sqlite_sequence VALUES ('rooms', 3130214747);
INSERT INTO sqlite_sequence VALUES ('posts', 3130214879);
INSERT INTO sqlite_sequence VALUES ('people', 3130214736);
INSERT INTO sqlite_sequence VALUES ('invitations', 3130214724);
INSERT INTO sqlite_sequence VALUES ('games', 3130214734);
INSERT INTO sqlite_sequence VALUES ('dailies', 3130214706);
INSERT INTO sqlite_sequence VALUES ('attempts', 3130214705);
INSERT INTO sqlite_sequence VALUES ('tournaments', 3130214710);
INSERT INTO sqlite_sequence VALUES ('matches', 3130214714);
INSERT INTO sqlite_sequence VALUES ('seeks', 3130214702);
INSERT INTO sqlite_sequence VALUES ('news', 3130214710);
INSERT INTO sqlite_sequence VALUES ('relays', 3130214702);
INSERT INTO sqlite_sequence VALUES ('held_updates', 3130214711);
INSERT INTO sqlite_sequence VALUES ('exclusions', 3130214704);
COMMIT;
