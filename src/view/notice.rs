//! Messages that exist to notify: what has happened while someone was away, and the reminder of an idle turn.

use super::{
    Draft, DraftButton, Text, board::Viewpoint, button, invitation, lists, matches, phrases, result, seek, tournament,
};
use crate::{
    chat::{Action, TournamentAction},
    domain::{
        competition::Match,
        games::{Bulletin, ChatGame, Invitation, Item, News, Seek},
        ids::{GameId, TournamentId},
        people::Person,
    },
    rules::Side,
};

pub enum Story {
    Game(Box<GameStory>),
    Invitation(Invitation),
    Seek(Seek),
    Bulletin(TournamentId, Bulletin, Text),
}

pub struct GameStory {
    reader: Person,
    side: Side,
    news: News,
    game: ChatGame,
    series: Option<Match>,
}

impl Story {
    /// `None` if the news is out of date.
    pub fn of_game(item: &Item, series: Option<Match>, game: ChatGame) -> Option<Self> {
        let side = game.side_of(item.reader.id)?;
        let holds = match item.news {
            News::Begun(_) => game.is_live(),
            News::Waiting(_) => game.waits_for(side),
            News::Warning(_) => game.is_live() && (game.turn() == side || game.was_interrupted()),
            // The end of a match outdates the end of its first game.
            News::Ended(id) => {
                series.as_ref().is_none_or(|series| series.result.is_none() || matches::is_last_leg(series, id))
            }
            _ => true,
        };
        holds.then(|| {
            Self::Game(Box::new(GameStory { reader: item.reader.clone(), side, news: item.news, game, series }))
        })
    }

    pub fn game(&self) -> Option<GameId> {
        if let Self::Game(story) = self { Some(story.game.id) } else { None }
    }

    /// The game and side of a reader whose clock has been waiting for this story.
    pub fn warned(&self) -> Option<(GameId, Side)> {
        let Self::Game(story) = self else { return None };
        (story.game.is_live() && story.game.seat(story.side).needs_warning).then_some((story.game.id, story.side))
    }

    fn is_ending_of(&self, game: GameId) -> bool {
        matches!(self, Self::Game(story) if story.news == News::Ended(game))
    }
}

pub fn notice(stories: &[Story], here: Viewpoint<'_>) -> Option<Draft> {
    if let Some(call) = call_to_boards(stories, here) {
        return Some(call);
    }
    let (mut lines, mut buttons) = (Vec::new(), Vec::new());
    // Both players of a game that has ended share its line.
    let groups: Vec<_> =
        stories.chunk_by(|a, b| a.game().is_some_and(|game| a.is_ending_of(game) && b.is_ending_of(game))).collect();
    for group in &groups {
        match &group[0] {
            Story::Invitation(closed) => {
                lines.push(invitation::closed(closed));
                buttons.push(phrases::seek_button());
            }
            Story::Seek(lapsed) => {
                lines.push(seek::closed(lapsed));
                buttons.push(phrases::seek_again_button(lapsed.wish.words()));
            }
            Story::Bulletin(id, _, text) => {
                lines.push(text.clone());
                buttons.push(button(say!("button-own-matches"), Action::Tournament(*id, TournamentAction::OwnGames)));
            }
            Story::Game(story) => {
                let reader = |each: &Story| match each {
                    Story::Game(each) => Some(here.address(&each.reader, here.id)),
                    _ => None,
                };
                lines.extend(story.lines(Text::joined(group.iter().filter_map(reader), ", "), groups.len() == 1));
                buttons.push(story.way_to_board(here, groups.len() == 1));
                buttons.extend(result::fresh_seek(&story.game, story.series.as_ref()));
            }
        }
    }
    let is_optional = |story: &Story| match story {
        Story::Game(story) => story.news.can_be_turned_off(),
        Story::Bulletin(id, bulletin, _) => News::Entrant(*id, *bulletin).can_be_turned_off(),
        Story::Invitation(_) | Story::Seek(_) => true,
    };
    let footer = stories.iter().any(is_optional).then(|| say!("notice-turn-off"));
    let width = buttons.len().div_ceil(5).max(1);
    (!lines.is_empty()).then(|| Draft::default().lines(lines).lines(footer).rows_of(width, buttons))
}

