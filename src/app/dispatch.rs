//! From an event to its handler.

use anyhow::Result;

use super::{
    Outcome, abort, analysis, board, challenge,
    context::{Context, Handled, Moment, Stop, refuse, unknown_button},
    daily, inline, lesson, limits, membership, options, play, privacy, puzzle, review, settings, standings, tournament,
    typed_move,
};
use crate::{
    chat::{Action, Answer, Command, CommandName, DeepLink, Event, HelpPage, Input, Permission, Reach, RoomKind},
    domain::lesson::Step,
    store::Db,
    view::{Language, Style, Text, help, say},
};

pub async fn handle(db: &mut Db, event: Event, mut moment: Moment) -> Result<Outcome> {
    let Event { id, room, actor, input, missing } = event;
    if let Some(id) = id
        && !db.record_event(room.platform, id, moment.now).await?
    {
        return Ok(Outcome::default());
    }
    let app_language = actor.locale.as_deref().and_then(Language::of_tag);
    if !input.is_request() {
        return membership::handle(db, &room, &input, app_language, moment).await;
    }
    // A second tap on Confirm must not bring back someone who has just been erased.
    if let (Input::Press { action: Some(Action::Privacy(..)), .. }, Some(user)) = (&input, &actor.user)
        && db.profile_by_account(room.platform, &user.id).await?.is_none()
    {
        let erased = Style::plain(app_language.unwrap_or_default()).finish(say!("privacy-erased"));
        return Ok(Outcome { answers: vec![Answer::Notice(erased)], ..Outcome::default() });
    }
    let profile = match &actor.user {
        Some(user) => Some(db.meet(room.platform, user, moment.new_key(), moment.now).await?),
        None => None,
    };
    if let Input::InlineQuery(typed) = &input {
        let offers = profile.map(|profile| inline::offers(&profile, typed, app_language, moment.now));
        return Ok(Outcome { answers: offers.into_iter().collect(), ..Outcome::default() });
    }

    let place = db.enter(&room, profile.as_ref().map(|profile| profile.person.id), moment.new_key()).await?;
    let mut cx = Context { profile, authority: actor.authority, app_language, ..Context::new(db, moment, place) };
    if let Some((mut profile, user)) = cx.profile.clone().zip(actor.user) {
        // Most events are moves, and a nickname can wait for the next that is not.
        if !matches!(input, Input::Press { action: Some(Action::Board(..)), .. }) {
            cx.note_nickname(&profile, &user).await?;
        }
        profile.person.name = user.nickname.unwrap_or(profile.person.name);
        cx.profile = Some(profile);
    }
    if actor.locale.is_some() {
        settings::adopt_language(&mut cx).await?;
    }
    if cx.place.is_dormant && missing.is_empty() && room.kind != RoomKind::Guest {
        membership::wake(&mut cx).await?;
    }
    let handled = match input {
        Input::Command(command) => {
            cx.postscripts.extend((!missing.is_empty()).then(|| cx.notice(missing_permissions(&missing))));
            run(&mut cx, command).await
        }
        Input::Press { action, message } => {
            // A press that reached a group's old id names a message that is no longer there.
            cx.pressed = Some(message).filter(|_| cx.place.room.channel == room.channel);
            press(&mut cx, action).await
        }
        Input::Unknown(text) if typed_move::read(&text).is_some() => {
            run(&mut cx, Command::new(CommandName::Move, &text)).await
        }
        Input::Unknown(text) => refuse(say!("unknown-input", text = Text::quoted(&text))),
        _ => refuse(unknown_button()),
    };
    let answer = match handled {
        Ok(answer) => answer,
        Err(Stop::Refused(reason)) => cx.notice(reason),
        Err(Stop::Fault(error)) => return Err(error),
    };
    Ok(Outcome { answers: [answer].into_iter().chain(cx.postscripts).collect(), queued: cx.queued, unsaved: false })
}

fn missing_permissions(missing: &[Permission]) -> Text {
    let name = |permission: &Permission| match permission {
        Permission::ViewChannel => say!("permission-view-channel"),
        Permission::SendMessages => say!("permission-send-messages"),
        Permission::SendInThreads => say!("permission-send-in-threads"),
    };
    say!("missing-permissions", permissions = Text::joined(missing.iter().map(name), ", "))
}

