//! Renders each kind of post from the current state.

mod together;

use anyhow::Result;

use super::{
    lifecycle::{
        game, invitations, matches, warnings,
        warnings::{Delivered, Readiness},
    },
    request::is_kept_private,
    tables,
};
use crate::{
    chat::MessageId,
    domain::{
        Timestamp,
        competition::{Contest, Match, Stage},
        games::{ChatGame, ClockStart, Format, Invitee, News},
        ids::{DailyId, GameId, InvitationId, MatchId, NoticeId, Revision, TournamentId},
        puzzles::Streak,
    },
    rules::Side,
    solver::KeyMoves,
    store::{Db, Post, PostAt, STILL_IN_SIGHT, StoredRoom, Subject},
    view,
    view::{
        Draft, board,
        board::{ClockFace, Viewpoint},
        notice,
        notice::Story,
        puzzles, replay, review,
    },
};

#[derive(Default)]
pub struct Rendered {
    /// `None` if there is no longer anything to say.
    pub draft: Option<Draft>,
    /// The clock that starts once the post is delivered.
    pub clock: Option<ClockStart>,
    /// The turn whose time for the whole game runs from then, if it does not already.
    pub turn_shown: Option<(GameId, Revision)>,
    /// What its delivery means for the games whose players need a warning.
    pub warnings: Vec<(GameId, Delivered)>,
    pub is_private: bool,
    /// Whether the post is a board that starts a clock or ends a game.
    pub must_be_seen: bool,
    /// Whether the post pings its players even when it is a repost.
    pub must_ping: bool,
    /// Whether the one whom it addresses can see it on their live board already.
    pub must_not_ping: bool,
    /// The tournament and round whose players this post pings, so that no later message pings them again.
    pub call: Option<(TournamentId, usize)>,
}

pub async fn render(db: &mut Db, post: &Post, chat: &StoredRoom, now: Timestamp) -> Result<Rendered> {
    let draft = match post.subject {
        Subject::Game(id) => return board(db, id, chat, post, now).await,
        Subject::Reminder(id) => reminder(db, id, chat).await?,
        Subject::Notice(id) => return notice(db, id, chat, post).await,
        Subject::Invitation(id) => return invitation(db, id, chat, now).await,
        // Reviews and replays are answers to a request, so they are not worth sending late or retrying for ever.
        Subject::Review(_) | Subject::Replay(_) if now > post.posted_at + STILL_IN_SIGHT => None,
        Subject::Review(id) => match db.game(id).await? {
            Some(game) => Some(review::review(
                &game.clone().seen_from(chat.id),
                tables::table(game.play.rules())?,
                None,
                review::Reader::Own(None),
                review::Controls::First,
            )),
            None => None,
        },
        Subject::Replay(id) => {
            let game = db.game(id).await?.map(|game| game.seen_from(chat.id));
            let is_private = game.as_ref().is_some_and(|game| is_kept_private(game, chat));
            let bot = db.bot(chat.room.platform).await?;
            let draft = game.map(|game| replay::replay(&game, bot.as_ref()));
            return Ok(Rendered { draft, is_private, ..Rendered::default() });
        }
        Subject::Seek(id) => db.seek(id).await?.as_ref().map(view::seek::seek),
        Subject::Daily(id) => daily(db, id, chat, post, now).await?,
        Subject::Tournament(id) => return tournament(db, id, chat, post).await,
        Subject::PrivateBoard(id, player) => return private_board(db, id, player, chat, now).await,
        Subject::Run(id) => {
            let runner = db.runner(id).await?.filter(|_| !chat.preferences.is_quiet);
            runner.map(|(person, score)| puzzles::run::announcement(&person, score))
        }
        Subject::ChatInvitation(id) => together::invitation(db, id, chat).await?,
        Subject::Weekly(week) => weekly(db, week, chat).await?,
    };
    Ok(Rendered { draft, ..Rendered::default() })
}

pub fn viewpoint(chat: &StoredRoom) -> Viewpoint<'_> {
    Viewpoint { id: chat.id, room: &chat.room }
}

