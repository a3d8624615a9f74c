//! The page's files, compiled in from `web/`.

/// Each file's name, media type and text. The page itself has no name.
macro_rules! files {
    ($($name:literal $media_type:literal,)*) => {
        &[("", "text/html; charset=utf-8", include_str!("../../../web/index.html")),
          $(($name, concat!($media_type, "; charset=utf-8"), include_str!(concat!("../../../web/", $name))),)*]
    };
}

pub const FILES: &[(&str, &str, &str)] = files! {
    "icon.svg" "image/svg+xml",
    "page.css" "text/css",
    "board.css" "text/css",
    "ahead.js" "text/javascript",
    "board.js" "text/javascript",
    "connection.js" "text/javascript",
    "elements.js" "text/javascript",
    "graph.js" "text/javascript",
    "input.js" "text/javascript",
    "launch.js" "text/javascript",
    "main.js" "text/javascript",
    "players.js" "text/javascript",
    "position.js" "text/javascript",
    "telegram.js" "text/javascript",
    "text.js" "text/javascript",
};
