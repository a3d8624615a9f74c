//! A game as an animation: what is shown, and for how long. Times are in hundredths of a second.

use super::{PictureError, caption::Caption, film::Film, layout::Area, scene::Scene};
use crate::rules::{Game, Move};

/// Browsers slow down frames that are much shorter than this.
const FRAME_TIME: u16 = 3;
const FEWEST_STEPS: u16 = 4;
/// How many squares one ply's frames may redraw in total, on average. Each square costs most of a kilobyte.
const SQUARES_PER_PLY: usize = 18;
const OPENING_HOLD: u16 = 100;
const CLOSING_HOLD: u16 = 350;
/// The closing sign overshoots a little before it settles.
const SIGN_SCALES: [f32; 4] = [0.4, 0.8, 1.1, 1.15];

/// A looping GIF of the game, whether or not it has ended.
pub fn replay_gif(game: &Game, caption: &Caption) -> Result<Vec<u8>, PictureError> {
    let plies = game.moves().len();
    let Pace { steps, step_time, rest } = Pace::of(game.moves());
    let mut film = Film::new(caption.clone())?;
    let mut scene = Scene::still(game.start());
    film.show(&scene, Area::WHOLE, OPENING_HOLD)?;

    // Each change has a frame to itself, so that a frame stays small, and can be used again.
    for (ply, (&slide, &position)) in game.moves().iter().zip(&game.positions()[1..]).enumerate() {
        if scene.last_move.is_some() {
            film.show_track(&Scene { is_marked: false, ..scene }, FRAME_TIME)?;
        }
        scene = Scene { position, last_move: Some(slide), progress: (ply + 1) as f32 / plies as f32, ..scene };
        for step in 1..=steps {
            scene.remaining = 1.0 - ease(f32::from(step) / f32::from(steps));
            film.show_track(&scene, step_time)?;
        }
        film.show(&scene, Area::PROGRESS, rest - step_time - FRAME_TIME)?;
    }

    let mut area = Area::BOARD;
    if let Some(outcome) = game.outcome() {
        for scale in SIGN_SCALES {
            film.show(&Scene { ending: Some((outcome, scale)), ..scene }, area, FRAME_TIME)?;
            area = Area::of(scene.position.hole());
        }
        scene.ending = Some((outcome, 1.0));
    }
    film.show(&scene, area, CLOSING_HOLD)?;
    film.finish()
}

pub struct Pace {
    pub steps: u16,
    pub step_time: u16,
    /// The pause between the last frame of one slide and the next slide.
    pub rest: u16,
}

impl Pace {
    /// Long games play faster, to last under a minute. Games of long slides take fewer steps, to keep the file small.
    pub fn of(moves: &[Move]) -> Self {
        let (slide_time, rest) = match moves.len() {
            ..=40 => (24, 50),
            41..=80 => (21, 32),
            81..=130 => (18, 20),
            _ => (15, 14),
        };
        let squares: usize = moves.iter().map(|slide| usize::from(slide.count()) + 1).sum();
        let affordable = |steps: u16| usize::from(steps) * squares <= SQUARES_PER_PLY * moves.len().max(24);
        let steps = (FEWEST_STEPS..=slide_time / FRAME_TIME).rfind(|&steps| affordable(steps)).unwrap_or(FEWEST_STEPS);
        Self { steps, step_time: slide_time / steps, rest }
    }
}