pub async fn match_of(db: &mut Db, game: &ChatGame) -> Result<Option<Match>> {
    match game.in_match {
        Some(id) => db.match_by_id(id).await.map(Some),
        None => Ok(None),
    }
}

async fn board_message(db: &mut Db, id: GameId, chat: &StoredRoom) -> Result<Option<MessageId>> {
    Ok(db.post_of(chat.id, Subject::Game(id)).await?.and_then(|board| board.message))
}

async fn board(db: &mut Db, id: GameId, chat: &StoredRoom, post: &Post, now: Timestamp) -> Result<Rendered> {
    let Some(game) = db.game(id).await?.filter(|game| game.rooms().contains(&chat.id)) else {
        return Ok(Rendered::default());
    };
    if game.voting.is_some() {
        return Ok(Rendered {
            draft: together::board(db, game, chat).await?,
            must_be_seen: true,
            ..Rendered::default()
        });
    }
    let movers_room = game.seat(game.turn()).room;
    if game.is_unlisted_in(chat.id) {
        let can_be_fetched = movers_room == chat.id && !chat.is_dormant;
        let (rendered, _) = with_clock(db, &game, MoversBoard::if_here(can_be_fetched), now).await?;
        // A time for the whole game waits for a board that is really seen.
        return Ok(Rendered { turn_shown: None, ..rendered });
    }
    let series = match_of(db, &game).await?;
    // Post no first spectators' board for a tournament game that is over: the bracket shows its result.
    let is_unseen = post.message.is_none() && post.post_at == PostAt::ItsMessage && !game.seats_someone_in(chat.id);
    if is_unseen && !game.is_live() && series.as_ref().is_some_and(|series| series.tie.is_some()) {
        return Ok(Rendered::default());
    }
    let must_not_ping = game.seats_someone_in(chat.id) && !game.is_played_in(chat.id, now);
    let mentions = |side| board::mentions(&game, series.as_ref(), side, viewpoint(chat));
    let is_notified = |&side: &Side| {
        let is_alerted = mentions(side) || (game.seat(side).room == chat.id && chat.room.notifies_by_board());
        post.is_new_message() && game.seat(side).needs_warning && is_alerted && !must_not_ping
    };
    let notified: Vec<_> = Side::ALL.into_iter().filter(is_notified).collect();
    let movers_board = match notified.contains(&game.turn()) {
        true => MoversBoard::Notifying,
        false => MoversBoard::if_here(movers_room == chat.id),
    };
    let (mut rendered, clock) = with_clock(db, &game, movers_board, now).await?;
    rendered.warnings.extend(notified.iter().map(|&side| (id, Delivered::WarningTo(side))));
    Ok(Rendered {
        draft: Some(board::board(
            &game,
            series.as_ref(),
            clock,
            key_moves(db, &game, series.as_ref()).await?,
            viewpoint(chat),
        )),
        is_private: is_kept_private(&game, chat),
        must_be_seen: (movers_room == chat.id && game.awaits_its_clock())
            || (game.seats_someone_in(chat.id) && (!game.is_live() || game.is_restored)),
        must_ping: !notified.is_empty() || (game.is_restored && game.clock.is_none()),
        must_not_ping,
        ..rendered
    })
}

/// White's and Black's key moves in a finished game. A match's games share a start, so they count together at its end.
pub async fn key_moves(db: &mut Db, game: &ChatGame, series: Option<&Match>) -> Result<[KeyMoves; 2]> {
    let mut sums = [KeyMoves::default(); 2];
    let legs = series.map_or(&[][..], |series| &series.legs);
    if game.is_live() || game.has_set_start() || legs.last().is_some_and(|last| last.game != game.id) {
        return Ok(sums);
    }
    let first = match legs {
        [first, _] => db.game(first.game).await?,
        _ => None,
    };
    for (sum, side) in sums.iter_mut().zip(Side::ALL) {
        *sum = tables::key_moves(&game.play, side)?;
        if let Some(first) = &first {
            *sum = sum.and(tables::key_moves(&first.play, !side)?);
        }
    }
    Ok(sums)
}

