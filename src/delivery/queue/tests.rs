use super::*;
use crate::{
    chat::{Platform, RoomKind},
    delivery::Limit,
};

const PACE: Pace = Pace {
    overall: Limit { count: 10, per: 1000, burst: 10 },
    of_channel: |_| Limit { count: 1, per: 1000, burst: 1 },
    lull: 10_000,
};

fn post(id: i64, channel: &str, urgent: bool, is_edit: bool) -> Queued {
    Queued { id: PostId(id), channel: channel.to_owned(), urgent, is_edit }
}

fn remark() -> Job {
    let (platform, kind) = (Platform::Telegram, RoomKind::Group);
    let room = Room { platform, kind, space: "a".into(), channel: "a".into(), topic: None };
    Job::Remark { room, message: Box::default(), replacing: None }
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
    (0..100).for_each(|_| queue.add("a", remark(), 0));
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
