-- 1 if the chat has chosen arrow buttons, and not a board to tap.
ALTER TABLE spaces ADD COLUMN arrows INTEGER NOT NULL DEFAULT 0;

-- 1 once the message has held a board to tap, after which Discord takes it in that form alone.
ALTER TABLE posts ADD COLUMN tapped INTEGER NOT NULL DEFAULT 0;
-- When it was last asked for as a new message.
ALTER TABLE posts ADD COLUMN posted_at INTEGER NOT NULL DEFAULT 0;
