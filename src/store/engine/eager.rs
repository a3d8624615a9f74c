//! The writer's executor. sqlx runs each statement on another thread, and sleeping until it answers costs more than the
//! statement does. So this spins briefly first, which doubles the moves a second.

use std::{
    pin::pin,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering},
    },
    task::{Context, Poll, Wake, Waker},
    thread::{self, Thread},
    time::{Duration, Instant},
};

/// Longer than a statement takes, and shorter than a commit. On one core, spinning would only hold the statement up.
static SPIN_FOR: LazyLock<Duration> = LazyLock::new(|| match thread::available_parallelism() {
    Ok(cores) if cores.get() > 1 => Duration::from_micros(80),
    _ => Duration::ZERO,
});

struct Signal {
    is_set: AtomicBool,
    thread: Thread,
}

impl Wake for Signal {
    fn wake(self: Arc<Self>) {
        self.is_set.store(true, Ordering::Release);
        self.thread.unpark();
    }
}

pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    let signal = Arc::new(Signal { is_set: AtomicBool::new(false), thread: thread::current() });
    let (waker, mut future) = (Waker::from(signal.clone()), pin!(future));
    loop {
        if let Poll::Ready(output) = future.as_mut().poll(&mut Context::from_waker(&waker)) {
            return output;
        }
        let began = Instant::now();
        while !signal.is_set.swap(false, Ordering::Acquire) {
            // Yielding instead would give a busy neighbour a whole time slice for each statement.
            if began.elapsed() < *SPIN_FOR { std::hint::spin_loop() } else { thread::park() }
        }
    }
}
