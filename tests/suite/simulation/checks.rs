//! What must hold once everything that was broken works again.

use std::collections::HashMap;

use lewthwaite::{
    internals::{
        chat::{Action, Platform, Span, typing},
        domain::{
            games::{ChatGame, Ending, Victory},
            ids::{GameId, Revision},
        },
    },
    rules::Move,
};

use super::PLATFORMS;
use crate::support::{
    screen::grid,
    world::{World, user},
};

pub async fn mend_and_check(world: &mut World, mut accepted: HashMap<GameId, Vec<Move>>) {
    world.screen.state().faults.clear();
    world.screen.state().broken_channels.clear();
    for (platform, ..) in PLATFORMS {
        world.set_down(platform, false).await;
    }
    world.flush().await;
    // A room that refused the bot is tried again when someone next speaks there.
    for (platform, group, people) in PLATFORMS {
        for who in people {
            world.visit(platform, who).say(who, "/rules").await;
        }
        world.go_to_group(group);
        world.say(people[0], "/rules").await;
    }
    world.flush().await;
    assert_eq!(world.rows("SELECT id FROM posts WHERE queued_at IS NOT NULL OR parked").await, [""; 0]);

    for id in world.rows("SELECT id FROM games").await {
        // Loading a game replays it.
        let game = world.game(id.parse().unwrap()).await;
        if game.is_between_people() {
            assert_eq!(game.play.moves(), accepted.remove(&game.id).unwrap_or_default(), "game {id}");
        }
        boards_are_true(world, &game).await;
        if game.voting.is_some() {
            unvoted_moves_were_forced(world, &game).await;
            continue;
        }
        // A time for the whole game waits only so long for a board.
        let has_flagged = game.times.as_ref().is_some_and(|times| times.of(game.turn()).left == 0);
        if let Some(Ending::Won(_, Victory::Time)) = game.ending.filter(|_| !has_flagged) {
            // The first change after a restore skips at least a thousand revisions.
            let is_last = |at: Revision| matches!(game.revision.0 - at.0, 1 | 1000..);
            let was_shown = world.screen.state().turns_shown.iter().any(|&(_, of, at)| of == game.id && is_last(at));
            assert!(was_shown, "game {id} was lost on time by someone who had no board");
        }
    }
    pings_stay_on_their_platform(world);
    puzzles_stay_private(world);
    results_add_up(world).await;
}

async fn boards_are_true(world: &World, game: &ChatGame) {
    let id = game.id.0;
    let posts =
        format!("SELECT room_id, message FROM posts WHERE kind = 'game' AND subject_id = {id} AND message IS NOT NULL");
    let posts = world.rows(&posts).await;
    let mut messages: HashMap<_, _> = posts.iter().map(|row| row.split_once(' ').unwrap()).collect();
    // A clock that was behind makes a game look old enough for its messages to be forgotten.
    let is_old = format!("SELECT 1 FROM games WHERE id = {id} AND ended_at < {} - 7 * 86400", world.millis() / 1000);
    let is_old = !world.rows(&is_old).await.is_empty();
    for room in game.rooms() {
        let message = messages.remove(&*room.0.to_string());
        let is_played_on = game.seats_someone_in(room) || game.side_voting_in(room) == Some(game.turn());
        // A game against the computer hands its message on to one that follows it on the live board.
        let may_have_none = is_old || (game.is_against_computer() && game.voting.is_none() && !game.is_live());
        assert!(
            message.is_some() || may_have_none || !(is_played_on || game.is_live()),
            "game {id} has no board in {room:?}: {game:?}"
        );
        let shown = world.screen.state().messages.values().find(|shown| Some(&*shown.id.0) == message).cloned();
        // A board that someone deleted comes back with its next change.
        if let Some(shown) = shown {
            let is_current = |action: &Action| matches!(*action, Action::Board(of, at, _) | Action::Vote(of, at, _) if (of, at) == (game.id, game.revision));
            let (text, is_over) = (typing::plain(&shown.text()), shown.actions().contains(&Action::Review(game.id)));
            assert!(text.contains(&grid(game.play.position())) && is_over != game.is_live(), "game {id}:\n{text}");
            assert_eq!(shown.actions().iter().any(is_current), game.is_live() && is_played_on, "game {id}:\n{text}");
        }
    }
    assert!(messages.is_empty(), "game {id} has left boards behind: {messages:?}");
}

/// SQL for the games by vote that ended while the clock was a year behind, and so look old enough to lose their votes.
const LOOK_OLD: &str = "(SELECT id FROM games WHERE vote_clock AND ended_at < unixepoch('2026-12-01'))";

