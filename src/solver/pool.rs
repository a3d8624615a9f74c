use std::sync::{Mutex, PoisonError};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// The threads of one build. A build has hundreds of short steps, too many to start threads for each.
pub(super) struct Pool {
    /// The threads other than the caller's. If the system refuses to start them, the caller works alone.
    helpers: Option<ThreadPool>,
}

impl Pool {
    pub(super) fn new(threads: usize) -> Self {
        let start =
            || ThreadPoolBuilder::new().num_threads(threads - 1).thread_name(|_| "solver".to_owned()).build().ok();
        Self { helpers: (threads > 1).then(start).flatten() }
    }

    /// The results keep the order of the jobs.
    pub(super) fn map<Job, Output: Send>(
        &self,
        jobs: impl Iterator<Item = Job> + Send,
        work: impl Fn(Job) -> Output + Sync,
    ) -> Vec<Output> {
        let Some(helpers) = &self.helpers else { return jobs.map(work).collect() };
        let (jobs, done) = (Mutex::new(jobs.enumerate()), Mutex::new(Vec::new()));
        let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
        let drain = || {
            let own: Vec<_> = std::iter::from_fn(next).map(|(order, job)| (order, work(job))).collect();
            done.lock().unwrap_or_else(PoisonError::into_inner).extend(own);
        };
        helpers.in_place_scope(|scope| {
            (0..helpers.current_num_threads()).for_each(|_| scope.spawn(|_| drain()));
            drain();
        });
        let mut done = done.into_inner().unwrap_or_else(PoisonError::into_inner);
        done.sort_by_key(|&(order, _)| order);
        done.into_iter().map(|(_, output)| output).collect()
    }
}
