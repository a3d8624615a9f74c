//! Getting games played in a [`World`].

use std::collections::HashSet;

use lewthwaite::{
    internals::{
        chat::{Action, BoardAction, Event, Input, MessageId, Platform},
        domain::{games::ChatGame, ids::GameId},
        solver::{Level, Tables},
        view::{Language, Style, Text},
    },
    rules::{Game, Move, Position, RuleSet, Side},
};
use rand::{Rng, seq::SliceRandom};

use super::world::World;

/// From the centre, Black wins on the last of these.
pub const BLACK_WINS: [&str; 6] = ["up", "up", "left", "down", "left", "up"];

pub fn label(slide: Move) -> String {
    Style::plain(Language::default()).words(&Text::from(slide))
}

pub fn name_of(game: &ChatGame, side: Side) -> String {
    game.player(side).person().unwrap().name.clone()
}

/// A `sandwich` game from the centre in which no position recurs, and which is not over before its last ply.
pub fn long_game(plies: usize, random: &mut impl Rng) -> Game {
    fn extend(game: &mut Game, plies: usize, seen: &mut HashSet<Position>, random: &mut impl Rng) -> bool {
        let mut choices: Vec<_> =
            game.position().successors(game.rules()).filter(|(_, next)| !next.is_stuck()).collect();
        choices.shuffle(random);
        game.moves().len() == plies
            || choices.into_iter().any(|(slide, next)| {
                let is_played = seen.insert(next) && game.play(slide).is_ok();
                is_played && (extend(game, plies, seen, random) || game.undo().is_none())
            })
    }
    let mut game = Game::new(RuleSet::Sandwich, Position::CENTRE);
    assert!(extend(&mut game, plies, &mut HashSet::from([Position::CENTRE]), random));
    game
}

impl World {
    /// Ann challenges Bob, and he accepts.
    pub async fn begin(&mut self, command: &str) -> String {
        self.say("Ann", &format!("{command} @Bob")).await;
        self.press("Bob", "Accept").await
    }

    pub async fn game(&self, id: i64) -> ChatGame {
        self.find_game(GameId(id)).await.unwrap()
    }

    pub async fn find_game(&self, id: GameId) -> Option<ChatGame> {
        self.app.store().read().await.unwrap().game(id).await.unwrap()
    }

    pub async fn live_games(&self) -> Vec<ChatGame> {
        let mut games = Vec::new();
        for id in self.rows("SELECT id FROM games WHERE ended_at IS NULL ORDER BY id").await {
            games.push(self.game(id.parse().unwrap()).await);
        }
        games
    }

    /// Presses the moves in turn, beginning with the first of the two players. Returns what the last one showed.
    pub async fn play(&mut self, players: [&str; 2], moves: &[impl ToString]) -> String {
        let mut seen = String::new();
        for (slide, who) in moves.iter().zip(players.iter().cycle()) {
            seen = self.press(who, &label(slide.to_string().parse().unwrap())).await;
        }
        seen
    }

    /// The press that makes a move, without looking for its button.
    pub fn move_event(&self, game: &ChatGame, slide: Move) -> Event {
        let action = Some(Action::Board(game.id, game.revision, BoardAction::Move(slide)));
        // A stranger may go by another name.
        let account = game.player(game.turn()).person().unwrap().account.as_ref().unwrap().to_string();
        let who = account.strip_prefix("id of ").map_or_else(|| name_of(game, game.turn()), str::to_owned);
        self.event(&who, Input::Press { action, message: MessageId("unknown".into()) })
    }

    /// Both players make one move in a live game, which a rating or a title needs.
    pub async fn both_move(&mut self, id: i64) {
        for _ in Side::ALL {
            let game = self.game(id).await;
            let successors = || game.play.position().successors(game.play.rules());
            let (slide, _) = successors().find(|(_, next)| !next.is_stuck()).or(successors().next()).unwrap();
            let room = self.app.store().read().await.unwrap().room(game.seat(game.turn()).room).await.unwrap();
            self.send(&Event { room: room.unwrap().room, ..self.move_event(&game, slide) }).await;
        }
    }

    /// Both players move in the latest game.
    pub async fn get_going(&mut self) {
        let id = self.rows("SELECT max(id) FROM games").await[0].parse().unwrap();
        self.both_move(id).await;
    }

    /// Plays a game to its end, with each person as strong as `level` says.
    pub async fn play_out(&mut self, id: i64, level: impl Fn(&str) -> Level, random: &mut impl Rng) -> String {
        let mut seen = String::new();
        loop {
            let game = self.game(id).await;
            let table = Tables::shared().get_blocking(game.play.rules());
            let Some(slide) =
                game.is_live().then(|| level(&name_of(&game, game.turn())).choose(table, &game.play, random)).flatten()
            else {
                return seen;
            };
            seen = self.send(&self.move_event(&game, slide)).await;
        }
    }
}

/// Ann is on Telegram and Bob on Discord, each in their private chat.
impl World {
    pub fn ann(&mut self) -> &mut Self {
        self.visit(Platform::Telegram, "Ann")
    }

    pub fn bob(&mut self) -> &mut Self {
        self.visit(Platform::Discord, "Bob")
    }

    /// Makes an invitation here, and returns the command that accepts it.
    pub async fn invite(&mut self, who: &str, command: &str) -> String {
        let seen = self.say(who, command).await;
        seen[seen.find("/accept ").expect(&seen)..][..16].to_owned()
    }

    /// Ann passes Bob a code, and he accepts.
    pub async fn begin_apart(&mut self, command: &str) -> String {
        let accept = self.ann().invite("Ann", command).await;
        let seen = self.bob().say("Bob", &accept).await;
        self.screen.state().new_messages.clear();
        seen
    }

    /// The board here.
    pub fn board(&self) -> String {
        let boards = self.screen.messages_in(&self.room).into_iter().map(|shown| shown.text());
        boards
            .into_iter()
            .find(|text| text.contains('🟧') && text.lines().next().is_some_and(|heading| heading.contains("🌑 · ")))
            .unwrap_or_else(|| panic!("no board:\n{}", self.transcript))
    }
}
