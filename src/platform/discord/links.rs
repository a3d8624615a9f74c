use serenity::all::{ApplicationId, Permissions};

const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY);

pub fn add_to_server(application: ApplicationId) -> String {
    format!("{}&scope=bot+applications.commands&permissions={}", authorise(application), PERMISSIONS.bits())
}

pub fn add_to_account(application: ApplicationId) -> String {
    format!("{}&scope=applications.commands&integration_type=1", authorise(application))
}

/// The bot's profile, with its button for a direct message. A bot's user has its application's id.
pub fn profile(application: ApplicationId) -> String {
    format!("https://discord.com/users/{application}")
}

fn authorise(application: ApplicationId) -> String {
    format!("https://discord.com/oauth2/authorize?client_id={application}")
}
