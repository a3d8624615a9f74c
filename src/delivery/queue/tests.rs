use super::*;
use crate::{
    chat::{Platform, RoomKind},
    delivery::Limit,
    domain::ids::{GameId, RoomId},
    store::Subject,
};

const PACE: Pace = Pace {
    overall: Limit { count: 10, per: 1000, burst: 10 },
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

fn remark() -> Job {
    Job::Remark { room: room("a"), message: Box::default(), replacing: None }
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
        queue.add_post(&each, 0);
    }
    assert_eq!(drain(&mut queue), [(0, 3), (0, 1), (2000, 2)]);
}

#[test]
fn a_chat_that_hangs_or_is_told_to_wait_holds_up_no_other() {
    let mut queue = Queue::new(PACE);
    for (id, channel) in [(1, "hangs"), (2, "hangs"), (3, "limited"), (4, "well")] {
        queue.add_post(&post(id, channel, true, true), 0);
    }
    let (_hanging, limited) = (queue.take(0).unwrap(), queue.take(0).unwrap());
    queue.finish(limited, Verdict::Wait { millis: 30_000, in_every_chat: false }, 0);
    assert_eq!(drain(&mut queue), [(0, 4), (30_000, 3)]);
}

#[test]
fn a_flood_of_remarks_is_cut_short_and_does_not_bury_a_board() {
    let mut queue = Queue::new(PACE);
    (0..100).for_each(|_| queue.add(&room("a").destination(), remark(), 0));
    queue.add_post(&post(1, "a", true, true), 0);
    let sent = drain(&mut queue);
    assert_eq!((sent.len(), sent[1]), (MOST_REMARKS_WAITING + 1, (1000, 1)));
}

#[test]
fn failures_back_off_to_a_ceiling() {
    let mut queue = Queue::new(PACE);
    queue.add_post(&post(1, "a", true, true), 0);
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
    queue.add_post(&post(1, "a", true, true), 0);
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
        queue.add_post(&Queued { urgency: Urgency::Spare, ..post(id, "a", false, false) }, 0);
    }
    queue.add_post(&post(3, "a", true, true), 0);
    assert_eq!(drain(&mut queue), [(0, 3), (2500, 1), (5000, 2)]);
}
