//! What each kind of post says now, in its room.

use anyhow::Result;

use super::{
    lifecycle::{game, matches},
    request::is_kept_private,
    tables,
};
use crate::{
    chat::{Action, DeepLink, MessageId},
    domain::{
        Timestamp,
        game::{ChatGame, Countdown},
        ids::{DailyId, GameId, InvitationId, NoticeId, Revision},
        invitation::{Format, Invitee},
        matches::Match,
        news::News,
    },
    rules::Side,
    store::{Db, Place, Placement, Post, STILL_IN_SIGHT, Subject},
    view::{
        self, Draft,
        board::{self, ClockFace, Viewpoint},
        button, link,
        notice::{self, Story},
        puzzle, review, say,
    },
};

#[derive(Default)]
pub struct Rendered {
    /// `None` if there is no longer anything to say.
    pub draft: Option<Draft>,
    /// The clock that starts once it is delivered.
    pub countdown: Option<(GameId, Revision, Countdown)>,
    pub is_private: bool,
    /// Whether it is a board that starts a clock or ends a game.
    pub must_be_seen: bool,
    /// Whether it pings its players even when it is posted again.
    pub must_ping: bool,
}

pub async fn render(db: &mut Db, post: &Post, place: &Place, now: Timestamp) -> Result<Rendered> {
    let draft = match post.subject {
        Subject::Game(id) => return board(db, id, place, post, now).await,
        Subject::Reminder(id) => reminder(db, id, place).await?,
        Subject::Notice(id) => notice(db, id, place).await?,
        Subject::Invitation(id) => invitation(db, id, place, now).await?,
        // Like any other answer, these are not worth sending late, or trying for ever.
        Subject::Review(_) | Subject::Replay(_) if now > post.posted_at + STILL_IN_SIGHT => None,
        Subject::Review(id) => match db.game(id).await? {
            Some(game) => Some(review::review(&game, tables::table(game.play.rules())?, None, viewpoint(place))),
            None => None,
        },
        Subject::Replay(id) => {
            let game = db.game(id).await?;
            let is_private = game.as_ref().is_some_and(|game| is_kept_private(game, place));
            return Ok(Rendered { draft: game.as_ref().map(review::replay), is_private, ..Rendered::default() });
        }
        Subject::Seek(id) => db.seek(id).await?.as_ref().map(view::seek::seek),
        Subject::Daily(id) => daily(db, id, place, post, now).await?,
        Subject::Tournament(id) => {
            db.tournament(id).await?.map(|found| view::tournament::tournament(&found, &place.room))
        }
    };
    Ok(Rendered { draft, ..Rendered::default() })
}

fn viewpoint(place: &Place) -> Viewpoint<'_> {
    Viewpoint { id: place.id, room: &place.room }
}

async fn match_of(db: &mut Db, game: &ChatGame) -> Result<Option<Match>> {
    match game.in_match {
        Some(id) => db.match_by_id(id).await.map(Some),
        None => Ok(None),
    }
}

async fn board_message(db: &mut Db, id: GameId, place: &Place) -> Result<Option<MessageId>> {
    Ok(db.post_of(place.id, Subject::Game(id)).await?.and_then(|board| board.message))
}

