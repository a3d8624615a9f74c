-- A clock for a whole game. In every other table, `clock` holds one as 700000 + 1000 * minutes + increment, which is
-- above any clock for a move. In `games` that number is `whole_clock`, and `clock` is the time for a move outside it.
ALTER TABLE games ADD COLUMN whole_clock INTEGER;
-- Each side's milliseconds as of the last move, and whether its next move is outside the clock.
ALTER TABLE games ADD COLUMN white_millis INTEGER;
ALTER TABLE games ADD COLUMN black_millis INTEGER;
ALTER TABLE games ADD COLUMN white_grace INTEGER;
ALTER TABLE games ADD COLUMN black_grace INTEGER;
-- For each move, the milliseconds that its mover had before it, parted by spaces.
ALTER TABLE games ADD COLUMN earlier_millis TEXT;
-- When the mover's time runs out, in Unix milliseconds, while it is running.
ALTER TABLE games ADD COLUMN flag_at INTEGER;
CREATE INDEX games_by_flag ON games (platform, flag_at) WHERE flag_at IS NOT NULL;

-- The game that an invitation led to, which may have been deleted since.
ALTER TABLE invitations ADD COLUMN game_id INTEGER;
CREATE INDEX invitations_by_result ON invitations (game_id) WHERE game_id IS NOT NULL;
