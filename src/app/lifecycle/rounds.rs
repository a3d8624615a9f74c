//! A tournament from its seeding to its champion.

use anyhow::{Context, Result};
use rand::seq::SliceRandom;

use super::{game, matches, notices, start};
use crate::{
    app::tx::Tx,
    domain::{
        competition::{
            Entrant, Fixture, MOST_MISSES, Match, MatchResult, Meeting, Presence, Stage, System, Tournament,
        },
        games::{Bulletin, Format, News, Seat, Terms},
        ids::{PersonId, TournamentId},
    },
    rules::Start,
    store::{PostAt, StoredRoom, Subject},
};

/// How many matches begin in one transaction, and so in each second of a big round. Their boards leave a third of
/// Telegram's overall rate limit to other chats.
const BEGUN_AT_ONCE: usize = 10;

pub async fn load(tx: &mut Tx<'_>, id: TournamentId) -> Result<Tournament> {
    tx.db.tournament(id).await?.context("no tournament")
}

/// Seeds by rating, with equal ratings in random order, and begins the first matches.
pub async fn start(tx: &mut Tx<'_>, mut tournament: Tournament) -> Result<()> {
    let space = tx.db.space_of(tournament.room).await?;
    let mut rated = tx.db.entrants_ratings(tournament.id, space).await?;
    rated.shuffle(&mut tx.random);
    rated.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    let order: Vec<PersonId> = rated.into_iter().map(|(id, _)| id).collect();
    tx.db.save_seeds(tournament.id, &order).await?;
    tournament.entrants.sort_by_cached_key(|entrant| order.iter().position(|&id| id == entrant.person.id));
    (tournament.stage, tournament.starters) = (Stage::Running, Some(order.len()));
    if tournament.booking.is_some() {
        announce(tx, &mut tournament).await?;
    }
    if tournament.system != System::Swiss {
        let paired: Vec<_> = tournament.ready().into_iter().flat_map(Fixture::seeds).collect();
        for seed in (0..tournament.entrants.len()).filter(|seed| !paired.contains(seed)) {
            tell(tx, &tournament, tournament.entrants[seed].person.id, Bulletin::Unpaired).await?;
        }
    }
    advance(tx, tournament).await
}

/// Moves a tournament on after one of its matches is settled, dropping a player who has missed too many.
pub async fn after_match(tx: &mut Tx<'_>, id: TournamentId, series: &Match) -> Result<()> {
    let mut tournament = load(tx, id).await?;
    if let Some(absent) = series.absentee()
        && tx.db.add_miss(id, absent.id).await? >= MOST_MISSES
        && let Some(seed) = tournament.seed_of(absent.id).filter(|&seed| tournament.has_more_for(seed))
    {
        tournament.entrants[seed].presence = Presence::Dropped;
        tx.db.set_presence(id, absent.id, Presence::Dropped).await?;
        tell(tx, &tournament, absent.id, Bulletin::Dropped).await?;
    }
    if let Some(absent) = series.absentee()
        && let Some((next, MOST_MISSES..)) = tx.db.add_regulars_miss(id, absent.id).await?
    {
        tx.db.remove_entrant(next, absent.id).await?;
        tx.refresh(Subject::Tournament(next)).await?;
        tell(tx, &tournament, absent.id, Bulletin::NoLongerRegular).await?;
    }
    advance(tx, tournament).await
}

/// Begins the matches that can begin, pairs the next round, or crowns the champion. It stores and shows the tournament.
pub async fn advance(tx: &mut Tx<'_>, mut tournament: Tournament) -> Result<()> {
    if tournament.stage != Stage::Running {
        return Ok(());
    }
    let home = tx.db.room(tournament.room).await?.context("a tournament has no room")?;
    let mut allowance = BEGUN_AT_ONCE;
    loop {
        let ready = tournament.ready();
        tournament.has_unbegun = !ready.is_empty();
        if ready.is_empty() && !tournament.has_live_matches() {
            let Some(round) = tournament.next_round() else { return finish(tx, tournament).await };
            tx.db.add_pairings(tournament.id, &round).await?;
            if let Some(bye) = round.iter().find(|fixture| fixture.second.is_none()) {
                tell(tx, &tournament, tournament.entrants[bye.first].person.id, Bulletin::Unpaired).await?;
            }
            tournament.pairings.extend(round);
            continue;
        }
        if ready.is_empty() || allowance == 0 {
            break;
        }
        if tournament.goes_by_rounds() && tournament.round() > tournament.announced {
            announce(tx, &mut tournament).await?;
        }
        for fixture in ready.into_iter().take(allowance) {
            let meeting = begin_match(tx, &mut tournament, fixture, &home).await?;
            tournament.meetings.entry(fixture.tie).or_default().push(meeting);
            allowance -= 1;
        }
    }
    tx.db.save_tournament(&tournament).await?;
    show_change(tx, &tournament).await
}

/// Redraws a tournament's post. A big one that is running changes so often that it is redrawn at low priority.
pub async fn show_change(tx: &mut Tx<'_>, tournament: &Tournament) -> Result<()> {
    let subject = Subject::Tournament(tournament.id);
    match tournament.is_big() && tournament.stage == Stage::Running {
        true => tx.refresh(subject).await,
        false => tx.post(tournament.room, subject, PostAt::ItsMessage).await.map(drop),
    }
}

/// Posts the tournament again, with pings. The caller stores it.
pub async fn announce(tx: &mut Tx<'_>, tournament: &mut Tournament) -> Result<()> {
    (tournament.announced, tournament.is_calling, tournament.page) = (tournament.round(), true, 0);
    tx.post(tournament.room, Subject::Tournament(tournament.id), PostAt::Foot).await.map(drop)
}

