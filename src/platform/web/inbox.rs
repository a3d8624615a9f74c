//! A player's messages, each stamped as it arrives, so that a move is not charged for the wait behind an earlier step.

use std::collections::VecDeque;

use super::socket::{Closed, Heard, Socket};
use crate::app::InHand;

/// A page sends one press at a time, and little else. With this many messages waiting, the rest stay in the socket.
const MOST_WAITING: usize = 4;

type Stamped = (Result<Heard, Closed>, InHand);

pub struct Inbox<'a, F> {
    pub socket: &'a mut Socket,
    stamp: F,
    waiting: VecDeque<Stamped>,
}

impl<'a, F: Fn() -> InHand> Inbox<'a, F> {
    pub fn new(socket: &'a mut Socket, stamp: F) -> Self {
        Self { socket, stamp, waiting: VecDeque::new() }
    }

    /// Nothing is lost if this is cancelled.
    pub async fn next(&mut self) -> Stamped {
        match self.waiting.pop_front() {
            Some(earlier) => earlier,
            None => (self.socket.hear().await, (self.stamp)()),
        }
    }

    /// Runs `step` to its end, whatever happens to the socket meanwhile.
    pub async fn listening_during<T>(&mut self, mut step: impl Future<Output = T> + Unpin) -> T {
        while self.waiting.len() < MOST_WAITING && self.waiting.back().is_none_or(|(heard, _)| heard.is_ok()) {
            tokio::select! {
                output = &mut step => return output,
                heard = self.socket.hear() => self.waiting.push_back((heard, (self.stamp)())),
            }
        }
        step.await
    }
}
