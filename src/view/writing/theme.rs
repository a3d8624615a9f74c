use crate::{
    chat::Span,
    domain::preferences::Theme,
    rules::{Position, Side, Square},
};

/// A counter, or with `None` the hole. Each emoji is one code point that needs no variation selector, and none is
/// black, which cannot be seen on a dark background.
pub fn piece(theme: Theme, side: Option<Side>) -> &'static str {
    let [white, black, hole] = match theme {
        Theme::Moon => ["⚪", "🌑", "🟧"],
        Theme::Beach => ["🟡", "🔵", "🟫"],
        Theme::Fruit => ["🍋", "🍇", "🟩"],
        Theme::Shapes => ["⭐", "🔷", "⭕"],
        Theme::Text => ["W", "B", "_"],
    };
    match side {
        Some(Side::White) => white,
        Some(Side::Black) => black,
        None => hole,
    }
}

pub fn grid(theme: Theme, position: Position) -> Span {
    let cells = |row: [Square; 5]| row.map(|square| piece(theme, position.at(square)));
    if theme == Theme::Text {
        let rows = Square::rows().map(|row| format!("{} {}\n", row[0].row() + 1, cells(row).join(" ")));
        Span::Block(rows.collect::<String>() + "  a b c d e")
    } else {
        Span::Text(Square::rows().map(|row| cells(row).concat()).collect::<Vec<_>>().join("\n"))
    }
}
