//! Getting a chat's game played by vote in a [`World`].

use lewthwaite::{
    internals::{
        chat::{Action, Input, MessageId},
        domain::games::ChatGame,
        solver::{Tables, Value, move_values_in},
    },
    rules::{Game, Move},
};

use super::world::World;

/// The mover's moves, the best first.
pub fn ranked(game: &Game) -> Vec<(Move, Value)> {
    let mut moves = move_values_in(Tables::shared().get_blocking(game.rules()), game);
    moves.sort_by_key(|&(_, value)| std::cmp::Reverse(value));
    moves
}

pub fn best_and_worst(game: &Game) -> [Move; 2] {
    let moves = ranked(game);
    [moves[0].0, moves[moves.len() - 1].0]
}

impl World {
    /// The latest game that a chat plays by vote.
    pub async fn game_by_vote(&self) -> ChatGame {
        self.game(self.rows("SELECT max(id) FROM games WHERE vote_clock").await[0].parse().unwrap()).await
    }

    /// Votes here, without looking for the button.
    pub async fn vote(&mut self, who: &str, slide: Move) -> String {
        let game = self.game_by_vote().await;
        let action = Some(Action::Vote(game.id, game.revision, slide));
        self.send(&self.event(who, Input::Press { action, message: MessageId("unknown".into()) })).await
    }

    /// Goes to the chat that is to vote.
    pub async fn go_to_mover(&mut self) -> ChatGame {
        let game = self.game_by_vote().await;
        let room = self.app.store().read().await.unwrap().room(game.seat(game.turn()).room).await.unwrap();
        self.room = room.unwrap().room;
        game
    }

    /// Plays the game, or the match, to its end. `ballot` gives the votes for each move. Returns what the last one showed.
    pub async fn vote_to_the_end(&mut self, ballot: impl Fn(&Self, [Move; 2]) -> Vec<(&'static str, Move)>) -> String {
        let mut seen = String::new();
        while self.game_by_vote().await.is_live() {
            let game = self.go_to_mover().await;
            for (who, slide) in ballot(self, best_and_worst(&game.play)) {
                assert!(self.vote(who, slide).await.contains("You voted"));
            }
            seen = self.wait(game.voting.unwrap().clock.seconds()).await;
        }
        seen
    }
}
