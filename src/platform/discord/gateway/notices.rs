//! What the gateway dispatches: interactions, and changes to servers and channels.

use std::{collections::HashSet, sync::Arc};

use futures_util::future::join_all;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ChannelId, GuildId};

use crate::{
    app::lock,
    chat::{Input, Platform},
    platform::{
        discord::{Discord, incoming, interaction::Interaction},
        lenient,
    },
};

#[derive(Clone, Copy)]
pub struct ShardNumber {
    pub index: u32,
    pub count: u32,
}

#[derive(Deserialize)]
struct Ready {
    guilds: Vec<Server>,
}

#[derive(Deserialize)]
struct Server {
    id: GuildId,
    /// True if the server has an outage, which does not mean that the bot has joined or left it.
    unavailable: Option<bool>,
}

#[derive(Deserialize)]
struct InServer {
    id: Option<ChannelId>,
    guild_id: Option<GuildId>,
}

impl ShardNumber {
    fn serves(self, server: GuildId) -> bool {
        (server.get() >> 22) % u64::from(self.count) == u64::from(self.index)
    }
}

impl Discord {
    /// Acts on a gateway event without waiting, so that a slow database cannot stop the gateway from being read.
    pub(super) fn dispatch(self: &Arc<Self>, shard: ShardNumber, name: &str, data: Value) {
        let server = || lenient::read::<Server>(Platform::Discord, name, &data);
        let in_server =
            || lenient::read::<InServer>(Platform::Discord, name, &data).and_then(|it| Some((it.guild_id?, it.id)));
        match name {
            "INTERACTION_CREATE" => {
                lenient::read(Platform::Discord, name, &data).into_iter().for_each(|read| self.take_in(read))
            }
            "READY" => self.take_stock(shard, lenient::read(Platform::Discord, name, &data)),
            "GUILD_CREATE" if let Some(Server { id, unavailable }) = server() => {
                lock(&self.servers).insert(id);
                self.notice(id, None, if unavailable == Some(true) { Input::Outage } else { Input::BotAdded });
            }
            "GUILD_DELETE" if let Some(Server { id, unavailable: Some(true) }) = server() => {
                self.notice(id, None, Input::Outage);
            }
            "GUILD_DELETE" if let Some(Server { id, unavailable: None | Some(false) }) = server() => {
                lock(&self.servers).remove(&id);
                self.notice(id, None, Input::BotRemoved);
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" if let Some((server, channel)) = in_server() => {
                self.notice(server, channel, Input::RoomDeleted);
            }
            // Of members, only the bot's own changes come without a privileged intent.
            "CHANNEL_UPDATE"
            | "THREAD_UPDATE"
            | "THREAD_CREATE"
            | "GUILD_ROLE_UPDATE"
            | "GUILD_ROLE_DELETE"
            | "GUILD_MEMBER_UPDATE"
                if let Some((server, _)) = in_server() =>
            {
                self.notice(server, None, Input::RightsChanged);
            }
            _ => {}
        }
    }

    fn take_in(self: &Arc<Self>, interaction: Interaction) {
        let Ok(permit) = self.permits.clone().try_acquire_owned() else {
            let labels = [("platform", "discord"), ("result", "throttled")];
            return metrics::counter!("lewthwaite_events_total", &labels).increment(1);
        };
        let has_the_bot = interaction.guild_id.is_some_and(|server| lock(&self.servers).contains(&server));
        let discord = self.clone();
        self.service.tasks.spawn(async move { (discord.interact(interaction, has_the_bot).await, permit) });
    }

    /// Handles a change to a server in a task of its own, after that server's earlier changes.
    fn notice(
        self: &Arc<Self>,
        server: GuildId,
        channel: Option<ChannelId>,
        input: Input,
    ) -> tokio::task::JoinHandle<()> {
        let (discord, turn) = (self.clone(), self.notices.join(server));
        self.service.tasks.spawn(async move {
            let _turn = turn.come().await;
            let outcome = discord.service.app.handle(&incoming::notice(server, channel, input)).await;
            discord.service.courier.enqueue(&outcome.queued);
        })
    }

    /// Compares the servers that READY lists with those stored, to find which removed the bot while it was offline.
    fn take_stock(self: &Arc<Self>, shard: ShardNumber, ready: Option<Ready>) {
        let Some(Ready { guilds }) = ready else { return self.service.opened.cancel() };
        {
            let mut servers = lock(&self.servers);
            servers.retain(|&server| !shard.serves(server));
            servers.extend(guilds.into_iter().map(|server| server.id));
        }
        let discord = self.clone();
        self.service.tasks.spawn(async move {
            let known =
                async { discord.service.app.store().read().await?.joined_spaces(Platform::Discord).await }.await;
            let known: HashSet<GuildId> =
                known.unwrap_or_default().iter().filter_map(|space| space.as_str().parse().ok()).collect();
            let removals: Vec<_> = {
                let servers = lock(&discord.servers);
                let gone = known.difference(&servers).filter(|&&server| shard.serves(server));
                gone.map(|&server| discord.notice(server, None, Input::BotRemoved)).collect()
            };
            join_all(removals).await;
            discord.service.opened.cancel();
        });
    }
}
