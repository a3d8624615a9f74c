//! Making the files that messages carry.

use std::sync::{Arc, LazyLock};

use quick_cache::{Weighter, sync::Cache};
use tokio::sync::Semaphore;

use crate::chat::Attachment;

/// The cache holds about eight of the longest replays, or fifty of the usual length.
const MOST_BYTES_KEPT: u64 = 20 << 20;

#[derive(Clone)]
struct BySize;

impl Weighter<String, Arc<[u8]>> for BySize {
    fn weight(&self, _: &String, bytes: &Arc<[u8]>) -> u64 {
        bytes.len() as u64
    }
}

static KEPT: LazyLock<Cache<String, Arc<[u8]>, BySize>> =
    LazyLock::new(|| Cache::with_weighter(16, MOST_BYTES_KEPT, BySize));
/// Files are made one at a time, which leaves the other cores to the games.
static DRAWING: Semaphore = Semaphore::const_new(1);

/// Draws or serialises a file, off the async threads. Everyone who asks for one picture shares a single drawing of it.
pub async fn contents(attachment: &Attachment) -> anyhow::Result<Vec<u8>> {
    let make = async {
        let (make, turn) = (attachment.make_blocking.clone(), DRAWING.acquire().await?);
        metrics::counter!("lewthwaite_files_made_total").increment(1);
        tokio::task::spawn_blocking(move || (make(), turn).0).await?
    };
    match &attachment.key {
        Some(key) => Ok(KEPT.get_or_insert_async(key, async { make.await.map(Arc::from) }).await?.to_vec()),
        None => make.await,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use futures_util::future::try_join_all;

    use super::*;
    use crate::chat::AttachmentKind;

    #[tokio::test]
    async fn the_largest_picture_is_drawn_once_and_what_is_kept_is_bounded() {
        static DRAWN: AtomicUsize = AtomicUsize::new(0);
        let picture = |number: usize| Attachment {
            name: String::new(),
            kind: AttachmentKind::Animation,
            key: Some(number.to_string()),
            make_blocking: Arc::new(|| Ok(vec![DRAWN.fetch_add(1, Relaxed) as u8; 3_000_000])),
        };
        let first = picture(0);
        try_join_all((0..5).map(|_| contents(&first))).await.unwrap();
        assert_eq!((contents(&first).await.unwrap()[0], DRAWN.load(Relaxed)), (0, 1));
        for number in 1..20 {
            assert_eq!(contents(&picture(number)).await.unwrap()[0], number as u8);
            assert!(KEPT.weight() <= MOST_BYTES_KEPT);
        }
    }
}
