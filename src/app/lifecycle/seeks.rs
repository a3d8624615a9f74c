//! How a seek ends: in a match, or in none. Nobody is paired while they are in a quick game.

use anyhow::Result;

use super::{game, matches, notices, start};
use crate::{
    app::tx::Tx,
    domain::{
        Timestamp,
        competition::Match,
        games::{ChatGame, InvitationState, MOST_LIVE_GAMES, News, Player, Seat, Seek},
        ids::PersonId,
    },
    store::{PostAt, Subject},
};

pub async fn is_in_a_quick_game(tx: &mut Tx<'_>, person: PersonId) -> Result<bool> {
    Ok(tx.db.live_games_of(person).await?.iter().any(ChatGame::is_quick))
}

pub async fn open_rating(tx: &mut Tx<'_>, seek: &Seek) -> Result<i64> {
    let space = tx.db.space_of(seek.lobby).await?;
    Ok(tx.db.standing(space, seek.seeker.id).await?.rating.rounded())
}

/// The nearest seek whose owner can play now. Those who are passed over are held, or closed if they cannot wait.
pub async fn find_partner(tx: &mut Tx<'_>, own: &Seek) -> Result<Option<Seek>> {
    let rating = open_rating(tx, own).await?;
    while let Some(other) = tx.db.nearest_seek(own, rating).await? {
        let games = tx.db.live_games_of(other.seeker.id).await?;
        if other.expires_at <= tx.now || games.len() >= MOST_LIVE_GAMES {
            close(tx, &other, InvitationState::Lapsed).await?;
        } else if games.iter().any(ChatGame::is_quick) {
            set_held(tx, &other, true).await?;
        } else {
            return Ok(Some(other));
        }
    }
    Ok(None)
}

async fn set_held(tx: &mut Tx<'_>, seek: &Seek, is_held: bool) -> Result<()> {
    tx.db.hold_seek(seek.id, is_held).await?;
    tx.refresh(Subject::Seek(seek.id)).await
}

/// Looks again for someone whose seek was held, unless they have another quick game.
pub async fn release(tx: &mut Tx<'_>, person: PersonId) -> Result<()> {
    let Some(own) = tx.db.open_seek_of(person).await?.filter(|seek| seek.is_held) else { return Ok(()) };
    if is_in_a_quick_game(tx, person).await? {
        return Ok(());
    }
    let Some(other) = find_partner(tx, &own).await? else { return set_held(tx, &own, false).await };
    close(tx, &own, InvitationState::Accepted).await?;
    let (own_post, own_room, is_apart) = (Subject::Seek(own.id), own.room, own.room != other.room);
    let game = begin_match(tx, other, own, None).await?;
    if is_apart {
        tx.db.pass_post(own_room, own_post, Subject::Game(game.id)).await?;
    }
    game::draw(tx, &game, PostAt::ItsMessage).await
}

/// Begins the match of a seek that has waited and one that has just been typed.
pub async fn pair(tx: &mut Tx<'_>, waiting: Seek, newcomer: Seek) -> Result<ChatGame> {
    let game = begin_match(tx, waiting, newcomer, Some(tx.asked_at)).await?;
    game::draw(tx, &game, PostAt::ItsMessage).await.map(|()| game)
}

/// The one who waited moves first, so that the other loses little time if they never come.
async fn begin_match(tx: &mut Tx<'_>, waiting: Seek, other: Seek, asked_at: Option<Timestamp>) -> Result<ChatGame> {
    tx.db.close_seek(waiting.id, InvitationState::Accepted).await?;
    let (players, terms) = ([waiting.seeker.clone(), other.seeker.clone()], waiting.wish.terms_with(other.wish));
    let start = start::deal_at_once(tx, terms.rules, terms.start)?;
    let series =
        Match { sought: Some(other.wish.words()), ..matches::prepare(tx, waiting.lobby, players, terms, start).await? };
    let second = match asked_at {
        Some(at) => Seat::new(Player::Person(other.seeker), other.room, at),
        None => Seat::summoned(other.seeker, other.room, 0),
    };
    let game = matches::begin(tx, series, [Seat::summoned(waiting.seeker, waiting.room, 0), second], None).await?;
    tx.db.pass_post(waiting.room, Subject::Seek(waiting.id), Subject::Game(game.id)).await.map(|()| game)
}

pub async fn close(tx: &mut Tx<'_>, seek: &Seek, state: InvitationState) -> Result<()> {
    tx.db.close_seek(seek.id, state).await?;
    tx.post(seek.room, Subject::Seek(seek.id), PostAt::ItsMessage).await?;
    if matches!(state, InvitationState::Lapsed | InvitationState::Cleared) {
        notices::tell(tx, seek.seeker.id, Some(seek.room), News::SeekLapsed(seek.id)).await?;
    }
    Ok(())
}
