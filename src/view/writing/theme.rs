use crate::{
    chat::Span,
    domain::rooms::Theme,
    rules::{Position, Side, Square},
    view::language::Language,
};

/// White, Black and the hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pieces([char; 3]);

impl Pieces {
    /// No emoji needs a variation selector, and none is black, which cannot be seen on a dark background.
    pub fn of(theme: Theme, language: Language) -> Self {
        Self(match theme {
            Theme::Moon => ['⚪', '🌑', '🟧'],
            Theme::Beach => ['🟡', '🔵', '🟫'],
            Theme::Fruit => ['🍋', '🍇', '🟩'],
            Theme::Shapes => ['⭐', '🔷', '⭕'],
            Theme::Text => {
                let letters = language.data("language-counters");
                [letters.chars().next().unwrap_or('W'), letters.chars().next_back().unwrap_or('B'), '_']
            }
        })
    }

    /// The pieces of every theme in every language.
    pub fn all() -> std::collections::BTreeSet<Self> {
        Language::all().flat_map(|language| Theme::ALL.map(|theme| Self::of(theme, language))).collect()
    }

    pub fn are_letters(self) -> bool {
        self.piece(None) == '_'
    }

    /// A counter, or with `None` the hole.
    pub fn piece(self, side: Option<Side>) -> char {
        match side {
            Some(Side::White) => self.0[0],
            Some(Side::Black) => self.0[1],
            None => self.0[2],
        }
    }

    /// A side's counter as it is written in a sentence.
    pub fn counter(self, side: Side) -> String {
        let piece = self.piece(Some(side));
        if self.are_letters() { format!("({piece})") } else { piece.into() }
    }

    pub(super) fn sample(self) -> String {
        String::from_iter(self.0)
    }

    pub(super) fn grid(self, position: Position) -> Span {
        let cells = |row: [Square; 5]| row.map(|square| self.piece(position.at(square)).to_string());
        if self.are_letters() {
            let rows = Square::rows().map(|row| format!("{} {}\n", row[0].row() + 1, cells(row).join(" ")));
            Span::Block(rows.collect::<String>() + "  a b c d e")
        } else {
            Span::Text(Square::rows().map(|row| cells(row).concat()).collect::<Vec<_>>().join("\n"))
        }
    }
}