/// A big tournament has no boards in its home, so a notice there only names the players, and leads each to their own.
fn call_to_boards(stories: &[Story], here: Viewpoint<'_>) -> Option<Draft> {
    let unlisted = stories.iter().map(|story| match story {
        Story::Game(story) if story.game.is_unlisted_in(here.id) => Some(story),
        _ => None,
    });
    let unlisted: Vec<_> = unlisted.collect::<Option<_>>()?;
    let (id, _) = unlisted.first()?.series.as_ref()?.tie?;
    let names = Text::joined(unlisted.iter().map(|story| Text::short_mention(&story.reader)), ", ");
    Some(Draft::from(say!("notice-board-ready", names = names)).row([tournament::own_board_button(id, here.room)]))
}

impl GameStory {
    fn lines(&self, name: Text, is_alone: bool) -> Vec<Text> {
        let opponent = phrases::player(self.game.player(!self.side));
        let Some(ending) = self.game.ending else {
            return vec![match self.news {
                News::Begun(_) => say!("notice-begun", name = name, opponent = opponent),
                News::Warning(_) if self.game.was_interrupted() => {
                    say!("notice-interrupted", name = name, opponent = opponent)
                }
                // Someone who has moved already is warned only because their clock was stopped.
                News::Warning(_) if self.game.play.moves().len() > 1 => {
                    say!("notice-clock-restarts", name = name, opponent = opponent)
                }
                _ if self.game.has_offer_for(self.side) => offer(&self.game, self.side, name),
                _ => say!("notice-move", name = name, opponent = opponent),
            }];
        };
        let series = self.series.as_ref().filter(|series| is_alone && matches::is_last_leg(series, self.game.id));
        let heading = match self.series.as_ref().is_some_and(|series| !matches::is_last_leg(series, self.game.id)) {
            true => say!("notice-first-game-ended", name = name),
            false => say!("notice-ended", name = name),
        };
        let ended = [heading, result::result(&self.game, ending)];
        ended.into_iter().chain(series.into_iter().flat_map(matches::result)).collect()
    }

    fn way_to_board(&self, here: Viewpoint<'_>, is_alone: bool) -> DraftButton {
        // After a match's first game, the board that matters is the second's.
        let (id, is_live) = self
            .series
            .as_ref()
            .and_then(|series| series.legs.last())
            .map_or((self.game.id, self.game.is_live()), |leg| (leg.game, leg.ending.is_none()));
        let (label, action) = match self.game.rooms().contains(&here.id) {
            true => (say!("button-show-board"), Action::Show(id)),
            false if is_live => (say!("button-show-board"), Action::Bring(id)),
            false => (say!("button-review"), Action::Review(self.game.id)),
        };
        button(if is_alone { label } else { lists::game_label(&self.game) }, action)
    }
}

fn offer(game: &ChatGame, side: Side, name: Text) -> Text {
    let opponent = phrases::player(game.player(!side));
    match game.draw_offer == Some(!side) {
        true => say!("notice-draw", name = name, opponent = opponent),
        false => say!("notice-undo", name = name, opponent = opponent),
    }
}

/// The reminder of an idle turn for `sides`, to be posted in their own room.
pub fn reminder(game: &ChatGame, sides: &[Side]) -> Option<Draft> {
    let line = |&side: &Side| {
        let name = Text::mention(game.player(side).person()?);
        let opponent = phrases::player(game.player(!side));
        Some(if game.turn() == side {
            say!("reminder", name = name, opponent = opponent)
        } else {
            offer(game, side, name)
        })
    };
    let draft = Draft::default().lines(sides.iter().filter_map(line));
    (!sides.is_empty()).then(|| draft.row([button(say!("button-show-board"), Action::Show(game.id))]))
}
