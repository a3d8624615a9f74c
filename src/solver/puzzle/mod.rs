//! Daily and practice puzzles. `docs/puzzles.md` explains how they are chosen.

mod deck;
mod soundness;
#[cfg(test)]
mod tests;

use std::{cmp::Reverse, collections::HashSet, ops::RangeInclusive};

use jiff::civil::{Date, Weekday};
use rand::Rng;

pub use soundness::Puzzle;

use super::{Machine, Table, Tables, pool::Pool};
use crate::rules::{Position, RuleSet};

const FIRST_DATE: Date = Date::constant(2026, 12, 1);

/// The puzzles come round again after this many weeks, which is just over ten years.
const CYCLE_WEEKS: u32 = 523;

/// No daily or practice puzzle is longer.
const LONGEST_PLIES: u16 = 17;

/// How many cards to examine at a time in search of a practice puzzle.
const PRACTICE_HAND: u32 = 1024;

/// The rule set, and how many moves the solver makes. Days that share a rule set must differ in length:
/// that is what keeps their puzzles apart.
fn plan(weekday: Weekday) -> (RuleSet, RangeInclusive<u8>) {
    match weekday {
        Weekday::Monday => (RuleSet::Classic, 3..=3),
        Weekday::Tuesday => (RuleSet::Classic, 4..=4),
        Weekday::Wednesday => (RuleSet::Classic, 5..=5),
        Weekday::Thursday => (RuleSet::Convoy, 5..=5),
        Weekday::Friday => (RuleSet::Convoy, 6..=6),
        Weekday::Saturday => (RuleSet::Convoy, 7..=7),
        Weekday::Sunday => (RuleSet::Sandwich, 7..=9),
    }
}

impl Puzzle {
    /// The rule set of that date's puzzle.
    pub fn rules_on(date: Date) -> RuleSet {
        plan(date.weekday()).0
    }

    /// The number of that date's puzzle: 1 on 1 December 2026, and 0 or less before it.
    pub fn number(date: Date) -> i32 {
        (date.duration_since(FIRST_DATE).as_hours() / 24) as i32 + 1
    }

    /// That date's puzzle, the same on every machine and in every release.
    ///
    /// # Panics
    ///
    /// If the table is not that of [`Self::rules_on`] the date.
    pub fn daily(table: &Table, date: Date) -> Self {
        let (rules, own_moves) = plan(date.weekday());
        assert_eq!(table.rules(), rules, "the puzzle of {date} needs another table");
        let mut week = Self::number(date).div_euclid(7).rem_euclid(CYCLE_WEEKS as i32) as u32;
        // A week takes the best puzzle of its own hand. If it has none, it waits for a spare one from a later
        // hand. The last to wait is served first, so no week needs to know about those before it.
        let mut place_in_queue = 0;
        loop {
            let mut hand = Self::hand(table, week, &own_moves);
            if place_in_queue < hand.len() {
                return hand.swap_remove(place_in_queue);
            }
            place_in_queue = place_in_queue - hand.len() + 1;
            week = (week + 1) % CYCLE_WEEKS;
        }
    }

    /// The puzzles of those dates, found on every core, after building the tables that they need.
    pub fn dailies_blocking(tables: &Tables, dates: &[Date]) -> Vec<Self> {
        let daily = |&date| Self::daily(tables.get_blocking(Self::rules_on(date)), date);
        Pool::new(Machine::detect().threads).map(dates.iter(), daily)
    }

    /// The puzzles of that length on one week's cards, the best first.
    fn hand(table: &Table, week: u32, own_moves: &RangeInclusive<u8>) -> Vec<Self> {
        let part = deck::daily_part(table.rules());
        let size = (part.end - part.start) / CYCLE_WEEKS;
        let first = part.start + week * size;
        let mut hand = deck::puzzles_on(first..first + size, table, own_moves);
        hand.sort_by_cached_key(|puzzle| Reverse(soundness::temptation(table, puzzle)));
        hand
    }

    /// That position as a puzzle, if it meets the conditions of one.
    pub fn at(table: &Table, position: Position) -> Option<Self> {
        soundness::examine(table, position).filter(|_| table.value(position).plies() <= Some(LONGEST_PLIES))
    }

    /// The date of the puzzle with that number.
    pub fn date_of(number: i32) -> Option<Date> {
        FIRST_DATE.checked_add(jiff::Span::new().try_days(i64::from(number) - 1).ok()?).ok()
    }

    /// A random puzzle that is no date's and begins at none of `seen`, with so many of the solver's own moves. If every such
    /// puzzle has been seen, a shorter one.
    pub fn unseen(table: &Table, moves: u8, seen: &HashSet<Position>, rng: &mut impl Rng) -> Self {
        let hands = (deck::PRACTICE.end - deck::PRACTICE.start) / PRACTICE_HAND;
        let first = rng.random_range(0..hands);
        let on_hand = |(moves, hand)| {
            let card = deck::PRACTICE.start + (first + hand) % hands * PRACTICE_HAND;
            deck::puzzles_on(card..card + PRACTICE_HAND, table, &(moves..=moves))
        };
        let mut puzzles =
            (2..=moves).rev().flat_map(|moves| (0..hands).map(move |hand| (moves, hand))).flat_map(on_hand);
        puzzles.find(|puzzle| !seen.contains(&puzzle.position)).unwrap_or_else(|| Self::practice(table, moves, rng))
    }

    /// A random puzzle that is no date's, with as near to so many of the solver's own moves as the rule set
    /// offers in quantity: 2 to 6 in `classic`, 2 to 8 in the others.
    pub fn practice(table: &Table, moves: u8, rng: &mut impl Rng) -> Self {
        let moves = moves.clamp(2, if table.rules().normal() == RuleSet::Classic { 6 } else { 8 });
        loop {
            let first = rng.random_range(deck::PRACTICE.start..=deck::PRACTICE.end - PRACTICE_HAND);
            if let Some(puzzle) = deck::puzzles_on(first..first + PRACTICE_HAND, table, &(moves..=moves)).pop() {
                return puzzle;
            }
        }
    }
}
