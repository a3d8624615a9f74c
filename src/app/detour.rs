//! Work that is too slow for the database's one writer.
//!
//! A handler that needs such work fails with a [`Detour`], which undoes its transaction. The work is done on another
//! thread, and the handler is then run again and finds the result.

use std::{
    any::{Any, TypeId},
    collections::HashMap,
    sync::{Arc, Mutex},
};

use anyhow::Result;

use super::locking::lock;

#[derive(thiserror::Error)]
#[error("some work must first be done outside the transaction")]
pub struct Detour(Mutex<Box<dyn FnOnce() + Send>>);

impl Detour {
    pub fn new(work: impl FnOnce() + Send + 'static) -> Self {
        Self(Mutex::new(Box::new(work)))
    }
}

impl std::fmt::Debug for Detour {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Detour")
    }
}

/// Runs `attempt` until it ends with something other than a detour.
pub async fn with_detours<T, F: Future<Output = Result<T>>>(mut attempt: impl FnMut() -> F) -> Result<T> {
    loop {
        match attempt().await.map_err(anyhow::Error::downcast) {
            Ok(value) => return Ok(value),
            Err(Err(error)) => return Err(error),
            Err(Ok(Detour(work))) => {
                tokio::task::spawn_blocking(work.into_inner().unwrap_or_else(|poisoned| poisoned.into_inner())).await?;
            }
        }
    }
}

/// Reading this many characters costs less than running a handler twice. It also keeps a typed move in its place in
/// the writer's queue, where its own timeout could otherwise overtake it.
const LONGEST_READ_AT_ONCE: usize = 24;

/// A result is known by the type of the function that made it, and by what that function worked on.
type ResultKey = (TypeId, String);

/// What one event's detours have worked out so far.
#[derive(Clone, Default)]
pub struct DetourResults(Arc<Mutex<HashMap<ResultKey, Box<dyn Any + Send>>>>);

impl DetourResults {
    /// What `reader` makes of `text`, by a detour unless the text is short.
    pub fn read<T, F>(&self, text: String, reader: F) -> Result<T>
    where
        T: Clone + Send + 'static,
        F: FnOnce() -> T + Send + 'static,
    {
        if text.chars().count() <= LONGEST_READ_AT_ONCE { Ok(reader()) } else { self.get(text, reader) }
    }

    /// The result of `work`, which is done once for each `subject`, by a detour.
    pub fn get<T, F>(&self, subject: String, work: F) -> Result<T>
    where
        T: Clone + Send + 'static,
        F: FnOnce() -> T + Send + 'static,
    {
        let (key, results) = ((TypeId::of::<F>(), subject), self.clone());
        if let Some(result) = lock(&self.0).get(&key).and_then(|result| result.downcast_ref::<T>()) {
            return Ok(result.clone());
        }
        let work = move || {
            let result = Box::new(work());
            lock(&results.0).insert(key, result);
        };
        Err(Detour::new(work).into())
    }
}
