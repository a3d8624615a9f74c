//! A tournament of any system. What comes next and who leads are derived from its matches, so nothing can disagree.

use std::collections::HashMap;

use super::{
    booking::Booking,
    bracket::{Bracket, Seed, Slot},
    crosstable,
    crosstable::{Line, Share, TieBreak},
    fixtures,
    fixtures::Fixture,
    swiss,
    swiss::Contender,
};
use crate::{
    domain::{
        MINUTE, Timestamp,
        ids::{PersonId, RoomId, TournamentId},
        people::Person,
        time::Clock,
    },
    rules::RuleSet,
};

pub const FEWEST_ENTRANTS: usize = 3;
/// With more entrants than this, games are unlisted, since their boards would flood the room.
pub const MOST_LISTED: usize = 16;
pub const MOST_MISSES: usize = 2;
/// About how many clocks a match takes: some fifty moves, each made in two fifths of its time.
const CLOCKS_A_MATCH: i64 = 20;
/// A knockout's tie with no winner is replayed once; then the better seed goes through.
const MATCHES_A_TIE: usize = 2;

#[derive(Clone, Debug)]
pub struct Tournament {
    pub id: TournamentId,
    pub room: RoomId,
    pub organiser: Person,
    pub system: System,
    pub rules: RuleSet,
    pub clock: Clock,
    pub stage: Stage,
    /// When its sign-up lapses, or with a booking when it next tries to start.
    pub expires_at: Timestamp,
    pub booking: Option<Booking>,
    /// In order of joining during sign-up, and by seed from the start on. Latecomers follow.
    pub entrants: Vec<Entrant>,
    /// How many entrants it started with. Latecomers change neither its rounds nor where its boards are.
    pub starters: Option<usize>,
    /// The fixtures of a Swiss's rounds so far.
    pub pairings: Vec<Fixture>,
    /// The matches so far of each tie.
    pub meetings: HashMap<usize, Vec<Meeting>>,
    /// The last round that has had its own message.
    pub announced: usize,
    /// Whether the tournament's next new message pings the entrants who cannot be told in any other way.
    pub is_calling: bool,
    pub page: usize,
    /// Whether some matches are ready, but have not been begun yet.
    pub has_unbegun: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum System {
    #[default]
    Knockout,
    League,
    Swiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    SignUp,
    Running,
    Finished,
    Cancelled,
    Lapsed,
    /// `TooFew`, `TooLate` and `Skipped` are the reasons why a booked tournament was called off.
    TooFew,
    TooLate,
    Skipped,
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub person: Person,
    pub presence: Presence,
    pub is_champion: bool,
    /// Whether they are entered in each repeat too.
    pub is_regular: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Playing,
    /// Left by choice, and may come back.
    Withdrawn,
    /// Removed for missing too many matches.
    Dropped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meeting {
    Live,
    WonBy(PersonId),
    Drawn,
}

impl System {
    pub const ALL: [Self; 3] = [Self::Knockout, Self::League, Self::Swiss];

    pub fn name(self) -> &'static str {
        match self {
            Self::Knockout => "knockout",
            Self::League => "league",
            Self::Swiss => "swiss",
        }
    }

    pub fn most_entrants(self) -> usize {
        match self {
            Self::Knockout => 64,
            Self::League => 16,
            Self::Swiss => 256,
        }
    }
}

impl Entrant {
    pub fn new(person: Person) -> Self {
        Self { person, presence: Presence::Playing, is_champion: false, is_regular: false }
    }

    pub fn is_playing(&self) -> bool {
        self.presence == Presence::Playing
    }
}

impl Tournament {
    pub fn new(
        room: RoomId,
        organiser: Person,
        system: System,
        rules: RuleSet,
        clock: Clock,
        expires_at: Timestamp,
    ) -> Self {
        Self {
            id: TournamentId::default(),
            room,
            organiser,
            system,
            rules,
            clock,
            stage: Stage::SignUp,
            expires_at,
            booking: None,
            entrants: Vec::new(),
            starters: None,
            pairings: Vec::new(),
            meetings: HashMap::new(),
            announced: 0,
            is_calling: false,
            page: 0,
            has_unbegun: false,
        }
    }

    pub fn booked(self, booking: Booking) -> Self {
        Self { expires_at: booking.starts_at, booking: Some(booking), ..self }
    }

    pub fn repeats(&self) -> bool {
        self.booking.as_ref().is_some_and(|booking| booking.repeat.is_some())
    }

