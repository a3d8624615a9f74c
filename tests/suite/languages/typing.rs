use lewthwaite::{
    internals::{
        app::{read_move, read_options},
        chat::{Command, CommandName, Input, Platform, typing::plain},
        domain::time::{Clock, Zone},
        solver::Level,
        view::{Language, Style, Text, Topic, Vocabulary, Word, folded, phrases, settings::SUGGESTED_CLOCKS},
    },
    rules::{Move, Position, RuleSet, Side, Start},
};

use super::{language, says, speaking};
use crate::{assert_has, support::world::World};

/// The release's words, by the first of each line.
const RELEASED: [(Topic, &str); 23] = [
    (Topic::Move, "up u arriba sube subir amunt dalt puja pujar"),
    (Topic::Move, "down d abajo baja bajar avall baix baixa baixar"),
    (Topic::Move, "left l izquierda izq izqda izda esquerra esq"),
    (Topic::Move, "right r derecha der dcha dreta dta"),
    (Topic::Game, "white blancas blanca blanco blancos blanques blanc blancs"),
    (Topic::Game, "black negras negra negro negros negres negre"),
    (Topic::Game, "random azar aleatorio aleatoria sorteo atzar aleatori aleatòria sorteig"),
    (Topic::Game, "easy fácil fàcil"),
    (Topic::Game, "medium medio intermedio normal mitjà mitjana intermedi"),
    (Topic::Game, "hard difícil"),
    (Topic::Game, "perfect perfecto perfecta perfecte"),
    (Topic::Setting, "off stop desactivar desactiva apagar apaga detener parar quitar atura aturar prou"),
    (Topic::Setting, "english en"),
    (Topic::Setting, "español castellano spanish es"),
    (Topic::Setting, "català catalan ca"),
    (Topic::Length, "s sec secs second seconds seg segs segundo segundos segon segons"),
    (Topic::Length, "m min mins minute minutes minuto minutos minut minuts"),
    (Topic::Length, "h hr hrs hour hours hora horas hores"),
    (Topic::Length, "d day days día días dies"),
    (Topic::Length, "w wk wks week weeks sem semana semanas setmana setmanes"),
    (Topic::TimeOfDay, "h hs hrs horas hores"),
    (Topic::TimeOfDay, "noon midday mediodía migdia"),
    (Topic::TimeOfDay, "midnight medianoche mitjanit"),
];

/// Saturday at 18:00, tomorrow at 6 in the evening, 6 February 18:00, in 2 hours, every Saturday 18:00, yesterday, 90 minutes.
const PHRASES: &str = include_str!("phrases.txt");

#[test]
fn a_released_word_keeps_its_meaning_for_every_reader() {
    for (topic, words) in RELEASED {
        let meant = Vocabulary::default().meanings(topic, words.split(' ').next().unwrap());
        for (language, word) in Language::all().flat_map(|language| words.split(' ').map(move |word| (language, word)))
        {
            assert!(
                meant.len() == 1 && Vocabulary::of(language).meanings(topic, word) == meant,
                "{word} in {}",
                language.code()
            );
        }
    }
}

