use futures_util::future::BoxFuture;

use super::{
    features::{
        chat::{exclusions, privacy, settings},
        coaching::{analysis, lesson, review},
        competition::{opening, standings, standings::Source, tournament},
        games::{abort, board, computer, ladder, listing},
        live_board,
        pairing::{answer, challenge, code, inline, rematch, rematch::Again, seek},
        puzzles::{archive, daily, others, practice, run as runs, schedule, solving},
        together,
        together::{chats, voting},
    },
    input::{options, pasted, typed_move, typed_words, which_game, which_game::Choice},
    request::{AnswerAt, Handled, Origin, Request, access, limits, refuse, unknown_button},
    tx::Tx,
};
use crate::{
    chat::{
        Action, Answer, Command, CommandName, DeepLink, HelpPage, Input, ListAction, MessageId, OptionName,
        PrivacyAction, Reach, Reviewed, Scene, StudyAction, TournamentAction, WatchKey,
    },
    domain::{
        coaching::Step,
        competition::Contest,
        games::{Code, Player},
        ids::{GameId, TournamentId},
        people::List,
        puzzles,
        puzzles::Wish,
        rooms::Confinement,
    },
    store::Subject,
    view,
    view::{Playable, Text, analysis::Root, help, say},
};

/// `is_here` is whether the event came to the room's current address, and not to one from before a migration.
pub fn origin(input: &Input, is_here: bool) -> Origin {
    match input {
        Input::Press { action: Some(Action::Run(..) | Action::Pick(..) | Action::Open(_)), .. } => Origin::Shortcut,
        Input::Press { message, .. } => Origin::Pressed(is_here.then(|| message.clone())),
        _ => Origin::Typed,
    }
}

/// Whether the request only reads or counts what is stored. A confined chat's pointer is recorded, so not there.
pub fn only_looks_up(request: &Request, input: &Input) -> bool {
    use CommandName::{History, Leaderboard, Stats};
    match input {
        Input::Command(Command { name: Stats | Leaderboard | History, .. })
        | Input::Press {
            action:
                Some(
                    Action::Run(Stats | Leaderboard | History, _)
                    | Action::Open(DeepLink::Stats(..) | DeepLink::Table(_)),
                ),
            ..
        } => request.here.confinement != Confinement::Elsewhere,
        Input::Press { action: Some(action), .. } => matches!(
            action,
            Action::Table(..)
                | Action::TableOf(..)
                | Action::OpenTable(..)
                | Action::History(..)
                | Action::Privacy(_, PrivacyAction::Export)
        ),
        _ => false,
    }
}

/// Boxed, since it holds every handler, and each caller would otherwise compile and carry a copy of them all.
pub fn dispatch<'a>(tx: &'a mut Tx<'_>, request: &'a Request, input: Input) -> BoxFuture<'a, Handled> {
    Box::pin(async move {
        match input {
            Input::Command(command) => run(tx, request, command).await,
            Input::Press { action: Some(action), message } => press(tx, request, action, &message).await,
            Input::Unknown(text) => plain_text(tx, request, &text).await,
            _ => refuse(unknown_button()),
        }
    })
}

/// Text with no command is a move, a pasted board or an invitation's code.
async fn plain_text(tx: &mut Tx<'_>, request: &Request, text: &str) -> Handled {
    let (name, code) = request.read(&Command::new(CommandName::Move, text), |command, vocabulary| {
        let name = match typed_move::read(&command.words, vocabulary) {
            Some(_) => Some(CommandName::Move),
            None => pasted::has_a_board(&command.words).then_some(CommandName::Analyze),
        };
        Ok((name, Code::find_in(&command.words)))
    })?;
    match (name, code) {
        (Some(name), _) => run(tx, request, Command::new(name, text)).await,
        (None, Some(code)) => match chats::by_code(tx, request, Some(code)).await? {
            Some(series) => chats::accept(tx, request, series).await,
            None => code::preview(tx, request, code).await,
        },
        (None, None) => refuse(say!("unknown-input", text = Text::quoted(text))),
    }
}