/// What the board that is being rendered is to the player to move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MoversBoard {
    Elsewhere,
    Silent,
    Notifying,
}

impl MoversBoard {
    fn if_here(is_here: bool) -> Self {
        if is_here { Self::Silent } else { Self::Elsewhere }
    }
}

/// What delivering a board does to its game's clock, and what the board says of the clock.
async fn with_clock(db: &mut Db, game: &ChatGame, board: MoversBoard, now: Timestamp) -> Result<(Rendered, ClockFace)> {
    let (mover, mut rendered) = (game.turn(), Rendered::default());
    let Some(countdown) = game.countdown_from(now) else {
        rendered.turn_shown =
            (board != MoversBoard::Elsewhere && game.flag_at().is_some()).then_some((game.id, game.revision));
        return Ok((rendered, game.deadline.map_or(ClockFace::Starting, ClockFace::Until)));
    };
    let readiness = warnings::readiness(db, game, board == MoversBoard::Notifying, now).await?;
    let face = match (board, readiness) {
        (MoversBoard::Silent | MoversBoard::Notifying, Readiness::Ready) => {
            let is_the_warning = game.seat(mover).needs_warning;
            rendered.clock =
                Some(ClockStart { game: game.id, revision: game.revision, mover, countdown, is_the_warning });
            return Ok((rendered, ClockFace::Until(countdown.deadline)));
        }
        _ if game::is_lost(db, game.seat(mover).room).await? => ClockFace::Stopped,
        (_, Readiness::AfterPress) => ClockFace::AwaitingPress,
        (_, Readiness::Ready | Readiness::AfterNotice) => ClockFace::Starting,
    };
    rendered.warnings.extend((board != MoversBoard::Elsewhere).then_some((game.id, Delivered::IdleBoard)));
    Ok((rendered, face))
}

async fn private_board(db: &mut Db, id: MatchId, player: usize, chat: &StoredRoom, now: Timestamp) -> Result<Rendered> {
    let series = db.match_by_id(id).await?;
    let mut legs = Vec::new();
    for leg in &series.legs {
        legs.extend(db.game(leg.game).await?);
    }
    let Some((game, earlier)) = legs.split_last() else { return Ok(Rendered::default()) };
    let is_theirs = |&side: &Side| game::private_board(game, side) == Some(Subject::PrivateBoard(id, player));
    let Some(side) = Side::ALL.into_iter().find(is_theirs) else { return Ok(Rendered::default()) };
    let is_in_reach = match game.player(side).person() {
        Some(person) => db.open_private_chat(person.id).await?.is_some(),
        None => false,
    };
    let key_moves = key_moves(db, game, Some(&series)).await?;
    let (rendered, clock) = with_clock(db, game, MoversBoard::if_here(side == game.turn()), now).await?;
    Ok(Rendered {
        draft: Some(board::private_board(
            game,
            (side, is_in_reach),
            (earlier.first(), &series),
            clock,
            key_moves,
            viewpoint(chat),
        )),
        is_private: true,
        ..rendered
    })
}

async fn tournament(db: &mut Db, id: TournamentId, chat: &StoredRoom, post: &Post) -> Result<Rendered> {
    let Some(tournament) = db.tournament(id).await? else { return Ok(Rendered::default()) };
    let is_calling = tournament.is_calling && post.is_new_message();
    let in_reach = if is_calling { Some(db.entrants_in_reach(id).await?) } else { None };
    let mut bookings = if tournament.stage == Stage::Finished { db.bookings_in(chat.space).await? } else { Vec::new() };
    bookings.retain(|each| each.room == chat.id);
    let draft = view::tournament::post(&tournament, &chat.room, in_reach.as_ref(), bookings.first());
    Ok(Rendered { draft: Some(draft), call: is_calling.then_some((id, tournament.announced)), ..Rendered::default() })
}

async fn weekly(db: &mut Db, week: i64, chat: &StoredRoom) -> Result<Option<Draft>> {
    let mut tables = Vec::new();
    for contest in Contest::WEEKLY {
        tables.push((contest, db.table_page((chat.space, contest, week), 0).await?));
    }
    Ok(view::standings::last_week(week, &tables))
}