async fn run(cx: &mut Context<'_>, command: Command) -> Handled {
    limits::check_length(&command)?;
    let spec = command.name.spec();
    if spec.reach == Reach::Member && !cx.place.room.has_bot() {
        return refuse(say!("refuse-needs-member"));
    }
    let has_own_words = matches!(command.name, CommandName::Start | CommandName::Settings | CommandName::Rules);
    if spec.options.is_empty() && !has_own_words {
        options::read(&command)?;
    }
    match command.name {
        CommandName::Challenge | CommandName::Match => challenge::invite(cx, &command).await,
        CommandName::Accept => challenge::typed_answer(cx, &command, true).await,
        CommandName::Decline => challenge::typed_answer(cx, &command, false).await,
        CommandName::Move | CommandName::Board | CommandName::Resign | CommandName::Hint | CommandName::Undo => {
            board::typed(cx, &command).await
        }
        CommandName::Games => board::list(cx).await,
        CommandName::Play => play::typed(cx, &command).await,
        CommandName::Review => review::open_last(cx, &command).await,
        CommandName::Replay => review::replay_last(cx, &command).await,
        CommandName::Analyze => analysis::typed(cx, &command).await,
        CommandName::Puzzle => daily::show_today(cx).await,
        CommandName::Practice => puzzle::practice(cx).await,
        CommandName::Daily => daily::configure(cx, &command).await,
        CommandName::Tournament => tournament::open(cx, &command).await,
        CommandName::Stats => standings::stats(cx, &command).await,
        CommandName::Leaderboard => standings::first_table(cx).await,
        CommandName::Settings => settings::typed(cx, &command).await,
        CommandName::Abort => abort::typed(cx, &command).await,
        CommandName::Privacy => privacy::show(cx),
        CommandName::Learn => lesson::open(cx, Step::Slide),
        CommandName::Rules => Ok(Answer::Private(cx.aside(help::rules()))),
        CommandName::Help => Ok(cx.page(help::help(HelpPage::Main))),
        CommandName::Start => start(cx, DeepLink::read(&command.words)).await,
    }
}

async fn start(cx: &mut Context<'_>, payload: Option<DeepLink>) -> Handled {
    match payload {
        Some(DeepLink::Puzzle(date, key)) => daily::follow_link(cx, date, key).await,
        Some(DeepLink::Review(game)) => review::open(cx, game).await,
        Some(DeepLink::Learn) => lesson::open(cx, Step::Slide),
        Some(DeepLink::Practice) => puzzle::practice(cx).await,
        Some(DeepLink::Privacy) => privacy::show(cx),
        None => Ok(Answer::Private(cx.aside(help::welcome(&cx.place.room)))),
    }
}

async fn press(cx: &mut Context<'_>, action: Option<Action>) -> Handled {
    let action = action.ok_or_else(unknown_button)?;
    if cx.place.room.kind == RoomKind::Inline && !inline::allows(&action) {
        return refuse(say!("refuse-inline"));
    }
    let (pressed, is_pick) = (cx.pressed.clone(), matches!(action, Action::Pick(..)));
    let handled = act(cx, action).await;
    cx.pressed = pressed.clone();
    let is_page = matches!(handled, Ok(Answer::Replace(_)));
    // Telegram does not check that a press matches a button, and a page must never overwrite or remove a board.
    if let Some(message) = pressed.filter(|_| is_page || (is_pick && handled.is_ok())) {
        match cx.db.post_at(cx.place.id, &message).await? {
            Some(_) if is_page => return refuse(unknown_button()),
            None if !is_page => cx.postscripts.push(Answer::Dismiss),
            _ => {}
        }
    }
    handled
}

async fn act(cx: &mut Context<'_>, mut action: Action) -> Handled {
    if let Action::Pick(asker, chosen) = action {
        if cx.actor()?.person.id != asker {
            return refuse(say!("refuse-not-your-question"));
        }
        (action, cx.pressed) = (*chosen, None);
    }
    match action {
        Action::Run(name, words) => {
            cx.pressed = None;
            run(cx, Command::new(name, &words)).await
        }
        Action::Pick(..) => refuse(unknown_button()),
        Action::Accept(id) => challenge::answer(cx, id, true).await,
        Action::Decline(id) => challenge::answer(cx, id, false).await,
        Action::Inline(offered, accepts) => inline::answer(cx, offered, accepts).await,
        Action::Board(id, revision, action) => board::press(cx, id, revision, action).await,
        Action::Show(id) => board::show(cx, id).await,
        Action::Rematch(id) => challenge::rematch(cx, id).await,
        Action::Abort(id) => abort::game(cx, id).await,
        Action::AbortTournament(id) => abort::by_admin(cx, id).await,
        Action::Review(id) => review::open(cx, id).await,
        Action::ReviewAt(id, ply) => review::turn_to(cx, id, ply.into()).await,
        Action::PlayOn(id, ply) => review::play_on(cx, id, ply.into()).await,
        Action::Replay(id) => review::replay(cx, id).await,
        Action::Analyze(rules, position, root) => analysis::show(cx, rules, position, root).await,
        Action::Solve(date) => daily::solve_here(cx, date).await,
        Action::Puzzle(id, revision, action) => puzzle::press(cx, id, revision, action).await,
        Action::Tournament(id, action) => tournament::press(cx, id, action).await,
        Action::Table(contest, period, page) => standings::table(cx, contest, period, page).await,
        Action::Help(page) => Ok(cx.page(help::help(page))),
        Action::Lesson(step) => lesson::open(cx, step),
        Action::LessonMove(step, position, slide) => lesson::slide(cx, step, position, slide),
        Action::Settings(page) => Ok(settings::page(cx, page)),
        Action::Set(setting) => settings::press(cx, setting).await,
        Action::Privacy(person, action) => privacy::press(cx, person, action).await,
    }
}