async fn run(tx: &mut Tx<'_>, request: &Request, command: Command) -> Handled {
    if let Some(pointer) = access::confine(tx, request, &command).await? {
        return Ok(pointer);
    }
    limits::check_length(&command)?;
    let spec = command.name.spec();
    if spec.reach == Reach::Member && !request.room().can_post_unasked() {
        return refuse(say!("refuse-needs-member"));
    }
    let has_own_words = matches!(command.name, CommandName::Start | CommandName::Rules);
    if spec.options.is_empty() && !has_own_words {
        request.read(&command, options::read)?;
    }
    match command.name {
        CommandName::Challenge | CommandName::Match => challenge::invite(tx, request, &command).await,
        CommandName::Accept => match typed_words::bare(&command.text())[..] {
            [] => say_yes_or_no(tx, request, &command, true).await,
            ref words => accept_code(tx, request, words.concat().replace("code:", "").parse().ok()).await,
        },
        CommandName::Decline => say_yes_or_no(tx, request, &command, false).await,
        CommandName::Move
        | CommandName::Board
        | CommandName::Resign
        | CommandName::Draw
        | CommandName::Hint
        | CommandName::Undo => match which_game::choose(tx, request, &command).await? {
            Choice::Games(games) => board::typed(tx, request, &command, games).await,
            Choice::Together(game) => voting::typed(tx, request, &command, &game).await,
            Choice::Puzzle(attempt) => solving::typed(tx, request, attempt, &command).await,
        },
        CommandName::Seek => seek::typed(tx, request, &command).await,
        CommandName::Games => listing::live(tx, request).await,
        CommandName::History => listing::history(tx, request, request.actor()?.person.id, 0).await,
        CommandName::Ladder => ladder::open(tx, request).await,
        CommandName::Together => together::opening::typed(tx, request, &command).await,
        CommandName::Play => computer::typed(tx, request, &command).await,
        CommandName::Review => review::open_last(tx, request, &command).await,
        CommandName::Replay => review::replay_last(tx, request, &command).await,
        CommandName::Analyze => analysis::typed(tx, request, &command).await,
        CommandName::Puzzle => archive::typed(tx, request, &command).await,
        CommandName::Run => runs::open(tx, request, None).await,
        CommandName::Practice => practice::typed(tx, request, &command).await,
        CommandName::Daily => schedule::configure(tx, request, &command).await,
        CommandName::Tournament => opening::open(tx, request, &command).await,
        CommandName::Stats => standings::stats(tx, request, &command).await,
        CommandName::Leaderboard => standings::first_table(tx, request, Source::Here).await,
        CommandName::Settings => settings::typed(tx, request, &command).await,
        CommandName::Abort => abort::typed(tx, request, &command).await,
        CommandName::Bar => exclusions::typed(tx, request, &command, List::Bars).await,
        CommandName::Block => exclusions::typed(tx, request, &command, List::Blocks).await,
        CommandName::Privacy => privacy::show(request),
        CommandName::Learn => lesson::open(tx, request, Step::Slide),
        CommandName::Rules => {
            request.read(&command, |command, vocabulary| {
                let unknown = |word: &str| options::unknown_word(command.name, word);
                options::Options::default().add(&command.words, &[OptionName::Rules], vocabulary, unknown)
            })?;
            Ok(request.page(help::rules(), AnswerAt::Foot))
        }
        CommandName::Help => Ok(request.page(help::help(HelpPage::Main, request.room()), AnswerAt::Pressed)),
        CommandName::Start => start(tx, request, DeepLink::read(&command.words)).await,
    }
}

/// A code may be a chat's or a person's.
async fn accept_code(tx: &mut Tx<'_>, request: &Request, code: Option<Code>) -> Handled {
    match chats::by_code(tx, request, code).await? {
        Some(series) => chats::accept(tx, request, series).await,
        None => code::accept(tx, request, code).await,
    }
}

/// A bare `/accept` or `/decline` answers an invitation to the actor, else a board's offer, else any other invitation.
async fn say_yes_or_no(tx: &mut Tx<'_>, request: &Request, command: &Command, accepts: bool) -> Handled {
    let addressed = answer::addressed(tx, request, command).await?;
    match which_game::with_an_offer(tx, request, command).await?.filter(|_| addressed.is_empty()) {
        Some((game, side)) => board::answer_offer(tx, request, game, side, accepts).await,
        None => answer::typed(tx, request, addressed, accepts).await,
    }
}