async fn tell(tx: &mut Tx<'_>, tournament: &Tournament, entrant: PersonId, bulletin: Bulletin) -> Result<()> {
    let room = Some(tournament.room).filter(|_| !tournament.is_big());
    notices::tell(tx, entrant, room, News::Entrant(tournament.id, bulletin)).await.map(drop)
}

/// Tells entrants that a tournament is over or will not start. A knockout's end is told by its last game instead.
pub async fn tell_of_the_end(tx: &mut Tx<'_>, tournament: &Tournament) -> Result<()> {
    let was_to_come = tournament.booking.is_some() && tournament.meetings.is_empty();
    let had_many_in_it = !tournament.meetings.is_empty() && tournament.system != System::Knockout;
    if was_to_come || had_many_in_it {
        tx.db.tell_entrants(tournament.id, Bulletin::Over, tx.now).await?;
    }
    Ok(())
}

async fn finish(tx: &mut Tx<'_>, tournament: Tournament) -> Result<()> {
    let tournament = Tournament { stage: Stage::Finished, page: 0, is_calling: false, ..tournament };
    tx.db.save_tournament(&tournament).await?;
    for winner in tournament.winners().into_iter().map(|seed| tournament.entrants[seed].person.id) {
        if has_played(tx, tournament.id, winner).await? {
            tx.db.crown(tournament.id, winner).await?;
        }
    }
    tell_of_the_end(tx, &tournament).await?;
    // Post the result as a new message, since the old one has long scrolled away.
    tx.post(tournament.room, Subject::Tournament(tournament.id), PostAt::Foot).await.map(drop)
}

async fn has_played(tx: &mut Tx<'_>, id: TournamentId, entrant: PersonId) -> Result<bool> {
    for series in tx.db.matches_of_entrant(id, entrant).await? {
        if tx.db.match_by_id(series).await?.was_played() {
            return Ok(true);
        }
    }
    Ok(false)
}

async fn begin_match(
    tx: &mut Tx<'_>,
    tournament: &mut Tournament,
    fixture: Fixture,
    home: &StoredRoom,
) -> Result<Meeting> {
    let seeds = [fixture.first, fixture.second.context("a bye is no match")?];
    let (rules, clock) = (tournament.rules, tournament.clock);
    let terms = Terms { format: Format::Match, rules, start: Start::Shuffle, side: None, clock };
    let (players, start) =
        (seeds.map(|seed| tournament.entrants[seed].person.clone()), start::deal_at_once(tx, rules, terms.start)?);
    let series = matches::prepare(tx, home.id, players, terms, start).await?;
    let series = Match { tie: Some((tournament.id, fixture.tie)), ..series };
    // The terminal has nowhere else to show a board.
    let is_unlisted = tournament.is_big() && !home.room.is_local();
    let mut seats = [None, None];
    for (taken, seed) in seats.iter_mut().zip(seeds) {
        let entrant = &mut tournament.entrants[seed];
        *taken = seat(tx, entrant, home, is_unlisted).await?;
        if taken.is_none() && entrant.is_playing() {
            entrant.presence = Presence::Withdrawn;
            tx.db.set_presence(tournament.id, entrant.person.id, Presence::Withdrawn).await?;
        }
    }
    match seats {
        [Some(first), Some(second)] => {
            let game = matches::begin_in_tournament(tx, series, [first, second], is_unlisted).await?;
            game::draw(tx, &game, PostAt::Foot).await.map(|()| Meeting::Live)
        }
        [_, second] => walk_over(tx, tournament.system, series, usize::from(second.is_some())).await,
    }
}

/// Settles a match in which only the player with the index `present` could be seated.
async fn walk_over(tx: &mut Tx<'_>, system: System, series: Match, present: usize) -> Result<Meeting> {
    let ids = series.players.each_ref().map(|person| person.id);
    let departure = tx.db.departure(ids[1 - present], series.home).await?;
    // Nobody wins by removing their opponent. A knockout cannot void a tie, so there the remover goes out.
    let winner = match departure.is_some_and(|departure| departure.remover == Some(ids[present])) {
        true => (system == System::Knockout).then_some(1 - present),
        false => Some(present),
    };
    let result = Some(winner.map_or(MatchResult::Void, MatchResult::Won));
    tx.db.add_match(&Match { rated: false, result, ..series }, tx.now).await?;
    Ok(winner.map_or(Meeting::Drawn, |winner| Meeting::WonBy(ids[winner])))
}

/// Seats an entrant in their private chat if the group's rate limit calls for it, or else at home. `None` for someone
/// who has withdrawn, or can be reached in neither.
async fn seat(tx: &mut Tx<'_>, entrant: &Entrant, home: &StoredRoom, is_unlisted: bool) -> Result<Option<Seat>> {
    let id = entrant.person.id;
    if !entrant.is_playing() || entrant.person.is_erased() {
        return Ok(None);
    }
    let is_gone = tx.db.has_left(id, home.id).await?;
    let is_willing = is_gone || is_unlisted || tx.db.profile(id).await?.is_some_and(|profile| profile.private_seats);
    let private = match is_willing && home.room.offers_private_seats() {
        true => tx.db.open_private_chat(id).await?.map(|chat| chat.id),
        false => None,
    };
    Ok(private.or((!is_gone).then_some(home.id)).map(|room| Seat::summoned(entrant.person.clone(), room, 0)))
}
