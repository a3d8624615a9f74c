use crate::chat::Attachment;

/// Draws or serialises a file, off the async threads.
pub async fn contents(attachment: &Attachment) -> anyhow::Result<Vec<u8>> {
    let make = attachment.make_blocking.clone();
    tokio::task::spawn_blocking(move || make()).await?
}
