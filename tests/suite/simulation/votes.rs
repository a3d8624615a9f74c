//! The move that a chat plays is the one that its counted votes chose.

use std::collections::HashMap;

use lewthwaite::{
    internals::{
        app::{Handling, Outcome},
        chat::{Action, CommandName, Event, Input},
    },
    rules::Move,
};

use crate::support::world::World;

/// A game's id, and a ply of it.
type Turn = (i64, usize);

/// Counts the votes that the bot said it had taken, apart from the bot.
#[derive(Default)]
pub struct Scrutineer {
    /// For each open vote, each voter's name and move, in the order of voting.
    open: HashMap<Turn, Vec<(String, Move)>>,
}

impl Scrutineer {
    pub async fn note(&mut self, world: &World, event: &Event, outcome: &Outcome) {
        let (Handling::Done, Some(voter)) = (outcome.handling, &event.actor.user) else { return };
        let slide = match &event.input {
            Input::Press { action: Some(Action::Vote(.., slide)), .. } => Some(*slide),
            Input::Command(command) if command.name == CommandName::Move => command.words.parse().ok(),
            _ => None,
        };
        let Some(slide) = slide.filter(|_| format!("{:?}", outcome.answers).contains("🗳")) else { return };
        let here = format!(
            "SELECT b.id FROM ballots b JOIN rooms r ON r.id = room_id WHERE channel = '{}'",
            event.room.channel
        );
        let game = world.game(world.rows(&here).await[0].parse().unwrap()).await;
        let votes = self.open.entry((game.id.0, game.play.moves().len())).or_default();
        if !votes.contains(&(voter.name.clone(), slide)) {
            votes.retain(|(name, _)| *name != voter.name);
            votes.push((voter.name.clone(), slide));
        }
    }

    /// Takes the open votes from a backup that has been restored.
    pub async fn start_over(&mut self, world: &World) {
        self.open.clear();
        for row in world
            .rows("SELECT game_id, ply, name, slide FROM votes v JOIN people p ON p.id = person_id ORDER BY v.id")
            .await
        {
            let [game, ply, name, slide] = row.split(' ').collect::<Vec<_>>()[..] else { panic!("{row}") };
            let turn = (game.parse().unwrap(), ply.parse().unwrap());
            self.open.entry(turn).or_default().push((name.to_owned(), slide.parse().unwrap()));
        }
    }

    pub async fn check(&mut self, world: &World) {
        for (id, ply) in Vec::from_iter(self.open.keys().copied()) {
            let game = world.game(id).await;
            if let Some(&played) = game.play.moves().get(ply) {
                assert_eq!(Some(played), chosen(&self.open.remove(&(id, ply)).unwrap()), "game {id}, ply {ply}");
            } else if game.is_live() {
                // A bar takes an open vote back.
                let barred = "SELECT name FROM exclusions JOIN people p ON p.id = person_id WHERE space_id IS NOT NULL";
                let barred = world.rows(barred).await;
                self.open.get_mut(&(id, ply)).unwrap().retain(|(name, _)| !barred.contains(name));
            } else {
                self.open.remove(&(id, ply));
            }
        }
    }
}

/// The first move to reach the greatest count.
fn chosen(votes: &[(String, Move)]) -> Option<Move> {
    let (mut counts, mut leader) = (HashMap::<Move, usize>::new(), None);
    for &(_, slide) in votes {
        let count = *counts.entry(slide).and_modify(|count| *count += 1).or_insert(1);
        leader = leader.filter(|&(_, most)| most >= count).or(Some((slide, count)));
    }
    leader.map(|(slide, _)| slide)
}
