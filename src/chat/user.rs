use crate::domain::ids::AccountId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct User {
    pub id: AccountId,
    pub name: String,
    /// Whether they have no display name, so that `name` is their username.
    pub is_nameless: bool,
    pub handle: Option<String>,
    /// The user's name in this Discord server only.
    pub nickname: Option<String>,
}

/// Someone named in a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    User(User),
    /// A Telegram username, without its `@`.
    Handle(String),
    ThisBot,
    OtherBot,
}