    /// Whether it repeats, and with its clock and entrants so far is unlikely to end before the next one starts.
    pub fn may_overrun(&self) -> bool {
        let entrants = self.entrants.len().max(FEWEST_ENTRANTS);
        let rounds = if self.system == System::League { entrants - 1 + entrants % 2 } else { swiss::rounds(entrants) };
        let a_match = match self.clock {
            Clock::PerMove(seconds) => CLOCKS_A_MATCH * seconds,
            // Two sides in each of two games, which use about half of their time, and some fifty moves.
            Clock::WholeGame(clock) => 2 * MINUTE * clock.minutes() + 50 * clock.increment(),
        };
        let length = rounds as i64 * a_match;
        let gap = |booking: &Booking| Some(booking.next_after(booking.starts_at)?.starts_at - booking.starts_at);
        self.booking.as_ref().and_then(gap).is_some_and(|gap| length > gap)
    }

    pub fn seed_of(&self, id: PersonId) -> Option<Seed> {
        self.entrants.iter().position(|entrant| entrant.person.id == id)
    }

    pub fn is_big(&self) -> bool {
        self.size() > MOST_LISTED
    }

    /// Whether a round must end before the next begins. Otherwise each match begins once its two players are free.
    pub fn goes_by_rounds(&self) -> bool {
        self.system == System::Swiss || self.is_big()
    }

    pub fn rounds(&self) -> usize {
        swiss::rounds(self.size())
    }

    fn size(&self) -> usize {
        self.starters.unwrap_or(self.entrants.len())
    }

    /// The earliest round that is not over, or else the last. 0 for a league.
    pub fn round(&self) -> usize {
        match self.system {
            System::Knockout => self.open_ties().first().map_or(self.rounds(), |fixture| fixture.round),
            System::League | System::Swiss => self.pairings.last().map_or(0, |last| last.round),
        }
    }

    pub fn takes_latecomers(&self) -> bool {
        self.system == System::Swiss && self.round() < self.rounds()
    }

    pub fn meetings_of(&self, tie: usize) -> &[Meeting] {
        self.meetings.get(&tie).map_or(&[], Vec::as_slice)
    }

    pub fn is_being_played(&self, tie: usize) -> bool {
        self.meetings_of(tie).contains(&Meeting::Live)
    }

    pub fn has_live_matches(&self) -> bool {
        self.meetings.keys().any(|&tie| self.is_being_played(tie))
    }

    /// The fixtures that are known so far, in order.
    pub fn fixtures(&self) -> Vec<Fixture> {
        match self.system {
            System::Knockout => {
                let bracket = self.bracket();
                let known = bracket.rounds().flatten().filter_map(|tie| match bracket.sides(tie) {
                    [Slot::Entrant(a), Slot::Entrant(b)] => Some(self.knockout_fixture(tie, [a.min(b), a.max(b)])),
                    _ => None,
                });
                known.collect()
            }
            System::League => fixtures::league(self.entrants.len()),
            System::Swiss => self.pairings.clone(),
        }
    }

    pub fn live_fixtures(&self) -> Vec<Fixture> {
        self.fixtures().into_iter().filter(|fixture| self.is_being_played(fixture.tie)).collect()
    }

    /// The matches that can begin now.
    pub fn ready(&self) -> Vec<Fixture> {
        let is_new = |fixture: &Fixture| fixture.second.is_some() && self.meetings_of(fixture.tie).is_empty();
        match self.system {
            System::Knockout => {
                let round = self.round();
                let is_due = |fixture: &Fixture| fixture.round == round || !self.goes_by_rounds();
                self.open_ties().into_iter().filter(|each| is_due(each) && !self.is_being_played(each.tie)).collect()
            }
            System::League => {
                let mut busy: Vec<Seed> = self.live_fixtures().into_iter().flat_map(Fixture::seeds).collect();
                let mut ready = Vec::new();
                for fixture in self.fixtures().into_iter().filter(is_new) {
                    if fixture.seeds().all(|seed| self.entrants[seed].is_playing() && !busy.contains(&seed)) {
                        busy.extend(fixture.seeds());
                        ready.push(fixture);
                    }
                }
                ready
            }
            System::Swiss => self.pairings.iter().copied().filter(is_new).collect(),
        }
    }

    /// Pairs a Swiss's next round, once every match so far is over. `None` ends the tournament.
    pub fn next_round(&self) -> Option<Vec<Fixture>> {
        if !self.takes_latecomers() {
            return None;
        }
        let playing = self.table().into_iter().filter(|line| self.entrants[line.seed].is_playing());
        let contenders: Vec<_> =
            playing.map(|line| Contender { seed: line.seed, half_points: line.half_points }).collect();
        swiss::pair(&contenders, &self.pairings)
    }