async fn unvoted_moves_were_forced(world: &World, game: &ChatGame) {
    if !world.rows(&format!("SELECT 1 WHERE {} IN {LOOK_OLD}", game.id.0)).await.is_empty() {
        return;
    }
    let voted = world.rows(&format!("SELECT ply FROM votes WHERE game_id = {}", game.id.0)).await;
    for (ply, position) in game.play.positions().iter().enumerate().take(game.play.moves().len()) {
        let is_the_computers = game.computer().is_some_and(|(side, _)| side == position.turn());
        let is_forced = position.moves(game.play.rules()).count() == 1;
        assert_eq!(voted.contains(&ply.to_string()), !is_the_computers && !is_forced, "ply {ply} of {game:?}");
    }
}

fn puzzles_stay_private(world: &World) {
    let state = world.screen.state();
    for shown in
        state.messages.values().filter(|shown| !shown.room.is_private() && !state.ephemeral.contains_key(&shown.id))
    {
        let is_private = |action: &Action| matches!(action, Action::Puzzle(..) | Action::LessonMove(..));
        assert!(!shown.actions().iter().any(is_private), "{}", shown.text());
    }
}

fn pings_stay_on_their_platform(world: &World) {
    let is_on = |platform: Platform, ping: &Span| {
        let people = PLATFORMS.iter().filter(|(own, ..)| *own == platform).flat_map(|(.., people)| people);
        let people = people.chain((platform == Platform::Telegram).then_some(&"Troll"));
        match ping {
            Span::Mention { account, .. } => people.map(|who| user(who).id).any(|id| *account == id),
            _ => platform == Platform::Telegram,
        }
    };
    for shown in world.screen.state().messages.values() {
        assert!(shown.message.pings().all(|ping| is_on(shown.room.platform, ping)), "{}", shown.text());
    }
}

async fn results_add_up(world: &World) {
    for (what, difference) in [
        (
            "results",
            "(SELECT total(wins + draws + losses) FROM standings) - 2 * (SELECT count(*) FROM matches WHERE rated AND result IS NOT NULL)",
        ),
        (
            "wins",
            "(SELECT total(wins) FROM standings) - (SELECT count(*) FROM matches WHERE rated AND result IN ('first', 'second'))",
        ),
        (
            "tables",
            "(SELECT total(effort) FROM scores WHERE contest = 'matches' AND period = 0) - (SELECT total(wins + draws + losses) FROM standings)",
        ),
        (
            "games",
            "(SELECT total(score) FROM scores WHERE contest = 'games' AND period = 0)
                - 2 * (SELECT count(*) FROM games WHERE level IS NULL AND vote_clock IS NULL AND ending NOT IN ('dropped', 'aborted', 'voided'))",
        ),
        ("counts of scores", "(SELECT total(people * score) + total(people) FROM score_counts) - (SELECT total(score) + count(*) FROM scores)"),
        (
            "records",
            "(SELECT total(wins + draws + losses) FROM rivalries) - (SELECT total(effort) FROM scores WHERE contest = 'games' AND period = 0)",
        ),
        (
            "solves",
            "(SELECT total(score) FROM scores WHERE contest = 'puzzles' AND period = 0) - (SELECT total(listed) FROM solvers)",
        ),
        (
"games on the ladder",
"(SELECT count(*) - count(DISTINCT white_id) FROM games WHERE rung AND white_id AND ended_at IS NULL)",
        ),
        ("ballots", "(SELECT count(*) FROM ballots) - (SELECT count(*) FROM games WHERE vote_clock AND ended_at IS NULL)"),
        (
"rungs",
"(SELECT count(*) FROM people p WHERE rung <> coalesce((SELECT max(1, min(20, rung + CASE WHEN ended_at IS NULL THEN 0
 WHEN winner = 'white' THEN 1 ELSE -1 END)) FROM games WHERE white_id = p.id AND rung ORDER BY id DESC LIMIT 1), 1))",
),
(
"runs",
"(SELECT count(*) FROM runs r WHERE (misses = 3) = (ended_at IS NULL) OR score + misses + (ended_at IS NULL)
 <> (SELECT nullif(count(*), 0) FROM run_puzzles WHERE run_id = r.id))",
),
(
"best runs",
"(SELECT total(score) FROM scores WHERE contest = 'runs' AND period = 0)
 - (SELECT total(best_run) FROM people JOIN members ON person_id = id)",
),
( "best rungs",
"(SELECT total(score) FROM scores WHERE contest = 'ladder') - (SELECT total(best_rung) FROM people JOIN members ON person_id = id)",
),
( "matches",
            "(SELECT count(*) FROM matches WHERE result IS NULL) - (SELECT count(*) FROM games WHERE match_id AND ended_at IS NULL)",
        ),
    ] {
        assert_eq!(world.rows(&format!("SELECT {difference} = 0")).await, ["1"], "{what} do not add up");
    }
    let counted = "SELECT count(*) FROM votes JOIN games g ON g.id = game_id
        LEFT JOIN chat_matches m ON m.id = chat_match_id WHERE ended_at AND (m.id IS NULL OR result IS NOT NULL)";
    let add_up = format!("SELECT total(votes) = ({counted}) OR EXISTS {LOOK_OLD} FROM voter_records");
    assert_eq!(world.rows(&add_up).await, ["1"], "voters' records do not add up");
}