/// Smoothstep easing, from 0 to 1.
pub fn ease(time: f32) -> f32 {
    time * time * (3.0 - 2.0 * time)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{
        super::{
            canvas::Canvas,
            layout::SIZE,
            palette::{self, Rgb},
        },
        *,
    };
    use crate::{
        domain::games::RunningScore,
        rules::{Position, RuleSet, Side, Square},
    };

    fn replay_gif(game: &Game) -> Result<Vec<u8>, PictureError> {
        super::replay_gif(game, &Caption::new(Some(""), None))
    }

    #[derive(Clone)]
    struct Screen(Vec<Rgb>);

    impl Screen {
        fn at(&self, x: u16, y: u16) -> Rgb {
            self.0[usize::from(y) * usize::from(SIZE) + usize::from(x)]
        }

        fn count(&self, area: Area, colour: Rgb) -> usize {
            area.pixels().filter(|&(x, y)| self.at(x, y) == colour).count()
        }

        fn assert_shows(&self, position: Position) {
            for square in Square::all() {
                let (colour, depth) = match position.at(square) {
                    Some(Side::White) => (palette::WHITE, 12),
                    Some(Side::Black) => (palette::BLACK, 12),
                    None => (palette::HOLE, 11),
                };
                let cell = Area::of(square);
                assert_eq!(self.at(cell.left + 40, cell.top + depth), colour, "{square} of {position}");
            }
        }

        fn marked(&self, position: Position) -> Vec<String> {
            let has_mark = |&square: &Square| {
                [palette::HOLE, palette::HOLE_SHADE].iter().any(|&mark| self.count(Area::of(square), mark) > 20)
            };
            Square::all().filter(|&square| square != position.hole()).filter(has_mark).map(|s| s.to_string()).collect()
        }
    }

    /// Calls `watch` with each frame and its time, and returns the last frame.
    fn play_back(bytes: &[u8], mut watch: impl FnMut(&Screen, u16)) -> Screen {
        let mut decoder = gif::DecodeOptions::new().read_info(bytes).unwrap();
        assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
        let colours = decoder.global_palette().unwrap().as_chunks::<3>().0.to_vec();
        let mut screen = Screen(vec![[0; 3]; usize::from(SIZE).pow(2)]);
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            assert!(frame.palette.is_none());
            for (row, y) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
                for (&index, pixel) in row.iter().zip(&mut screen.0[y * usize::from(SIZE) + usize::from(frame.left)..])
                {
                    if Some(index) != frame.transparent {
                        *pixel = colours[usize::from(index)];
                    }
                }
            }
            watch(&screen, frame.delay);
        }
        screen
    }

    fn last_frame(game: &Game) -> Screen {
        play_back(&replay_gif(game).unwrap(), |_, _| {})
    }

    fn game_of(rules: RuleSet, plies: usize) -> Game {
        fn extend(game: &mut Game, plies: usize, seen: &mut HashSet<Position>) -> bool {
            game.moves().len() == plies
                || game.position().successors(game.rules()).any(|(slide, next)| {
                    seen.insert(next) && game.play(slide).is_ok() && {
                        extend(game, plies, seen) || {
                            game.undo();
                            false
                        }
                    }
                })
        }
        let mut game = Game::new(rules, Position::CENTRE);
        assert!(extend(&mut game, plies, &mut HashSet::new()));
        game
    }

    #[test]
    fn rests_on_every_position_and_holds_the_end() {
        let game = game_of(RuleSet::Classic, 24);
        let bytes = replay_gif(&game).unwrap();
        let mut rests = Vec::new();
        play_back(&bytes, |screen, time| rests.extend((time > 10).then(|| (screen.clone(), time))));
        assert_eq!(rests.len(), 26);
        for ((screen, _), &position) in rests.iter().zip(game.positions().iter().chain([&game.position()])) {
            screen.assert_shows(position);
        }
        assert!(rests[25].1 >= 300);
        let filled: Vec<usize> = rests.iter().map(|(screen, _)| screen.count(Area::PROGRESS, palette::LABEL)).collect();
        assert!(filled[..25].is_sorted_by(|a, b| a < b), "{filled:?}");
        assert!(bytes.len() < 350_000, "{} bytes", bytes.len());
    }

    #[test]
    fn frames_that_are_used_again_add_up_to_what_drawing_afresh_gives() {
        let (game, mut palette) = (game_of(RuleSet::Sandwich, 40), palette::Palette::default());
        let colours = palette.bytes().as_chunks::<3>().0.to_vec();
        let mut rests = Vec::new();
        play_back(&replay_gif(&game).unwrap(), |screen, time| rests.extend((time > 10).then(|| screen.clone())));
        for (ply, screen) in rests.iter().enumerate().take(41).skip(1) {
            let (last_move, progress) = (Some(game.moves()[ply - 1]), ply as f32 / 40.0);
            let mut canvas = Canvas::new(Area::WHOLE, 1).unwrap();
            Scene { last_move, progress, ..Scene::still(game.positions()[ply]) }.draw(&mut canvas);
            let afresh = canvas.colours().map(|colour| colours[usize::from(palette.index_of(colour))]);
            // Anti-aliasing depends a little on where a shape is, so small differences are allowed.
            let is_apart = |(one, other): &(Rgb, &Rgb)| (0..3).any(|part| one[part].abs_diff(other[part]) > 64);
            assert_eq!(afresh.zip(&screen.0).filter(is_apart).count(), 0, "after ply {ply}");
        }
    }

    #[test]
    fn the_longest_game_is_small_and_lasts_a_minute_at_most() {
        let game = game_of(RuleSet::Sandwich, Game::MAX_PLIES);
        let (bytes, mut length) = (replay_gif(&game).unwrap(), 0);
        let end = play_back(&bytes, |_, time| length += time);
        end.assert_shows(game.position());
        let draw_sign = [palette::WHITE, palette::BLACK].map(|bar| end.count(Area::of(game.position().hole()), bar));
        assert!(draw_sign.iter().all(|&pixels| pixels > 300), "{draw_sign:?}");
        assert!(bytes.len() < 3_000_000 && length <= 6000, "{} bytes, {length} cs", bytes.len());
    }

    #[test]
    fn twenty_four_plies_of_long_slides_stay_under_the_limit() {
        let mut game = Game::new(RuleSet::Sandwich, "bbw.w/wbwbb/bwwwb/wbwbw/bwbwb w".parse().unwrap());
        for _ in 0..24 {
            game.play(game.position().moves(game.rules()).max_by_key(|slide| slide.count()).unwrap()).unwrap();
        }
        assert!(game.moves().iter().map(|slide| slide.count()).sum::<u8>() >= 70);
        let bytes = replay_gif(&game).unwrap();
        play_back(&bytes, |_, _| {}).assert_shows(game.position());
        assert!(bytes.len() < 400_000, "{} bytes", bytes.len());
    }

    #[test]
    fn marks_every_counter_of_the_last_move_and_no_other() {
        let mut game = Game::new(RuleSet::Sandwich, "bwbwb/wbwbw/.wbww/wbwbb/bwbwb w".parse().unwrap());
        game.play("left3".parse().unwrap()).unwrap();
        let screen = last_frame(&game);
        screen.assert_shows(game.position());
        assert_eq!(screen.marked(game.position()), ["a3", "b3", "c3"]);
    }

    #[test]
    fn every_frame_carries_the_name_and_the_result() {
        let caption_of = |name, winner| {
            let caption = Caption::new(Some(name), Some(RunningScore::default().after(winner)));
            let mut seen = HashSet::new();
            play_back(&super::replay_gif(&game_of(RuleSet::Classic, 2), &caption).unwrap(), |screen, _| {
                seen.insert(Area::CAPTION.pixels().map(|(x, y)| screen.at(x, y)).collect::<Vec<_>>());
            });
            assert_eq!(seen.len(), 1);
            seen.into_iter().next()
        };
        let results = [Some(Side::White), Some(Side::Black), None];
        let captions: HashSet<_> = results
            .into_iter()
            .flat_map(|winner| ["@one_bot", "@two_bot"].map(|name| caption_of(name, winner)))
            .collect();
        assert_eq!(captions.len(), 6);
        assert_eq!(caption_of("棋", None), caption_of("Lewthwaite", None));
    }

    #[test]
    fn shows_who_is_stuck() {
        let mut game = Game::new(RuleSet::Classic, Position::CENTRE);
        for word in ["up", "up", "left", "down", "left", "up"] {
            assert_eq!(last_frame(&game).count(Area::BOARD, palette::RED), 0);
            game.play(word.parse().unwrap()).unwrap();
        }
        let (screen, hole) = (last_frame(&game), Area::of(game.position().hole()));
        assert!(screen.count(hole, palette::RED) > 500 && screen.count(hole, palette::WHITE) > 500);
        assert!(screen.count(hole, palette::BLACK) < 50);
    }

    #[test]
    fn a_game_with_no_moves_shows_its_start() {
        let already_stuck = "bwbwb/wbwbw/bw.wb/wbwbw/bwbwb b".parse().unwrap();
        for start in [Position::CENTRE, already_stuck] {
            let screen = last_frame(&Game::new(RuleSet::Classic, start));
            screen.assert_shows(start);
            assert_eq!(screen.marked(start), [""; 0]);
        }
    }
}