async fn play_again(tx: &mut Tx<'_>, request: &Request, id: GameId, again: Again) -> Handled {
    let (game, side) = which_game::to_play_again(tx, request, id).await?;
    match game.player(!side) {
        Player::Person(opponent) => rematch::invite(tx, request, &game, side, opponent, again).await,
        Player::Ladder(_) => ladder::open(tx, request).await,
        Player::Chat(_) => refuse(unknown_button()),
        &Player::Computer(level) => {
            let level = match again {
                Again::Same => level,
                Again::Better => level.harder().unwrap_or(level),
                Again::Easier => level.easier().unwrap_or(level),
            };
            computer::rematch(tx, request, &game, side, level).await
        }
    }
}

async fn own_board(tx: &mut Tx<'_>, request: &Request, id: TournamentId) -> Handled {
    match tournament::own_game(tx, request, id).await? {
        Some(game) => board::bring(tx, request, game).await,
        None => tournament::press(tx, request, id, TournamentAction::OwnGames).await,
    }
}

async fn study(tx: &mut Tx<'_>, request: &Request, reviewed: Reviewed, ply: u8, action: StudyAction) -> Handled {
    match (action, reviewed) {
        (StudyAction::Review, _) => review::turn_to(tx, request, reviewed, ply).await,
        (StudyAction::More, _) => review::more_options(tx, request, reviewed, ply).await,
        (StudyAction::Analyze, _) => review::analyze(tx, request, reviewed, ply, None).await,
        (StudyAction::PlayOn, _) => computer::play_on(tx, request, reviewed, ply).await,
        (StudyAction::Share, _) => review::share(tx, request, reviewed, ply).await,
        (StudyAction::Puzzle, Reviewed::Game(id)) => others::from_game(tx, request, id, ply).await,
        (StudyAction::Puzzle, Reviewed::Shared(_)) => refuse(unknown_button()),
    }
}

async fn start(tx: &mut Tx<'_>, request: &Request, payload: Option<DeepLink>) -> Handled {
    match payload {
        Some(DeepLink::Puzzle(date, key)) => daily::follow_link(tx, request, date, key).await,
        Some(DeepLink::Review(game)) => review::open(tx, request, game).await,
        Some(DeepLink::ReviewOptions(game, ply)) => review::more_options(tx, request, Reviewed::Game(game), ply).await,
        Some(DeepLink::Replay(game)) => review::replay(tx, request, game).await,
        Some(DeepLink::Ladder) => ladder::open(tx, request).await,
        Some(DeepLink::Learn) => lesson::open(tx, request, Step::Slide),
        Some(DeepLink::Lesson(step)) => lesson::open(tx, request, step),
        Some(DeepLink::Practice) => practice::open(tx, request, Wish::default()).await,
        Some(DeepLink::PracticeOf(wish)) => practice::open(tx, request, wish).await,
        Some(DeepLink::Day(date)) => archive::follow_link(tx, request, date).await,
        Some(DeepLink::Solution(date, key)) => archive::solution(tx, request, date, key, None).await,
        Some(DeepLink::Try(rules, position)) => others::at(tx, request, puzzles::Source::Shared, rules, position).await,
        Some(DeepLink::Retry(rules, position)) => {
            others::at(tx, request, puzzles::Source::Retry, rules, position).await
        }
        Some(DeepLink::Run(key)) => runs::open(tx, request, Some(key)).await,
        Some(DeepLink::RunScore(_)) => runs::open(tx, request, None).await,
        Some(DeepLink::RunEnd) => runs::look_back(tx, request).await,
        Some(DeepLink::Missed(game, ply)) => others::from_game(tx, request, game, ply).await,
        Some(DeepLink::Analysis(rules, position)) => analysis::open(tx, request, rules, position).await,
        Some(DeepLink::Shared(shared)) => review::open_shared(tx, request, shared).await,
        Some(DeepLink::Privacy) => privacy::show(request),
        Some(DeepLink::Join(code)) => code::preview(tx, request, code).await,
        Some(DeepLink::Seat(game)) => board::bring(tx, request, game).await,
        Some(DeepLink::Games) => listing::live(tx, request).await,
        Some(DeepLink::Tournament) => tournament::offer_private_seat(request),
        Some(DeepLink::OwnGames(id)) => tournament::press(tx, request, id, TournamentAction::OwnGames).await,
        Some(DeepLink::OwnBoard(id)) => own_board(tx, request, id).await,
        Some(DeepLink::Blocks) => exclusions::press(tx, request, List::Blocks, ListAction::Page(0)).await,
        Some(DeepLink::Table(key)) => standings::first_table(tx, request, Source::Linked(key)).await,
        Some(DeepLink::Stats(key, person)) => standings::linked_stats(tx, request, key, person).await,
        Some(DeepLink::Play(rules, start, side, level)) => {
            computer::begin(tx, request, rules, start, side, level).await
        }
        Some(DeepLink::Live(scene)) => live_board::lead_to(tx, request, scene).await,
        Some(DeepLink::Welcome) | None => {
            Ok(request.page(help::welcome(request.room(), &request.here.preferences, false), AnswerAt::Foot))
        }
    }
}

