use sqlx::{Executor, SqlSafeStr};

use super::*;
use crate::chat::Platform;

#[tokio::test]
async fn a_job_that_panics_or_fails_is_undone_and_the_rest_of_its_batch_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("test.db")).await.unwrap();
    let record = |id: i64, trouble: bool| {
        store.transact(move |db| {
            async move {
                let is_new = db.record_event(Platform::Telegram, id, 0).await?;
                assert!(!(trouble && id == 2), "on purpose");
                anyhow::ensure!(!(trouble && id == 3), "on purpose");
                Ok(is_new)
            }
            .boxed()
        })
    };
    let first = futures_util::future::join_all([1, 2, 3, 4].map(|id| record(id, true))).await;
    assert_eq!(first.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, false, true]);
    let again = futures_util::future::try_join_all([1, 2, 3, 4].map(|id| record(id, false))).await.unwrap();
    assert_eq!(again, [false, true, true, false]);
}

#[tokio::test]
async fn a_job_that_fails_before_or_at_its_first_statement_undoes_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("test.db")).await.unwrap();
    let record = |id: i64, trouble: bool| {
        store.transact(move |db| {
            async move {
                anyhow::ensure!(!(trouble && id == 2), "on purpose");
                if trouble && id == 4 {
                    db.run(sqlx::query("not a statement")).await?;
                }
                db.record_event(Platform::Telegram, id, 0).await
            }
            .boxed()
        })
    };
    futures_util::future::join_all([0, 1, 2, 3, 4, 5].map(|id| record(id, true))).await;
    let again = futures_util::future::try_join_all([0, 1, 2, 3, 4, 5].map(|id| record(id, false))).await.unwrap();
    assert_eq!(again, [false, false, true, false, true, false]);
}

#[tokio::test]
async fn a_deferred_write_is_read_back_and_stands_or_falls_with_its_own_job() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("test.db")).await.unwrap();
    let insert = Statement("INSERT INTO events VALUES ('telegram', nullif($21, 2), 0)");
    let write = |id: i64| {
        store.transact(move |db| {
            async move {
                db.defer_write(insert, later!(id)).await?;
                anyhow::ensure!(id != 3, "on purpose");
                Ok(id == 4 && db.record_event(Platform::Telegram, id, 0).await?)
            }
            .boxed()
        })
    };
    let outcomes = futures_util::future::join_all([0, 1, 2, 3, 4, 5].map(write)).await;
    let outcomes: Vec<_> = outcomes.into_iter().map(Result::ok).collect();
    assert_eq!(outcomes, [Some(false), Some(false), None, None, Some(false), Some(false)]);
    assert!(write(3).await.is_err());
    let ids =
        store.read().await.unwrap().all(sqlx::query("SELECT id FROM events"), crate::store::columns::only::<i64>).await;
    assert_eq!(ids.unwrap(), [0, 1, 4, 5]);
}

#[tokio::test]
async fn a_full_disk_is_an_outage_that_saves_nothing_and_passes() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("test.db")).await.unwrap();
    let limit = |pragma: &'static str| store.transact(move |db| db.run(sqlx::query(pragma)).boxed());
    let fill = || {
        store.transact(|db| {
            async {
                let mut new = 0;
                for id in 0..1000 {
                    new += i32::from(db.record_event(Platform::Telegram, id, 0).await?);
                }
                Ok(new)
            }
            .boxed()
        })
    };
    limit("PRAGMA max_page_count = 1").await.unwrap();
    assert!(fill().await.unwrap_err().is::<Outage>());
    limit("PRAGMA max_page_count = 1000000").await.unwrap();
    assert_eq!(fill().await.unwrap(), 1000);
}

#[tokio::test]
async fn every_statement_fits_the_migrated_schema() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("test.db")).await.unwrap();
    let (mut db, mut count) = (store.read().await.unwrap(), 0);
    for Statement(text) in inventory::iter::<Statement> {
        // Only the first of several would be prepared.
        for part in text.split(';') {
            (&mut *db.connection)
                .prepare(part.into_sql_str())
                .await
                .unwrap_or_else(|error| panic!("{error} in: {part}"));
            count += 1;
        }
    }
    assert!(count > 150, "only {count} statements were found");
}
