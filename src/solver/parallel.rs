use std::{
    sync::{Mutex, PoisonError},
    thread,
};

/// Works through the jobs on this thread and `threads - 1` more. The results keep the order of the jobs.
pub(super) fn map<Job, Output: Send>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Output + Sync,
) -> Vec<Output> {
    let jobs = Mutex::new(jobs.enumerate());
    let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = || std::iter::from_fn(next).map(|(order, job)| (order, work(job))).collect::<Vec<_>>();
    let mut done = thread::scope(|scope| {
        // Where the system refuses a thread, the others take its share.
        let workers: Vec<_> =
            (1..threads).filter_map(|_| thread::Builder::new().spawn_scoped(scope, drain).ok()).collect();
        let mut done = drain();
        for worker in workers {
            done.extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    });
    done.sort_by_key(|&(order, _)| order);
    done.into_iter().map(|(_, output)| output).collect()
}
