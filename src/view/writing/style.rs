//! Finishing a draft in one language, theme and time zone.

use fluent_bundle::FluentArgs;

use super::{Draft, DraftButton, Pieces, Text, draft::SquareButton, namesakes};
use crate::{
    chat::{Button, ButtonTarget, Message, Precision, Room, Span, typing},
    domain::{
        DAY, MINUTE, Timestamp,
        rooms::{Controls, Preferences, Theme},
        time::Zone,
    },
    rules::{Position, Side},
    view::language::{Language, direction},
};

/// Arguments pass through Fluent as private-use characters from this one up, so that users' text never enters Fluent.
const FIRST_STAND_IN: u32 = 0xE000;

#[derive(Clone, Debug)]
pub struct Style {
    pub language: Language,
    pub theme: Theme,
    pub controls: Controls,
    pub zone: Zone,
}

impl Style {
    pub fn plain(language: Language) -> Self {
        Self { language, theme: Theme::default(), controls: Controls::default(), zone: Zone::utc() }
    }

    pub fn of_chat(chosen: &Preferences, zone: Zone, room: &Room) -> Self {
        let language = chosen.language.as_deref().and_then(Language::of_tag).unwrap_or_default();
        // The text theme is for screen readers, which cannot make sense of 25 buttons.
        let controls = if room.can_tap() && chosen.theme != Theme::Text { chosen.controls } else { Controls::Arrows };
        Self { language, theme: chosen.theme, controls, zone }
    }

    pub fn finish(&self, draft: impl Into<Draft>) -> Message {
        let (mut draft, mut names) = (draft.into(), Vec::new());
        let labels = draft.rows.iter_mut().flatten().map(|button| &mut button.label);
        draft.lines.iter_mut().chain(labels).for_each(|text| text.collect_names(&mut names));
        namesakes::tell_apart(names, self.language);
        let Some(moves) = &draft.moves else { return self.compose(&draft, Vec::new()) };
        let with_arrows = Self { controls: Controls::Arrows, ..self.clone() };
        let with_arrows = with_arrows.compose(
            &draft,
            moves.arrows.iter().map(|row| row.iter().map(|arrow| self.button(arrow)).collect()).collect(),
        );
        if self.controls == Controls::Arrows {
            return with_arrows;
        }
        let square = |square: &SquareButton| Button {
            label: self.pieces().piece(square.piece).into(),
            target: ButtonTarget::Action(square.action.clone()),
            colour: square.colour,
        };
        let squares = moves.squares.iter().map(|row| row.iter().map(square).collect()).collect();
        Message { with_arrows: Some(Box::new(with_arrows)), ..self.compose(&draft, squares) }
    }

    /// `rows` are the board's buttons, which go above the draft's own.
    pub(super) fn compose(&self, draft: &Draft, mut rows: Vec<Vec<Button>>) -> Message {
        for drafted in &draft.rows {
            let mut row: Vec<Button> = Vec::new();
            for button in drafted.iter().map(|button| self.button(button)) {
                // Discord refuses a message in which two buttons do the same.
                if !rows.iter().flatten().chain(&row).any(|earlier| earlier.target == button.target) {
                    row.push(button);
                }
            }
            rows.extend((!row.is_empty()).then_some(row));
        }
        let mut spans = Vec::new();
        for (index, line) in draft.lines.iter().filter_map(|line| self.choose(line)).enumerate() {
            push_words(if index == 0 { "" } else { "\n" }, &mut spans);
            self.write(line, &mut spans);
        }
        Message {
            spans: if self.language.is_right_to_left() { direction::mark_lines(spans) } else { spans },
            rows,
            attachment: draft.attachment.clone(),
            reply_to: draft.reply_to.clone(),
            language: Some(self.language.code()),
            ..Message::default()
        }
    }

    fn button(&self, button: &DraftButton) -> Button {
        let target = match (&button.target, &button.shared) {
            (ButtonTarget::Share(link, _), Some(words)) => ButtonTarget::Share(*link, self.words(words)),
            (target, _) => target.clone(),
        };
        Button { label: self.words(&button.label), target, colour: None }
    }