    /// The half points that `seed` scored in the fixture, once it is settled.
    pub fn half_points(&self, fixture: Fixture, seed: Seed) -> Option<usize> {
        let is_playing = |seed: Seed| self.entrants[seed].is_playing();
        match self.meetings_of(fixture.tie).last() {
            _ if fixture.second.is_none() => Some(2),
            Some(Meeting::WonBy(winner)) => Some(if *winner == self.entrants[seed].person.id { 2 } else { 0 }),
            Some(Meeting::Drawn) => Some(1),
            // A walkover is not stored, so that an entrant who comes back can still play the match.
            None if self.system == System::League && !fixture.seeds().all(is_playing) => {
                Some(if is_playing(seed) { 2 } else { 0 })
            }
            Some(Meeting::Live) | None => None,
        }
    }

    /// The table of a league or a Swiss.
    pub fn table(&self) -> Vec<Line> {
        let share = |fixture: Fixture, seed| {
            let opponent = fixture.seeds().find(|&other| other != seed);
            Some(Share { seed, opponent, half_points: self.half_points(fixture, seed)? })
        };
        let shares: Vec<_> = self
            .fixtures()
            .into_iter()
            .flat_map(|each| each.seeds().filter_map(move |seed| share(each, seed)))
            .collect();
        let tie_break = if self.system == System::League { TieBreak::HeadToHead } else { TieBreak::Buchholz };
        crosstable::table(self.entrants.len(), &shares, tie_break)
    }

    pub fn bracket(&self) -> Bracket {
        let mut bracket = Bracket::new(self.entrants.len());
        for tie in bracket.rounds().flatten() {
            let [Slot::Entrant(a), Slot::Entrant(b)] = bracket.sides(tie) else { continue };
            let meetings = self.meetings_of(tie);
            match meetings.last() {
                Some(&Meeting::WonBy(winner)) => {
                    bracket.advance(tie, if self.entrants[a].person.id == winner { a } else { b })
                }
                Some(Meeting::Drawn) if meetings.len() >= MATCHES_A_TIE => bracket.advance(tie, a.min(b)),
                _ => {}
            }
        }
        bracket
    }

    fn open_ties(&self) -> Vec<Fixture> {
        self.bracket().open_ties().map(|(tie, seeds)| self.knockout_fixture(tie, seeds)).collect()
    }

    fn knockout_fixture(&self, tie: usize, [first, second]: [Seed; 2]) -> Fixture {
        Fixture { tie, round: self.rounds() - tie.ilog2() as usize, first, second: Some(second) }
    }

    /// The seeds that are still in a knockout.
    fn survivors(&self) -> Vec<Seed> {
        let (bracket, fixtures) = (self.bracket(), self.fixtures());
        let has_lost = |seed, each: &Fixture| {
            each.has(seed) && ![Slot::Undecided, Slot::Entrant(seed)].contains(&bracket.winner(each.tie))
        };
        (0..self.entrants.len()).filter(|&seed| !fixtures.iter().any(|each| has_lost(seed, each))).collect()
    }

    /// Whether that seed has a match under way, or may yet have one.
    pub fn has_more_for(&self, seed: Seed) -> bool {
        let mut own = self.fixtures().into_iter().filter(|fixture| fixture.has(seed));
        let is_unplayed =
            |each: Fixture| each.second.is_some() && matches!(self.meetings_of(each.tie), [] | [Meeting::Live]);
        match self.system {
            System::Knockout => self.survivors().contains(&seed),
            System::League | System::Swiss => self.takes_latecomers() || own.any(is_unplayed),
        }
    }

    /// The best placed of those who are still in, once it is over. Each takes the title if they have played.
    pub fn winners(&self) -> Vec<Seed> {
        let is_in = |seed: Seed| self.entrants[seed].is_playing();
        if self.system == System::Knockout {
            return match self.bracket().winner(1) {
                Slot::Entrant(seed) if is_in(seed) => vec![seed],
                Slot::Entrant(_) | Slot::Bye | Slot::Undecided => Vec::new(),
            };
        }
        let lines: Vec<_> = self.table().into_iter().filter(|line| is_in(line.seed) && line.half_points > 0).collect();
        lines.iter().filter(|line| line.place == lines[0].place).map(|line| line.seed).collect()
    }

    pub fn champions(&self) -> Vec<&Person> {
        self.entrants.iter().filter(|entrant| entrant.is_champion).map(|entrant| &entrant.person).collect()
    }
}
