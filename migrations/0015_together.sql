-- A match between two chats, from its invitation on. It has a code, or if it is a rematch its invitee from the start.
-- The invitee is White in the first game, and so is the 'first' of its result.
CREATE TABLE chat_matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    platform TEXT NOT NULL,
    inviter_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    invitee_id INTEGER REFERENCES rooms ON DELETE CASCADE,
    code TEXT UNIQUE,
    rematch_of INTEGER UNIQUE,
    rules TEXT NOT NULL,
    vote_clock INTEGER NOT NULL,
    state TEXT NOT NULL,
    expires_at INTEGER NOT NULL,
    result TEXT
) STRICT;
CREATE INDEX chat_matches_by_inviter ON chat_matches (inviter_id, invitee_id);
CREATE INDEX chat_matches_by_invitee ON chat_matches (invitee_id) WHERE invitee_id IS NOT NULL;
CREATE INDEX chat_matches_due ON chat_matches (platform, expires_at) WHERE state = 'open';

-- In a game that a chat plays by vote, the seconds that a vote stays open. Against another chat, also their match,
-- which of its games this is, from 0, and the made-up names by which they know each other.
ALTER TABLE games ADD COLUMN vote_clock INTEGER;
ALTER TABLE games ADD COLUMN chat_match_id INTEGER REFERENCES chat_matches ON DELETE CASCADE;
ALTER TABLE games ADD COLUMN leg INTEGER;
ALTER TABLE games ADD COLUMN white_alias TEXT;
ALTER TABLE games ADD COLUMN black_alias TEXT;
CREATE INDEX games_by_chat_match ON games (chat_match_id) WHERE chat_match_id IS NOT NULL;
CREATE INDEX games_by_vote ON games (room_id, id) WHERE vote_clock IS NOT NULL;

-- The vote that each live game of a chat has come to. `position` is in its canonical form, for fair play.
CREATE TABLE ballots (
    id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    platform TEXT NOT NULL,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    waiting_room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        ply INTEGER NOT NULL,
    position TEXT NOT NULL,
    phase TEXT NOT NULL,
    span INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    recount_at INTEGER,
    counted_at INTEGER NOT NULL,
    buried INTEGER NOT NULL,
    raised_at INTEGER NOT NULL
) STRICT;
CREATE INDEX ballots_due ON ballots (platform, min(due_at, coalesce(recount_at, due_at)));
CREATE INDEX ballots_by_room ON ballots (room_id);
CREATE INDEX ballots_by_waiting_room ON ballots (waiting_room_id);
CREATE INDEX ballots_by_position ON ballots (position);

-- Each person's last vote at each ply, with ids in the order of voting. `team` is 0 for the chat that is White in the first
-- game. `is_right` is set when the vote closes, if it was on a key move.
CREATE TABLE votes (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    person_id INTEGER REFERENCES people ON DELETE SET NULL,
    team INTEGER NOT NULL,
    slide TEXT NOT NULL,
    is_right INTEGER,
    UNIQUE (game_id, ply, person_id)
) STRICT;
CREATE INDEX votes_by_person ON votes (person_id, game_id) WHERE person_id IS NOT NULL;

-- A person's votes in a space's finished games, and the key moves among them.
CREATE TABLE voter_records (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    space_id INTEGER NOT NULL REFERENCES spaces ON DELETE CASCADE,
    votes INTEGER NOT NULL,
    found INTEGER NOT NULL,
    faced INTEGER NOT NULL,
    PRIMARY KEY (person_id, space_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX voter_records_by_space ON voter_records (space_id);

-- Where a room's chat stands on the ladder, as for a person.
ALTER TABLE rooms ADD COLUMN chat_rung INTEGER NOT NULL DEFAULT 1;
ALTER TABLE rooms ADD COLUMN chat_best_rung INTEGER;
-- Whether its admins have turned playing together off.
ALTER TABLE spaces ADD COLUMN together_off INTEGER NOT NULL DEFAULT 0;

-- The id of the first tournament of those that this one repeats. That one may have been deleted.
ALTER TABLE tournaments ADD COLUMN series INTEGER;
CREATE INDEX sign_ups_by_series ON tournaments (series) WHERE stage = 'sign-up' AND series IS NOT NULL;
-- For someone who has asked to be entered every time, how many matches they have missed since. NULL for anyone else.
ALTER TABLE entrants ADD COLUMN regular_misses INTEGER;
