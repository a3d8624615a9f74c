mod ballots;
mod chat_matches;
mod votes;
