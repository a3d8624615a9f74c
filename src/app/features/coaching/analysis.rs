use crate::{
    app::{
        input::{pasted, terms, which_game},
        lifecycle::start,
        request::{AnswerAt, Handled, Request, fair_play, refuse},
        tables,
        tx::Tx,
    },
    chat::{Command, OptionName},
    rules::{Position, RuleSet, Start},
    view::{
        Playable,
        analysis::{self, Assumed, Root},
        say,
    },
};

pub async fn typed(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let usual = request.here.preferences.rules.unwrap_or(RuleSet::Classic);
    let typed =
        |command: &Command| [command.words.as_str(), command.named(OptionName::Position).unwrap_or_default()].join(" ");
    let mut reading = request.read(command, move |command, vocabulary| {
        let chosen = command.named(OptionName::Rules).map(|rules| pasted::read(rules, usual, None, vocabulary));
        Ok(pasted::read(&typed(command), usual, chosen.transpose()?.map(|chosen| chosen.rules), vocabulary)?)
    })?;
    if reading.start.is_none() {
        let (replied, given) =
            (replied_text(tx, request, command).await?, (!reading.assumed.rules).then_some(reading.rules));
        let whole = match &replied {
            Some(replied) => format!("{} · {replied}", typed(command)),
            None => format!("{} {}", Start::CENTRE, typed(command)),
        };
        reading = request.read(&Command::new(command.name, &whole), move |_, vocabulary| match replied {
            Some(replied) if !pasted::has_a_board(&replied) => refuse(say!("refuse-no-board-there")),
            _ => Ok(pasted::read(&whole, usual, given, vocabulary)?),
        })?;
    }
    let rules = reading.rules;
    let start = match reading.start.unwrap_or(Start::CENTRE) {
        // Unlike a game, an analysis may begin where one side is stuck.
        start @ Start::At(_) => start,
        dealt => terms::choose_start(request, command, rules, Some(dealt), dealt)?,
    };
    let root = start::deal(tx, rules, start)?;
    fair_play::check_analysis(tx, request, root).await?;
    let (last, position) = reading.end.map_or((None, root), |(last, end)| (Some(last), end));
    page(tx, request, Playable { position, rules, last }, Root::Position(root), reading.assumed, AnswerAt::Foot).await
}

/// The text replied to. A game is read from the database, since its message may lag or omit whose move it is.
async fn replied_text(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled<Option<String>> {
    Ok(match which_game::replied_game(tx, request, command).await? {
        Some(game) => Some(format!("{} {}", game.play.rules(), game.play.position())),
        None => command.quoted.clone(),
    })
}

pub async fn open(tx: &mut Tx<'_>, request: &Request, rules: RuleSet, position: Position) -> Handled {
    page(
        tx,
        request,
        Playable { position, rules, last: None },
        Root::Position(position),
        Assumed::default(),
        AnswerAt::Foot,
    )
    .await
}

pub async fn turn(tx: &mut Tx<'_>, request: &Request, board: Playable, root: Root) -> Handled {
    page(tx, request, board, root, Assumed::default(), AnswerAt::Pressed).await
}

async fn page(
    tx: &mut Tx<'_>,
    request: &Request,
    board: Playable,
    root: Root,
    assumed: Assumed,
    answer_at: AnswerAt,
) -> Handled {
    fair_play::check_analysis(tx, request, board.position).await?;
    Ok(request.page(analysis::analysis(board, root, assumed, tables::table(board.rules)?, request.room()), answer_at))
}