async fn show_on_page(tx: &mut Tx<'_>, request: &Request, scene: Scene) -> Handled {
    match scene {
        Scene::Game(game) | Scene::Watch(WatchKey { game, .. }) => Ok(Answer::LiveGame(game).into()),
        Scene::Invitation(id) => answer::show_on_page(tx, request, id).await,
        Scene::Puzzle(attempt) => solving::reopen(tx, request, attempt).await,
        Scene::Daily(date, key) => daily::follow_link(tx, request, date, key).await,
        Scene::Review(game, ply) => review::turn_to(tx, request, Reviewed::Game(game), ply).await,
        Scene::SharedReview(shared) => review::open_shared(tx, request, shared).await,
        Scene::Ladder => ladder::open(tx, request).await,
    }
}

async fn press(tx: &mut Tx<'_>, request: &Request, action: Action, message: &MessageId) -> Handled {
    if request.is_on_page {
        let is_allowed = action.is_for_live_board() || matches!(action, Action::Live(_));
        return if is_allowed { act(tx, request, action).await } else { refuse(unknown_button()) };
    }
    if request.room().is_one_message() && !inline::allows(&action) {
        return refuse(say!("refuse-inline"));
    }
    let (action, is_pick) = match action {
        Action::Pick(asker, _) if request.actor()?.person.id != asker => {
            return refuse(say!("refuse-not-your-question"));
        }
        Action::Pick(_, chosen) => (*chosen, true),
        action => (action, false),
    };
    let answers = act(tx, request, action).await?;
    let is_page = matches!(answers.0[..], [Answer::Replace(_) | Answer::Disarm(_), ..]);
    if !is_page && !is_pick {
        return Ok(answers);
    }
    // Telegram does not check that a press matches a button, and a page must never overwrite or remove a board.
    match tx.db.post_by_message(request.here.id, message).await? {
        Some(post) if is_page && !matches!(post.subject, Subject::Review(_)) => refuse(unknown_button()),
        None if is_pick => Ok(answers.and(Answer::Dismiss)),
        _ => Ok(answers),
    }
}