async fn board(db: &mut Db, id: GameId, place: &Place, post: &Post, now: Timestamp) -> Result<Rendered> {
    let Some(game) = db.game(id).await?.filter(|game| game.rooms().contains(&place.id)) else {
        return Ok(Rendered::default());
    };
    let series = match_of(db, &game).await?;
    // Spectators who never saw a tournament's game have its result in the bracket.
    let is_unseen = post.message.is_none() && post.placement == Placement::InPlace && !game.seats_someone_in(place.id);
    if is_unseen && !game.is_live() && series.as_ref().is_some_and(|series| series.tie.is_some()) {
        return Ok(Rendered::default());
    }
    let movers_room = game.seat(game.turn()).room;
    let countdown = game.countdown_from(now).filter(|_| movers_room == place.id);
    let clock = match game.deadline.or(countdown.map(|countdown| countdown.deadline)) {
        Some(deadline) => ClockFace::Until(deadline),
        None if game.is_live() && game::is_lost(db, movers_room).await? => ClockFace::Stopped,
        None => ClockFace::Starting,
    };
    let draft = Some(board::board(&game, series.as_ref(), clock, viewpoint(place)));
    let countdown = countdown.map(|countdown| (id, game.revision, countdown));
    let must_be_seen =
        countdown.is_some() || (game.seats_someone_in(place.id) && (!game.is_live() || game.is_restored));
    // Its clock starts with the first board after a restore, so that only that one pings.
    let must_ping = game.is_restored && game.deadline.is_none();
    Ok(Rendered { draft, countdown, is_private: is_kept_private(&game, place), must_be_seen, must_ping })
}

async fn reminder(db: &mut Db, id: GameId, place: &Place) -> Result<Option<Draft>> {
    let Some(game) = db.game(id).await? else { return Ok(None) };
    let mut sides = Vec::new();
    for side in Side::ALL {
        if game.seat(side).room == place.id && game::wants_reminder(db, &game, side).await? {
            sides.push(side);
        }
    }
    let board = board_message(db, id, place).await?;
    Ok(notice::reminder(&game, &sides).map(|draft| draft.replying_to(board)))
}

async fn notice(db: &mut Db, id: NoticeId, place: &Place) -> Result<Option<Draft>> {
    let mut stories = Vec::new();
    for item in db.news_in(place.id, Some(id)).await? {
        stories.extend(match item.news {
            News::InvitationClosed(id) => db.invitation(id).await?.map(Story::Invitation),
            News::SeekLapsed(id) => db.seek(id).await?.map(Story::Seek),
            News::Begun(id) | News::Waiting(id) | News::Ended(id) => match db.game(id).await? {
                Some(game) => Story::of_game(&item, match_of(db, &game).await?, game),
                None => None,
            },
        });
    }
    let board = match stories.first().and_then(Story::game) {
        Some(game) => board_message(db, game, place).await?,
        None => None,
    };
    Ok(notice::notice(&stories, viewpoint(place)).map(|draft| draft.replying_to(board)))
}

async fn invitation(db: &mut Db, id: InvitationId, place: &Place, now: Timestamp) -> Result<Option<Draft>> {
    let Some(invitation) = db.invitation(id).await? else { return Ok(None) };
    let opponent = match &invitation.invitee {
        _ if invitation.terms.format == Format::Game => None,
        Invitee::Person(person) => Some(person.clone()),
        Invitee::Handle(handle) => db.profile_by_handle(handle).await?.map(|profile| profile.person),
        Invitee::Anyone => None,
    };
    let rated = match &opponent {
        Some(opponent) => Some(matches::would_be_rated(db, [&invitation.challenger, opponent], now).await?),
        None => None,
    };
    Ok(Some(view::invitation::invitation(&invitation, rated, viewpoint(place))))
}

async fn daily(db: &mut Db, id: DailyId, place: &Place, post: &Post, now: Timestamp) -> Result<Option<Draft>> {
    let Some(daily) = db.daily(id).await? else { return Ok(None) };
    let is_new = post.message.is_none() || post.placement == Placement::AtFoot;
    if is_new && daily.date < place.zone().date_at(now) {
        return Ok(None);
    }
    let solve = match place.room.has_private_pages() {
        true => button(say!("button-solve"), Action::Solve(daily.date)),
        false => link(say!("button-solve"), DeepLink::Puzzle(daily.date, place.key)),
    };
    let (today, yesterday) = (tables::daily_puzzle(daily.date)?, tables::daily_puzzle(daily.date.yesterday()?)?);
    let (solvers, total) = db.solvers(daily, puzzle::MOST_SOLVERS_LISTED).await?;
    Ok(Some(puzzle::post(daily.date, &today, &yesterday, (&solvers, total), solve)))
}
