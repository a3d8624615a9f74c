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
    for Listed(text) in inventory::iter::<Listed> {
        // `prepare` would check only the first of several statements.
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

#[test]
fn a_statement_takes_as_many_arguments_as_its_highest_parameter() {
    for (text, count) in [("SELECT 12", 0), ("SELECT $2, $1 + 30", 2), ("SELECT $9, $10", 10)] {
        assert_eq!(highest_parameter(text), count, "{text}");
    }
}
