//! What a live board and a result share: who plays, and what has just been played.

use crate::{
    domain::{
        games::{ChatGame, RunningScore},
        together::{ChatMatch, Tally},
    },
    rules::Side,
    view::{Text, phrases},
};

/// A long row of forced moves is cut to the last so many.
const MOST_MOVES_AFTER_A_VOTE: usize = 3;

/// A game as one of its chats sees it.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub game: &'a ChatGame,
    pub side: Side,
    pub series: Option<&'a ChatMatch>,
    /// The last votes to have closed, the latest first.
    pub closed: &'a [Tally],
}

impl Table<'_> {
    /// The two chats, in the order of their teams.
    pub(super) fn names(self) -> [Text; 2] {
        let mut sides = Side::ALL;
        sides.sort_by_key(|&side| self.game.team(side));
        sides.map(|side| phrases::player(self.game.player(side)))
    }

    pub(super) fn heading(self) -> Text {
        let Some((series, (_, leg))) = self.series.zip(self.game.voting.and_then(|voting| voting.leg)) else {
            return Text::joined(phrases::rung(self.game).into_iter().chain([phrases::pairing(self.game)]), " · ");
        };
        let points = series.scorecard().half_points();
        let [white, black] = Side::ALL.map(|side| points[self.game.team(side)]);
        let [first, second] = Side::ALL.map(|side| phrases::seat(self.game, side));
        let pairing = match white + black {
            0 => phrases::pairing(self.game),
            _ => {
                Text::joined([phrases::score(first, RunningScore { white, black }, second), series.rules.into()], " · ")
            }
        };
        Text::joined([pairing, say!("match-heading", kind = say!("chat-match"), number = leg + 1)], " · ")
    }

    fn mover_at(self, ply: usize) -> Side {
        self.game.play.positions()[ply].turn()
    }

    /// A sentence for each move from this chat's last vote on.
    pub(super) fn last_moves(self) -> Vec<Text> {
        let own = self.closed.iter().find(|tally| self.mover_at(tally.ply) == self.side);
        let (first, end) = (own.or(self.closed.first()).map_or(0, |tally| tally.ply), self.game.play.moves().len());
        let later = (first + 1).max(end.saturating_sub(MOST_MOVES_AFTER_A_VOTE));
        let gap = (later > first + 1).then(|| "…".into());
        let voted = (first < end).then(|| self.sentence(first));
        voted.into_iter().chain(gap).chain((later..end).map(|ply| self.sentence(ply))).collect()
    }

    /// Says what was played: with how this chat's votes split, or with only the number of the other's.
    fn sentence(self, ply: usize) -> Text {
        let (mover, slide) = (self.mover_at(ply), self.game.play.moves()[ply]);
        let name = phrases::player(self.game.player(mover));
        let share = |&(slide, votes): &(_, usize)| Text::joined([Text::from(slide), format!("×{votes}").into()], " ");
        let votes = match self.closed.iter().find(|tally| tally.ply == ply) {
            Some(tally) if mover == self.side => {
                say!("vote-split", split = Text::joined(tally.split.iter().map(share), ", "))
            }
            Some(tally) => say!("vote-voters", count = tally.voters()),
            None if mover == self.side => return say!("vote-forced", move = slide),
            None => return say!("board-slid", name = name, move = slide),
        };
        Text::joined([say!("board-slid", name = name, move = slide), votes], " ")
    }
}
