use super::*;
use crate::{
    chat::{Message, Platform, Room, RoomKind, Span, Speaker},
    delivery::Limit,
    domain::ids::{AccountId, GameId, RoomId},
    store::Subject,
};

const PACE: Pace = Pace {
    overall: Limit { count: 10, per: 1000, burst: 10 },
    overall_counts_answers: false,
    share: |_| 3,
    of_channel: |_| Limit { count: 1, per: 1000, burst: 1 },
    lull: 10_000,
};

fn room(channel: &str) -> Room {
    Room::whole_chat(Platform::Telegram, RoomKind::Group, channel)
}

fn post(id: i64, channel: &str, urgent: bool, is_edit: bool) -> Queued {
    let (to, subject) = (room(channel).destination(), Subject::Game(GameId(id)));
    let urgency = if urgent { Urgency::Awaited } else { Urgency::Unasked };
    Queued { id: PostId(id), room: RoomId(1), subject, to, urgency, is_edit }
}

fn by(who: &str) -> Cause {
    Cause { asker: Some(Speaker::Account(AccountId::new(who))), is_typed: true }
}

fn remark(queue: &mut Queue, who: &str, words: impl ToString) {
    let message = Box::new(Message { spans: vec![Span::Text(words.to_string())], ..Message::default() });
    let job = Job::Remark { room: room("a"), message, replacing: None };
    queue.add(&room("a").destination(), job, (Rank::Answer, by(who)), 0);
}

fn board(id: i64) -> Queued {
    Queued { urgency: Urgency::Board, ..post(id, "a", true, true) }
}

/// When each job goes, with a post's id or 0 for a remark.
fn drain(queue: &mut Queue) -> Vec<(Millis, i64)> {
    let (mut sent, mut now) = (Vec::new(), 0);
    while let Some(at) = queue.next_at() {
        now = at.max(now);
        if let Some(mut ticket) = queue.take(now) {
            sent.push((now, if let Job::Post(id) = ticket.job() { id.0 } else { 0 }));
            queue.finish(ticket, Verdict::Done, now);
        }
    }
    sent
}

#[test]
fn a_move_goes_before_daily_posts_and_repeats_merge() {
    let mut queue = Queue::new(PACE);
    for each in
        [post(1, "a", false, false), post(2, "b", false, true), post(3, "c", true, true), post(3, "c", true, true)]
    {
        queue.add_post(&each, Cause::default(), 0);
    }
    assert_eq!(drain(&mut queue), [(0, 3), (0, 1), (2000, 2)]);
}

#[test]
fn a_chat_that_hangs_or_is_told_to_wait_holds_up_no_other() {
    let mut queue = Queue::new(PACE);
    for (id, channel) in [(1, "hangs"), (2, "hangs"), (3, "limited"), (4, "well")] {
        queue.add_post(&post(id, channel, true, true), Cause::default(), 0);
    }
    let (_hanging, limited) = (queue.take(0).unwrap(), queue.take(0).unwrap());
    queue.finish(limited, Verdict::Wait { millis: 30_000, in_every_chat: false }, 0);
    assert_eq!(drain(&mut queue), [(0, 4), (30_000, 3)]);
}

#[test]
fn a_flood_of_remarks_is_cut_short_and_buries_neither_a_board_nor_anyone_else() {
    let mut queue = Queue::new(PACE);
    (0..100).for_each(|number| remark(&mut queue, "troll", number));
    queue.add_post(&post(2, "a", true, false), by("bystander"), 0);
    queue.add_post(&board(1), by("player"), 0);
    let sent = drain(&mut queue);
    assert_eq!((sent.len(), &sent[..3]), (line::LONGEST + 2, &[(0, 1), (1000, 0), (2000, 2)][..]));
}

#[test]
fn the_same_words_wait_once_and_still_count_towards_a_share() {
    let mut queue = Queue::new(PACE);
    let shares = [(); 5].map(|()| {
        remark(&mut queue, "troll", "help");
        queue.admit(&room("a").destination(), &by("troll"), 0)
    });
    let over = |is_news| Share::Over { is_news };
    assert_eq!(shares, [Share::Within, Share::Within, over(true), over(false), over(false)]);
    assert_eq!(queue.admit(&room("a").destination(), &by("bystander"), 0), Share::Within);
    assert_eq!(drain(&mut queue).len(), 1);
}

#[test]
fn boards_go_first_but_pass_an_answer_only_once() {
    let mut queue = Queue::new(PACE);
    queue.add_post(&post(9, "a", true, false), by("bystander"), 0);
    (1..=3).for_each(|id| queue.add_post(&board(id), by(&id.to_string()), 0));
    let waits = [1, 9, 2, 3].map(|id| queue.delay(&room("a").channel, Some(PostId(id)), 0));
    assert_eq!(waits, [0, 1000, 2000, 3000]);
    assert_eq!(drain(&mut queue), [(0, 1), (1000, 9), (2000, 2), (3000, 3)]);
}

#[test]
fn the_overall_limit_holds_back_only_what_nobody_asked_for() {
    for (is_asked, last_at) in [(true, 0), (false, 2000)] {
        let mut queue = Queue::new(PACE);
        (0..30).for_each(|id| queue.add_post(&post(id, &id.to_string(), is_asked, false), Cause::default(), 0));
        assert_eq!(drain(&mut queue).last().unwrap().0, last_at);
    }
}

#[test]
fn requests_in_flight_are_bounded_and_some_are_kept_for_answers() {
    let mut queue = Queue::new(Pace::UNLIMITED);
    for (ids, is_asked) in [(0..1000, false), (1000..2000, true)] {
        ids.for_each(|id| queue.add_post(&post(id, &id.to_string(), is_asked, false), Cause::default(), 0));
        assert_eq!(std::iter::from_fn(|| queue.take(0)).count(), MOST_IN_FLIGHT / 2);
    }
    assert_eq!(queue.next_at(), None);
}

#[test]
fn failures_back_off_to_a_ceiling() {
    let mut queue = Queue::new(PACE);
    queue.add_post(&post(1, "a", true, true), Cause::default(), 0);
    let attempts = [(); 7].map(|()| {
        let now = queue.next_at().unwrap();
        let ticket = queue.take(now).unwrap();
        queue.finish(ticket, Verdict::Failed, now);
        now / 1000
    });
    assert_eq!(attempts, [0, 1, 3, 7, 15, 31, 47]);
}

#[test]
fn a_quiet_chat_is_forgotten() {
    let mut queue = Queue::new(PACE);
    queue.add_post(&post(1, "a", true, true), Cause::default(), 0);
    drain(&mut queue);
    queue.prune(999);
    assert_eq!(queue.chats.len(), 1);
    queue.prune(1000);
    assert!(queue.chats.is_empty() && queue.is_idle());
}

#[test]
fn boards_for_spectators_go_last_and_leave_most_of_the_allowance() {
    let mut queue = Queue::new(PACE);
    for id in 1..=2 {
        queue.add_post(&Queued { urgency: Urgency::Spare, ..post(id, "a", false, false) }, Cause::default(), 0);
    }
    queue.add_post(&post(3, "a", true, true), Cause::default(), 0);
    assert_eq!(drain(&mut queue), [(0, 3), (2500, 1), (5000, 2)]);
}