    fn choose<'a>(&self, text: &'a Text) -> Option<&'a Text> {
        match (text, self.controls) {
            (Text::PerControls { tap: chosen, .. }, Controls::Tap)
            | (Text::PerControls { arrows: chosen, .. }, Controls::Arrows) => chosen.as_deref(),
            _ => Some(text),
        }
    }

    pub fn words(&self, text: &Text) -> String {
        Span::plain(&self.spans(text))
    }

    fn spans(&self, text: &Text) -> Vec<Span> {
        let mut spans = Vec::new();
        self.write(text, &mut spans);
        spans
    }

    fn write(&self, text: &Text, out: &mut Vec<Span>) {
        match text {
            Text::Say(key, arguments) => self.translate(key, arguments, out),
            Text::Span(Span::Text(words)) => push_words(words, out),
            Text::Span(span) => out.push(span.clone()),
            Text::Name(name) => out.push(name.span(self.language)),
            Text::Number(number) => push_words(&number.to_string(), out),
            Text::Bold(inner) => out.push(Span::Bold(self.spans(inner))),
            Text::Spoiler(inner) => out.push(Span::Spoiler(self.spans(inner))),
            // Code is for copying, and a command that begins with a direction mark is not recognised.
            Text::Code(inner) => out.push(Span::Code(self.words(inner).replace(typing::steers_direction, ""))),
            Text::Joined(parts, separator) => self.write_joined(parts, separator, out),
            Text::Word(word) => push_words(&self.language.word(word), out),
            Text::Side(side) => self.write_side(*side, out),
            Text::Counter(side) => push_words(&self.pieces().counter(*side), out),
            Text::Hole if self.theme == Theme::Text => self.write(&say!("the-hole"), out),
            Text::Hole => push_words(&self.pieces().piece(None).to_string(), out),
            Text::Grid(position) => self.write_grid(*position, out),
            Text::Sample(other) => push_words(&Pieces::of(*other, self.language).sample(), out),
            Text::Moment { at, within } if *within < 10 * MINUTE => out.push(self.moment(*at, Precision::Second)),
            Text::Moment { at, within: ..DAY } => out.push(self.moment(*at, Precision::Minute)),
            Text::Moment { at, .. } => out.push(self.moment(*at, Precision::DateAndMinute)),
            Text::Appointment(at) => out.push(self.moment(*at, Precision::InFull)),
            Text::PerControls { .. } => self.choose(text).into_iter().for_each(|chosen| self.write(chosen, out)),
        }
    }

    fn translate(&self, key: &str, arguments: &[(&'static str, Text)], out: &mut Vec<Span>) {
        let mut values = FluentArgs::new();
        for ((name, value), stand_in) in arguments.iter().zip((FIRST_STAND_IN..).filter_map(char::from_u32)) {
            match value {
                Text::Number(number) => values.set(*name, *number),
                Text::Span(Span::Text(words)) => values.set(*name, words.as_str()),
                _ => values.set(*name, stand_in.to_string()),
            }
        }
        for c in self.language.format(key, &values).chars() {
            match u32::from(c).checked_sub(FIRST_STAND_IN).and_then(|index| arguments.get(index as usize)) {
                Some((_, value)) => self.write(value, out),
                None => push_words(c.encode_utf8(&mut [0; 4]), out),
            }
        }
    }

    fn pieces(&self) -> Pieces {
        Pieces::of(self.theme, self.language)
    }

    fn write_joined(&self, parts: &[Text], separator: &str, out: &mut Vec<Span>) {
        let comma = (separator == ", ").then(|| self.language.text("list-comma"));
        let separator = comma.as_deref().unwrap_or(separator);
        let is_mixed = self.language.is_right_to_left()
            && separator != "\n"
            && parts.iter().any(|part| direction::has_right_to_left_words(&self.spans(part)));
        let [open, close] = if is_mixed { direction::ISOLATE } else { [""; 2] };
        for (index, part) in parts.iter().filter_map(|part| self.choose(part)).enumerate() {
            // Chinese punctuation includes its own space.
            let is_parted =
                separator == " " && matches!(out.last(), Some(Span::Text(last)) if last.ends_with(['。', '！', '？']));
            push_words(if index == 0 || is_parted { "" } else { separator }, out);
            push_words(open, out);
            self.write(part, out);
            push_words(close, out);
        }
    }

    fn write_side(&self, side: Side, out: &mut Vec<Span>) {
        let name = self.words(&say!("side", side = side.name(), counter = Text::Counter(side)));
        let last = Span::plain(out).chars().rfind(|&c| c.is_alphanumeric() || ".!?\n".contains(c));
        let mut letters = name.chars();
        let capital = last.is_none_or(|c| !c.is_alphanumeric()).then(|| letters.next()).flatten();
        push_words(&capital.into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>(), out);
    }

    fn write_grid(&self, position: Position, out: &mut Vec<Span>) {
        self.write(&Text::Span(self.pieces().grid(position)), out);
        if self.theme == Theme::Text {
            push_words("\n", out);
            self.write(&say!("hole-at", square = position.hole().to_string()), out);
        }
    }

    fn moment(&self, at: Timestamp, precision: Precision) -> Span {
        let local = jiff::Timestamp::from_second(at).unwrap_or_default().to_zoned(self.zone.time_zone().clone());
        let time = |format| local.strftime(format).to_string();
        let text = match precision {
            Precision::Second => time("%H:%M:%S %Z"),
            Precision::Minute => time("%H:%M %Z"),
            Precision::DateAndMinute | Precision::InFull => {
                self.words(&say!("moment", date = local.date(), time = time("%H:%M %Z")))
            }
        };
        Span::Moment { at, precision, text, figures: time("%Y-%m-%d %H:%M %Z") }
    }
}

fn push_words(words: &str, out: &mut Vec<Span>) {
    match out.last_mut() {
        Some(Span::Text(last)) => last.push_str(words),
        _ if words.is_empty() => {}
        _ => out.push(Span::Text(words.to_owned())),
    }
}