#[test]
fn no_two_words_of_a_language_collide_and_its_readers_can_type_each_in_any_case() {
    let mut faults = Vec::new();
    for language in Language::all() {
        let listed: Vec<_> = language.words().into_iter().map(|(word, topic, _)| (folded(&word), topic)).collect();
        for (word, topic, meaning) in language.words() {
            let own = folded(&word);
            let read = Vocabulary::of(language).meanings(topic, &word.to_uppercase());
            // A place has several zones, `mar` is a day and a month, `tonight` a day and its evening.
            let is_told_apart = |other: &&Word| {
                use Word::{Day, Every, Month, Part, Place, Weekday};
                matches!(
                    (&meaning, other),
                    (Place(_), _)
                        | (Weekday(_), Month(_) | Every | Part(_))
                        | (Month(_) | Every | Part(_), Weekday(_))
                        | (Day(_), Day(_) | Part(_))
                        | (Part(_), Day(_))
                )
            };
            let has_a_rival =
                listed.iter().any(|(other, rival)| *rival != topic && topic.rivals(*rival) && *other == own);
            if has_a_rival
                || !read.contains(&&meaning)
                || read.iter().any(|other| **other != meaning && !is_told_apart(other))
            {
                faults.push(format!("{}: {word} is {meaning:?}, and is read as {read:?}", language.code()));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_word_is_read_in_the_readers_language_then_the_chats_then_any_in_which_it_has_one_meaning() {
    let unit =
        |reader, chat, word| Vocabulary { reader: language(reader), chat: language(chat) }.meaning(Topic::Length, word);
    let [hour, day] = ["h", "d"].map(|letter| unit("en", "en", letter));
    assert_eq!([unit("fr", "id", "j"), unit("id", "fr", "j")], [day, hour]);
    assert_eq!([unit("de", "fr", "j"), unit("de", "id", "j"), unit("de", "en", "j")], [day, hour, None]);
    assert_eq!(unit("de", "en", "jours"), day);
}

#[test]
fn whatever_is_printed_as_an_option_is_accepted() {
    for language in Language::all() {
        let printed = |text: Text| Style::plain(language).words(&text);
        let read = |name, text: Text| {
            let text = printed(text);
            read_options(&Command::new(name, &text), Vocabulary::of(language)).unwrap_or_else(|_| panic!("{text}"))
        };
        for rules in RuleSet::all_with_misere() {
            assert_eq!(read(CommandName::Play, rules.into()).rules, Some(rules));
        }
        for level in Level::ALL {
            assert_eq!(read(CommandName::Play, phrases::level(level)).level, Some(level));
        }
        for side in Side::ALL {
            assert_eq!(read(CommandName::Play, phrases::side(side)).side, Some(Some(side)));
        }
        for start in [Start::Shuffle, Start::Fair] {
            assert_eq!(read(CommandName::Play, phrases::start(start)).start, Some(start));
        }
        assert_eq!(read(CommandName::Play, phrases::option("centre")).start, Some(Start::CENTRE));
        let seconds = (60..=125).chain((1..=168).map(|count| count * 60)).chain((1..=168).map(|count| count * 3600));
        for clock in seconds.filter_map(Clock::from_seconds) {
            assert_eq!(read(CommandName::Seek, phrases::clock(clock)).clock, Some(clock));
        }
        for word in SUGGESTED_CLOCKS {
            assert_eq!(read(CommandName::Seek, phrases::option(word)).clock, word.parse().ok());
        }
        let position: Position = "bwwbb/wbwbw/ww.ww/wbwbb/bbwbb w".parse().unwrap();
        let listed = plain(&printed(phrases::legal_moves(position, RuleSet::Convoy)));
        for (entry, slide) in listed.split(',').map(str::trim).zip(position.moves(RuleSet::Convoy)) {
            let read = |text: &str| read_move(text, Vocabulary::of(language));
            let meant = read(&Move::to_string(&slide));
            assert_eq!([read(entry), read(entry.split_once(' ').unwrap().1)], [meant; 2], "{entry}");
        }
    }
}

#[tokio::test]
async fn every_example_works() {
    for language in Language::all() {
        let mut world = speaking(language, Platform::Discord).await;
        for (key, proof) in [
            ("challenge", "SELECT 1 FROM invitations WHERE rules = 'convoy' AND clock = 3600"),
            ("match", "SELECT 1 FROM invitations WHERE rules = 'sandwich' AND start = 'fair'"),
            ("seek", "SELECT 1 FROM seeks WHERE rules = 'convoy' AND clock = 300"),
            ("misere", "SELECT 1 FROM games WHERE rules = 'convoy-misere'"),
            ("move", "SELECT 1 FROM games WHERE moves LIKE 'up%'"),
            ("play", "SELECT 1 FROM games WHERE rules = 'convoy'"),
            ("practice", "SELECT 1 FROM attempts WHERE wished_level = 'easy' AND rules = 'convoy'"),
            ("yesterday", "SELECT 1 FROM attempts WHERE past_date = '2027-01-03'"),
            ("tournament", "SELECT 1 FROM tournaments WHERE system = 'swiss' AND clock = 300 AND starts_at"),
            ("repeat", "SELECT 1 FROM tournaments WHERE repeat = 'weekly'"),
            ("default", "SELECT 1 FROM spaces WHERE rules = 'convoy'"),
            ("settings", "SELECT 1 FROM spaces WHERE theme = 'beach' AND start = 'shuffle' AND clock = 3600"),
            ("zone", "SELECT 1 FROM spaces WHERE zone LIKE '%/%'"),
            ("daily", "SELECT 1 FROM rooms WHERE daily_due_at"),
            ("daily-off", "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE daily_due_at)"),
        ] {
            let example = language.data(&format!("example-{key}"));
            let seen = world.say("Admin", &example).await;
            assert!(!world.rows(proof).await.is_empty(), "{example}: {seen}");
        }
        assert_eq!(world.rows("SELECT language FROM spaces WHERE theme = 'beach'").await, [language.code()]);
        for (key, position) in
            [("analyze", "bwbwb/wbwbw/bwbwb/wwwbw/bb.wb w"), ("moves", "bwbwb/wbwbw/bwwwb/wbb.w/bwbwb w")]
        {
            assert_has!(world.say("Bob", &language.data(&format!("example-{key}"))).await, position);
        }
    }
}

#[tokio::test]
async fn days_and_times_are_read_as_each_language_words_them() {
    let mut faults = Vec::new();
    for line in PHRASES.lines() {
        let (tag, phrases) = line.split_once(" | ").unwrap();
        let phrases: Vec<_> = phrases.split(" | ").collect();
        let mut world = speaking(language(tag), Platform::Telegram).await;
        let meant = ["01-09 18:00 ", "01-05 18:00 ", "02-06 18:00 ", "01-04 14:00 ", "01-09 18:00 weekly"];
        for (number, (phrase, meant)) in phrases.iter().zip(meant).enumerate() {
            world.go_to_group(&format!("-{}", number + 2));
            let seen = world.say("Admin", &format!("/tournament {phrase} {}", phrases[6])).await;
            let booked =
                "SELECT strftime('%m-%d %H:%M ', starts_at, 'unixepoch') || coalesce(repeat, '') FROM tournaments
                WHERE clock = 5400 ORDER BY id DESC LIMIT 1";
            faults.extend((world.rows(booked).await != [meant]).then(|| format!("{tag}: {phrase}: {seen}")));
        }
        world.go_to_private_chat("Ann");
        let seen = world.say("Ann", &format!("/puzzle {}", phrases[5])).await;
        faults.extend((!seen.contains("34")).then(|| format!("{tag}: {}: {seen}", phrases[5])));
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert_eq!(PHRASES.lines().count(), Language::all().count());
}

#[tokio::test]
async fn any_case_accents_digits_and_punctuation_will_do() {
    for (tag, typed, meant) in [
        ("tr", "/challenge SİYAH KLASİK 5 DAKİKA", "classic black 300"),
        ("tr", "/challenge sıyah sandwıch 5dk", "sandwich black 300"),
        ("en", "/challenge SANDWİCH WHİTE 5 MİN", "sandwich white 300"),
        ("zh-hans", "/challenge ｃｏｎｖｏｙ，黑方，５分钟。", "convoy black 300"),
        ("ar", "/challenge أسود ٥ دقائق", "classic black 300"),
        ("ar", "/challenge ساعة و30 دقيقة", "classic white 5400"),
        ("hi", "/challenge काला ५ मिनट", "classic black 300"),
        ("ru", "/challenge «ЧЕРНЫЕ» 5 минут…", "classic black 300"),
        ("ru", "/challenge 1,5ч", "classic white 5400"),
        ("es", "/challenge 1,5días", "classic white 129600"),
        ("vi", "/challenge den 5 phut", "classic black 300"),
        ("ca", "/challenge “comboi–misère” centro", "convoy-misere white 86400"),
    ] {
        let mut world = speaking(language(tag), Platform::Telegram).await;
        let seen = world.say("Ann", typed).await;
        assert_eq!(world.rows("SELECT rules, side, clock FROM invitations").await, [meant], "{seen}");
    }
    let (turkish, mut world) = (language("tr"), World::telegram().await);
    world.locales.insert("Ann", "tr");
    world.go_to_private_chat("Ann");
    world.say("Ann", "/play white").await;
    world.send(&world.event("Ann", Input::Unknown("ｃ２".into()))).await;
    assert!(says(&world.say("Ann", "/RESİGN").await, turkish, "result-resignation"));
    assert_has!(world.say("Ann", "/play 香蕉").await, "香蕉");
}

#[tokio::test]
async fn a_part_of_the_day_settles_the_hour_and_next_week_is_not_this() {
    for (when, meant) in [
        ("sat 2 at night", "Sat 9 Jan, 02:00"),
        ("sat 11 at night", "Sat 9 Jan, 23:00"),
        ("sat morning at 6", "Sat 9 Jan, 06:00"),
        ("sat lunchtime 1", "Sat 9 Jan, 13:00"),
        ("sat 12 at night", "could mean 12:00 or 00:00"),
        ("next week sat 18:00", "Sat 16 Jan, 18:00"),
        ("next week 18:00", "can't read"),
        ("in an hour", "Mon 4 Jan, 13:00"),
        ("day after tomorrow 6 o’clock evening", "Wed 6 Jan, 18:00"),
    ] {
        assert_has!(World::telegram().await.say("Admin", &format!("/tournament {when}")).await, meant);
    }
}

#[tokio::test]
async fn twelve_in_the_evening_is_asked_about() {
    for (tag, when) in [("ru", "в субботу в 12 вечера"), ("uk", "у суботу о 12 вечора"), ("ru", "завтра в 12 утра")]
    {
        let seen = speaking(language(tag), Platform::Telegram).await.say("Admin", &format!("/tournament {when}")).await;
        assert!(seen.contains("12:00") && seen.contains("00:00"), "{when}: {seen}");
    }
}

#[tokio::test]
async fn one_language_s_small_words_do_not_change_another_s_time() {
    for (tag, when, meant) in [
        ("pt", "6 de fevereiro às 18h", "02-06 18:00"),
        ("en", "6 de febrero a las 18h", "02-06 18:00"),
        ("de", "12:00 am 6. Februar", "02-06 12:00"),
        ("de", "am 6.2. um 18 Uhr", "02-06 18:00"),
        ("de", "12:00 Sa", "01-09 12:00"),
        ("it", "18:00 gio", "01-07 18:00"),
        ("de", "jeden Samstag 18:00 wöchentlich", "01-09 18:00"),
        ("es", "mañana 6 am", "01-05 06:00"),
        ("vi", "6 giờ tối mai", "01-05 18:00"),
        ("vi", "thứ bảy tới 7:00", "01-09 07:00"),
        ("vi", "thứ bảy tối 7:00", "01-09 19:00"),
        ("vi", "thu sau 7:00", "01-08 07:00"),
        ("ru", "в субботу в 9 утра", "01-09 09:00"),
        ("ru", "через 2 дня в 18:00", "01-06 18:00"),
        ("ru", "через час", "01-04 13:00"),
        ("uk", "щосуботи о 18:00", "01-09 18:00"),
        ("zh", "下周六晚上8点", "01-16 20:00"),
        ("ar", "بعد يوم", "01-05 12:00"),
    ] {
        let mut world = speaking(language(tag), Platform::Discord).await;
        let seen = world.say("Admin", &format!("/tournament {when}")).await;
        let booked = world.rows("SELECT strftime('%m-%d %H:%M', starts_at, 'unixepoch') FROM tournaments").await;
        assert_eq!(booked, [meant], "{when}: {seen}");
    }
    for (tag, typed, meant) in [
        ("zh", "早上9点 北京", "09:00 Asia/Shanghai"),
        ("hi", "शाम 6 बजे", "18:00 UTC"),
        ("ru", "9 вечера", "21:00 UTC"),
        ("ca", "a les 9 del matí", "09:00 UTC"),
        ("es", "a las 9 de la noche Madrid", "21:00 Europe/Madrid"),
        ("de", "um 9 Uhr München", "09:00 Europe/Berlin"),
        ("en", "9 in the evening Isle of Man", "21:00 Europe/Isle_of_Man"),
    ] {
        let mut world = speaking(language(tag), Platform::Discord).await;
        let seen = world.say("Admin", &format!("/daily {typed}")).await;
        assert!(meant.split(' ').all(|part| seen.contains(part)), "{typed}: {seen}");
    }
}

#[tokio::test]
async fn a_zone_is_not_passed_over_as_a_small_word() {
    for (word, _, meaning) in Language::all().flat_map(Language::words) {
        let is_small =
            matches!(meaning, Word::Filler | Word::Part(_) | Word::OClock | Word::BeforeNoon | Word::AfterNoon);
        assert!(!is_small || Zone::parse(&word).is_err(), "{word}");
    }
    for (tag, typed, named) in [
        ("en", "/tournament sat 18:00 CET", "CET"),
        ("fr", "/tournament samedi 18:00 CET", "CET"),
        ("en", "/daily LA 9:00", "LA"),
        ("en", "/daily 9:00 CH", "CH"),
        ("en", "/daily 9:00 España", "Europe/Madrid, Atlantic/Canary"),
    ] {
        let mut world = speaking(language(tag), Platform::Telegram).await;
        assert_has!(world.say("Admin", typed).await, named);
        assert_eq!(world.rows("SELECT 1 FROM tournaments UNION SELECT 1 FROM rooms WHERE daily_due_at").await, [""; 0]);
    }
}

#[tokio::test]
async fn the_daily_puzzle_is_switched_off_only_by_a_word_that_plainly_says_so() {
    for (tag, typed, is_off) in [
        ("ca", "9 del matí", false),
        ("pt", "9h no horário de Brasília", false),
        ("en", "9:00 Aus", false),
        ("id", "mati", true),
        ("de", "Aus!", true),
        ("de", "9:00 off", true),
        ("es", "desactivar por favor", true),
    ] {
        let mut world = speaking(language(tag), Platform::Telegram).await;
        world.say("Admin", "/daily 8:00").await;
        let seen = world.say("Admin", &format!("/daily {typed}")).await;
        assert_eq!(world.rows("SELECT 1 FROM rooms WHERE daily_due_at").await.is_empty(), is_off, "{typed}: {seen}");
    }
}

#[tokio::test]
async fn moves_are_read_from_a_script_with_no_spaces() {
    let mut world = speaking(language("zh"), Platform::Discord).await;
    for moves in ["中心向上向左", "中心上1左", "centre上left"] {
        assert_has!(world.say("Ann", &format!("/analyze {moves}")).await, "bwbwb/wbwbw/bwwwb/wbb.w/bwbwb w");
    }
}

#[tokio::test]
async fn use_shuffle_replaces_the_word_for_fair_in_any_language() {
    for fair in ["fair", "équitable", "adil"] {
        let mut world = World::telegram().await;
        world.say("Ann", &format!("/play classic {fair}")).await;
        assert!(world.press("Ann", "shuffle").await.contains("to move"), "{fair}");
    }
}
