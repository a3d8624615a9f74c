//! Compact encodings for button data, which is limited to 64 bytes. These are stored formats.

pub mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(deserializer: D) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

/// A position as one number: 25 bits of white counters, 5 for the hole, 1 for Black to move.
pub mod packed {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::rules::{Position, Side, Square};

    pub fn pack(position: Position) -> u32 {
        let (hole, turn) = (u32::from(position.hole().index()), u32::from(position.turn() == Side::Black));
        position.bits(Side::White) | hole << 25 | turn << 30
    }

    pub fn unpack(bits: u32) -> Option<Position> {
        let turn = if bits >> 30 == 0 { Side::White } else { Side::Black };
        Position::from_bits(bits & ((1 << 25) - 1), Square::from_index((bits >> 25 & 31) as u8)?, turn)
    }

    pub fn serialize<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(pack(*position))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        unpack(u32::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("not a position"))
    }
}

/// A game's terms as one number. From the low end: 31 bits for the start, 20 for the clock, 2 for the side, and the rules.
pub mod packed_terms {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::packed;
    use crate::{
        domain::{
            games::{Format, Terms},
            time::Clock,
        },
        rules::{RuleSet, Side, Start},
    };

    const SIDES: [Option<Side>; 3] = [Some(Side::White), Some(Side::Black), None];

    pub fn pack(terms: &Terms) -> u64 {
        // 0 and 1 are free to use as markers, since no position has so few white counters.
        let start = match terms.start {
            Start::Shuffle => 0,
            Start::Fair => 1,
            Start::At(position) => packed::pack(position),
        };
        let side = SIDES.iter().take_while(|&&side| side != terms.side).count() as u64;
        let rules = RuleSet::EVERY.iter().take_while(|&&rules| rules != terms.rules).count() as u64;
        u64::from(start) | (terms.clock.number() as u64) << 31 | side << 51 | rules << 53
    }

    fn unpack(bits: u64) -> Option<Terms> {
        let start = match (bits & ((1 << 31) - 1)) as u32 {
            0 => Start::Shuffle,
            1 => Start::Fair,
            position => Start::At(packed::unpack(position)?),
        };
        let clock = Clock::from_number((bits >> 31 & ((1 << 20) - 1)) as i64)?;
        let (side, rules) = (*SIDES.get((bits >> 51 & 3) as usize)?, *RuleSet::EVERY.get((bits >> 53) as usize)?);
        Some(Terms { format: Format::Game, rules, start, side, clock })
    }

    pub fn serialize<S: Serializer>(terms: &Terms, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(pack(terms))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Terms, D::Error> {
        unpack(u64::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("not the terms of a game"))
    }
}
