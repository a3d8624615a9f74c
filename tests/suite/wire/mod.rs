//! The real binary, through its real clients, against loopback platforms.

mod across;
mod changes_on_discord;
mod changes_on_telegram;
mod connections;
mod controls;
mod discord;
mod ephemeral;
mod first_contact_on_discord;
mod first_contact_on_telegram;
mod floods;
mod games;
mod live_board;
mod operation;
mod outages;
mod rehearsal;
mod slips;
mod stats;
mod taps;
mod telegram;
mod together;
mod webhook;

async fn get(address: &str, path: &str) -> Option<(u16, String)> {
    let response = client().get(format!("http://{address}{path}")).send().await.ok()?;
    Some((response.status().as_u16(), response.text().await.ok()?))
}

fn client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}

/// Waits for `/healthz` to have that status, and returns what it says.
async fn health(address: &str, wanted: u16) -> String {
    for _ in 0..600 {
        if let Some((_, text)) = get(address, "/healthz").await.filter(|(status, _)| *status == wanted) {
            return text;
        }
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    }
    panic!("no {wanted} from /healthz, which gives {:?}", get(address, "/healthz").await);
}