async fn act(tx: &mut Tx<'_>, request: &Request, action: Action) -> Handled {
    match action {
        Action::Run(name, words) => run(tx, request, Command::new(name, &words)).await,
        Action::Pick(..) => refuse(unknown_button()),
        Action::Accept(id) => answer::press(tx, request, id, true).await,
        Action::Decline(id) => answer::press(tx, request, id, false).await,
        Action::Join(code) => code::accept(tx, request, Some(code)).await,
        Action::CancelSeek(id) => seek::cancel(tx, request, id).await,
        Action::InlineGame(offered, accepts) => inline::press(tx, request, offered, accepts).await,
        Action::Inline(offered, accepts) => inline::press_plain(tx, request, offered, accepts).await,
        Action::Board(id, revision, action) => board::press(tx, request, id, revision, action).await,
        Action::Vote(id, revision, slide) => voting::press(tx, request, id, revision, slide).await,
        Action::ChatMatch(id, action) => chats::press(tx, request, id, action).await,
        Action::Show(id) => board::show(tx, request, id).await,
        Action::Bring(id) => board::bring(tx, request, id).await,
        Action::History(person, page) => listing::history(tx, request, person, page).await,
        Action::Rematch(id) => play_again(tx, request, id, Again::Same).await,
        Action::FairMatch(id) | Action::NextLevel(id) => play_again(tx, request, id, Again::Better).await,
        Action::EasierLevel(id) => play_again(tx, request, id, Again::Easier).await,
        Action::Abort(_)
        | Action::AbortTournament(_)
        | Action::AbortInvitation(_)
        | Action::AbortSeek(_)
        | Action::AbortChatInvitation(_) => abort::act(tx, request, action).await,
        Action::AbortWhich => abort::ask(tx, request).await,
        Action::Block(id) => exclusions::block_opponent(tx, request, id).await,
        Action::List(list, action) => exclusions::press(tx, request, list, action).await,
        Action::Review(id) => review::open(tx, request, id).await,
        Action::ReviewAt(id, ply) => study(tx, request, Reviewed::Game(id), ply, StudyAction::Review).await,
        Action::PlayOn(id, ply) => study(tx, request, Reviewed::Game(id), ply, StudyAction::PlayOn).await,
        Action::Study(reviewed, ply, action) => study(tx, request, reviewed, ply, action).await,
        Action::Explore(reviewed, ply, position, slide) => {
            review::analyze(tx, request, reviewed, ply, Some((position, slide))).await
        }
        Action::Examine(rules, position) => analysis::open(tx, request, rules, position).await,
        Action::WhichRules(rules, position) => {
            Ok(request.page(view::analysis::which_rules(rules, position), AnswerAt::Pressed))
        }
        Action::PlayFrom(rules, position) => computer::play_from(tx, request, rules, position).await,
        Action::Open(link) => run(tx, request, Command::new(CommandName::Start, &link.to_string())).await,
        Action::Share(link) => archive::share(tx, request, link).await,
        Action::Day(date) => archive::open(tx, request, date).await,
        Action::Solution(date, key, ply) => archive::solution(tx, request, date, key, ply).await,
        Action::Replay(id) => review::replay(tx, request, id).await,
        Action::Analyze(rules, position, root) => {
            analysis::turn(tx, request, Playable { position, rules, last: None }, Root::Position(root)).await
        }
        Action::Walk(rules, position, root, slide) => {
            analysis::turn(tx, request, Playable { position, rules, last: Some(slide) }, Root::Position(root)).await
        }
        Action::Miss(rules, position, square) => refuse(board::why_no_move(position, rules, square)),
        Action::Solve(date) => daily::solve_here(tx, request, date).await,
        Action::Puzzle(id, revision, action) => solving::press(tx, request, id, revision, action).await,
        Action::Tournament(id, TournamentAction::OwnBoard) => own_board(tx, request, id).await,
        Action::Tournament(id, action) => tournament::press(tx, request, id, action).await,
        Action::Table(contest, period, page) => {
            standings::table(tx, request, Source::Here, contest, period, page).await
        }
        Action::TableOf(key, contest, period, page) => {
            standings::table(tx, request, Source::Linked(key), contest, period, page).await
        }
        Action::OpenTable(period, page) => {
            standings::table(tx, request, Source::Open, Contest::Matches, period, page).await
        }
        Action::Help(page) => Ok(request.page(help::help(page, request.room()), AnswerAt::Pressed)),
        Action::Welcome(shows_more) => {
            Ok(request.page(help::welcome(request.room(), &request.here.preferences, shows_more), AnswerAt::Pressed))
        }
        Action::Lesson(step) => lesson::open(tx, request, step),
        Action::LessonMove(step, position, slide) => lesson::slide(tx, request, step, position, slide),
        Action::Settings(page) => Ok(settings::page(request, page)),
        Action::Set(setting) => settings::press(tx, request, setting).await,
        Action::Privacy(person, action) => privacy::press(tx, request, person, action).await,
        Action::Live(scene) if request.is_on_page => show_on_page(tx, request, scene).await,
        Action::Live(scene) => live_board::lead_to(tx, request, scene).await,
        Action::Rehearsal(_) => Ok(request.notice(say!("rehearsal"))),
    }
}