async fn reminder(db: &mut Db, id: GameId, chat: &StoredRoom) -> Result<Option<Draft>> {
    let Some(game) = db.game(id).await? else { return Ok(None) };
    let mut sides = Vec::new();
    for side in Side::ALL {
        if game.seat(side).room == chat.id && game::wants_reminder(db, &game, side).await? {
            sides.push(side);
        }
    }
    let board = board_message(db, id, chat).await?;
    Ok(notice::reminder(&game, &sides).map(|draft| draft.replying_to(board)))
}

async fn notice(db: &mut Db, id: NoticeId, chat: &StoredRoom, post: &Post) -> Result<Rendered> {
    let mut stories = Vec::new();
    for item in db.news_in(chat.id, Some(id)).await? {
        stories.extend(match item.news {
            News::InvitationClosed(id) => db.invitation(id).await?.map(Story::Invitation),
            News::Entrant(id, bulletin) => db.tournament(id).await?.and_then(|found| {
                let text = view::tournament::bulletin(&found, &item.reader, bulletin, viewpoint(chat))?;
                Some(Story::Bulletin(id, bulletin, text))
            }),
            News::SeekLapsed(id) => db.seek(id).await?.map(Story::Seek),
            News::Begun(id) | News::Waiting(id) | News::Warning(id) | News::Ended(id) => match db.game(id).await? {
                Some(game) => Story::of_game(&item, match_of(db, &game).await?, game),
                None => None,
            },
        });
    }
    let board = match stories.first().and_then(Story::game) {
        Some(game) => board_message(db, game, chat).await?,
        None => None,
    };
    let warned = stories.iter().filter_map(Story::warned).filter(|_| post.is_new_message());
    Ok(Rendered {
        warnings: warned.map(|(game, side)| (game, Delivered::WarningTo(side))).collect(),
        draft: notice::notice(&stories, viewpoint(chat)).map(|draft| draft.replying_to(board)),
        ..Rendered::default()
    })
}

async fn invitation(db: &mut Db, id: InvitationId, chat: &StoredRoom, now: Timestamp) -> Result<Rendered> {
    let Some(invitation) = db.invitation(id).await? else { return Ok(Rendered::default()) };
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
    let score = invitations::running_score(db, &invitation).await?;
    let must_not_ping = match invitations::earlier_seats(db, &invitation).await? {
        Some([_, invitee]) => invitee.is_on_page(now),
        None => false,
    };
    let draft = view::invitation::invitation(&invitation, rated, score, viewpoint(chat));
    Ok(Rendered { draft: Some(draft), must_not_ping, ..Rendered::default() })
}

async fn daily(db: &mut Db, id: DailyId, chat: &StoredRoom, post: &Post, now: Timestamp) -> Result<Option<Draft>> {
    let Some(daily) = db.daily(id).await? else { return Ok(None) };
    if post.is_new_message() && daily.date < chat.zone().date_at(now) {
        return Ok(None);
    }
    let (solvers, total) = db.solvers(daily, puzzles::MOST_SOLVERS_LISTED).await?;
    let day_before = daily.date.yesterday()?;
    let best = match db.daily_on(chat.id, day_before).await? {
        Some(earlier) => db.solvers(earlier, usize::from(u16::MAX)).await?.0,
        None => Vec::new(),
    };
    let owner = if chat.room.is_private() { db.owner_of(chat.space).await? } else { None };
    let streak = match owner {
        Some(owner) => {
            let dates = db.solved_dates(owner).await?;
            Streak::of(&dates[..dates.partition_point(|&date| date < daily.date)], daily.date).current
        }
        None => db.room_streak(chat.id, day_before).await?,
    };
    let yesterday = puzzles::Yesterday { streak, solvers: best };
    let today = tables::daily_puzzle(daily.date)?;
    Ok(Some(puzzles::post(daily.date, &today, &yesterday, (&solvers, total), (&chat.room, chat.key))))
}
