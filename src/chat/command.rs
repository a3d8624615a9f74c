//! The one table of commands. The parser, `/help`, Telegram's menu and Discord's definitions all come from it.

use serde::{Deserialize, Serialize};

use super::{MessageId, Target, typing};
use crate::{domain::competition::System, rules::RuleSet, solver::Level};

/// What a Turkish keyboard gives for `I` in lower case, and for `i` in upper.
const TURKISH_I: [char; 2] = ['ı', 'İ'];

/// A command with its options, still as text.
#[derive(Clone, Debug)]
pub struct Command {
    pub name: CommandName,
    /// Options as words in any order, less the mentions.
    pub words: String,
    /// Options by name, from Discord.
    pub named: Vec<(OptionName, String)>,
    pub mentions: Vec<Target>,
    /// The message that the command was typed in, if the bot can reply to it.
    pub message: Option<MessageId>,
    /// The message that the command replies to, and its author.
    pub reply_to: Option<(MessageId, Option<Target>)>,
    /// The text of the message replied to, followed by any board that its buttons form.
    pub quoted: Option<String>,
}

pub struct CommandSpec {
    pub word: &'static str,
    pub options: &'static [OptionName],
    pub page: HelpPage,
    pub reach: Reach,
    pub purpose: Purpose,
    pub may_need_admin: bool,
}

/// The variants' names are stored on buttons, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HelpPage {
    Main,
    Playing,
    Improving,
    Competing,
    Managing,
    Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Anywhere,
    /// Only where the bot can post by itself.
    Member,
}

/// What a request is for, which decides whether it may go unanswered in a flood or after an outage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Begins,
    /// Acts on a game or an invitation that exists.
    Plays,
    Manages,
    /// Asks only to be shown something.
    Shows,
}

macro_rules! commands {
    ($($name:ident $word:literal [$($option:ident)*] $page:ident $reach:ident $purpose:ident admin=$admin:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum CommandName { $(#[serde(rename = $word)] $name),* }

        impl CommandName {
            /// In the order of `/help`.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn spec(self) -> CommandSpec {
                match self {$(
                    Self::$name => CommandSpec {
                        word: $word,
                        options: &[$(OptionName::$option),*],
                        page: HelpPage::$page,
                        reach: Reach::$reach,
                        purpose: Purpose::$purpose,
                        may_need_admin: $admin,
                    },
                )*}
            }
        }
    };
}

commands! {
    Challenge   "challenge"   [Opponent Rules Start Side Clock] Playing   Anywhere Begins  admin=false;
    Ladder      "ladder"      []                                Playing   Anywhere Begins  admin=false;
    Seek        "seek"        [Rules Clock]                     Playing   Anywhere Begins  admin=false;
    Play        "play"        [Level Rules Start Side]          Playing   Anywhere Begins  admin=false;
    Puzzle      "puzzle"      [Day]                             Improving Anywhere Shows   admin=false;
    Run         "run"         []                                Improving Anywhere Shows   admin=false;
    Learn       "learn"       []                                Improving Anywhere Shows   admin=false;
    Together    "together"    [VoteClock Against]               Playing   Member   Begins  admin=false;
    Move        "move"        [Move]                            Playing   Anywhere Plays   admin=false;
    Board       "board"       []                                Playing   Anywhere Shows   admin=false;
    Games       "games"       []                                Playing   Anywhere Shows   admin=false;
    Accept      "accept"      [Code]                            Playing   Anywhere Plays   admin=false;
    Decline     "decline"     []                                Playing   Anywhere Plays   admin=false;
    Draw        "draw"        []                                Playing   Anywhere Plays   admin=false;
    Resign      "resign"      []                                Playing   Anywhere Plays   admin=false;
    Hint        "hint"        []                                Improving Anywhere Shows   admin=false;
    Undo        "undo"        []                                Playing   Anywhere Plays   admin=false;
    Review      "review"      [Shared]                          Improving Anywhere Shows   admin=false;
    History     "history"     []                                Improving Anywhere Shows   admin=false;
    Replay      "replay"      []                                Improving Anywhere Shows   admin=false;
    Analyze     "analyze"     [Position Rules]                  Improving Anywhere Shows   admin=false;
    Practice    "practice"    [Rules Difficulty]                Improving Anywhere Shows   admin=false;
    Match       "match"       [Opponent Rules Start Clock]      Competing Member   Begins  admin=false;
    Tournament  "tournament"  [Format When Repeat Rules Clock]  Competing Member   Begins  admin=true;
    Stats       "stats"       [Player]                          Competing Anywhere Shows   admin=false;
    Leaderboard "leaderboard" []                                Competing Anywhere Shows   admin=false;
    Daily       "daily"       [Time Zone]                       Managing  Member   Manages admin=true;
    Settings    "settings"    [Zone]                            Managing  Anywhere Manages admin=true;
    Abort       "abort"       []                                Managing  Anywhere Manages admin=true;
    Bar         "bar"         [Listed]                          Managing  Anywhere Manages admin=true;
    Block       "block"       [Listed]                          Managing  Anywhere Manages admin=false;
    Privacy     "privacy"     []                                Managing  Anywhere Shows   admin=false;
    Rules       "rules"       []                                Improving Anywhere Shows   admin=false;
    Help        "help"        []                                Managing  Anywhere Shows   admin=false;
    Start       "start"       []                                Managing  Anywhere Shows   admin=false;
}

/// The few commands that a chat offers in its menu. The others work when typed, and each has a button somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Private,
    Group,
    Admins,
}

impl Menu {
    pub fn commands(self) -> Vec<CommandName> {
        use CommandName::*;
        match self {
            Self::Private => vec![Ladder, Play, Puzzle, Run, Challenge, Seek, Games, Stats, Settings, Help],
            Self::Group => vec![Together, Challenge, Ladder, Puzzle, Run, Match, Tournament, Board, Leaderboard, Help],
            Self::Admins => [Self::Group.commands(), vec![Settings, Daily, Abort, Bar]].concat(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionName {
    Opponent,
    Player,
    /// Someone to block or bar. Typed as `player`, like `Player`.
    Listed,
    Rules,
    Start,
    Position,
    Side,
    Clock,
    Level,
    Move,
    Time,
    Zone,
    Code,
    Format,
    When,
    Repeat,
    Day,
    /// A puzzle's difficulty. Typed as `level`, like `Level`.
    Difficulty,
    /// A shared review's code. Typed as `code`, like `Code`.
    Shared,
    /// How long a vote stays open. Typed as `clock`, like `Clock`.
    VoteClock,
    Against,
}

/// What a front end with structured options, such as Discord, should offer for an option.
pub enum OptionValues {
    Person,
    Choices(Vec<&'static str>),
    /// Free text, with suggestions while it is typed.
    Suggested,
    Text,
}

impl OptionName {
    pub fn word(self) -> &'static str {
        match self {
            Self::Opponent => "opponent",
            Self::Player | Self::Listed => "player",
            Self::Rules => "rules",
            Self::Start => "start",
            Self::Position => "position",
            Self::Side => "side",
            Self::Clock | Self::VoteClock => "clock",
            Self::Against => "against",
            Self::Level | Self::Difficulty => "level",
            Self::Move => "move",
            Self::Time => "time",
            Self::Zone => "zone",
            Self::Code | Self::Shared => "code",
            Self::Day => "day",
            Self::Format => "format",
            Self::When => "when",
            Self::Repeat => "repeat",
        }
    }

    pub fn values(self) -> OptionValues {
        match self {
            Self::Opponent | Self::Player | Self::Listed => OptionValues::Person,
            Self::Rules => OptionValues::Choices(RuleSet::all_with_misere().map(RuleSet::name).collect()),
            Self::Side => OptionValues::Choices(vec!["white", "black", "random"]),
            Self::Level | Self::Difficulty => OptionValues::Choices(Level::ALL.map(Level::name).to_vec()),
            Self::Format => OptionValues::Choices(System::ALL.map(System::name).to_vec()),
            Self::Repeat => OptionValues::Choices(vec!["weekly", "monthly"]),
            Self::Against => OptionValues::Choices(vec!["computer", "chat"]),
            Self::Start | Self::Clock | Self::VoteClock | Self::Zone => OptionValues::Suggested,
            Self::Position | Self::Move | Self::Time | Self::Code | Self::When | Self::Day | Self::Shared => {
                OptionValues::Text
            }
        }
    }
}

impl CommandName {
    pub fn word(self) -> &'static str {
        self.spec().word
    }

    pub fn named(word: &str) -> Option<Self> {
        let word = word.replace(TURKISH_I, "i");
        let word = if word.eq_ignore_ascii_case("analyse") { "analyze" } else { &word };
        Self::ALL.iter().copied().find(|name| name.word().eq_ignore_ascii_case(word))
    }

    pub fn option(self, word: &str) -> Option<OptionName> {
        self.spec().options.iter().copied().find(|option| option.word() == word)
    }
}

impl Command {
    pub fn new(name: CommandName, words: &str) -> Self {
        let words = typing::plain(words).trim().to_owned();
        Self { name, words, named: Vec::new(), mentions: Vec::new(), message: None, reply_to: None, quoted: None }
    }

    /// Builds a command from typed text, moving each `@name` into `mentions` as the target that `named` returns.
    pub fn with_mentions(name: CommandName, text: &str, named: impl Fn(&str) -> Target) -> Self {
        const LONGEST_HANDLE: usize = 32;
        let is_in_handle = |c: char| c.is_alphanumeric() || c == '_';
        let mut pieces = text.split('@');
        let (mut words, mut mentions) = (pieces.next().unwrap_or_default().to_owned(), Vec::new());
        for piece in pieces {
            let (handle, rest) = piece.split_at(piece.find(|c| !is_in_handle(c)).unwrap_or(piece.len()));
            let is_address = words.ends_with(|c: char| c.is_ascii_alphanumeric());
            if is_address || !(1..=LONGEST_HANDLE).contains(&handle.chars().count()) {
                words.extend(["@", piece]);
            } else {
                mentions.push(named(handle));
                words.extend([" ", rest]);
            }
        }
        Self { mentions, ..Self::new(name, &words) }
    }

    pub fn purpose(&self) -> Purpose {
        let is_bare = self.text().is_empty() && self.mentions.is_empty() && self.reply_to.is_none();
        match self.name.spec().purpose {
            Purpose::Manages if is_bare && self.name != CommandName::Abort => Purpose::Shows,
            Purpose::Plays if is_bare && self.name == CommandName::Move => Purpose::Shows,
            purpose => purpose,
        }
    }

    /// Whether it is worth finding out if the sender is an admin.
    pub fn may_need_admin(&self) -> bool {
        self.name.spec().may_need_admin && (self.name != CommandName::Tournament || !self.text().is_empty())
    }

    pub fn named(&self, option: OptionName) -> Option<&str> {
        self.named.iter().find(|(name, _)| *name == option).map(|(_, value)| value.as_str())
    }

    /// Everything that was typed after the command's name.
    pub fn text(&self) -> String {
        let values = self.named.iter().map(|(_, value)| value.as_str());
        std::iter::once(self.words.as_str()).chain(values).collect::<Vec<_>>().join(" ").trim().to_owned()
    }
}

/// A line of the form `/word@bot rest`.
#[derive(Debug, PartialEq, Eq)]
pub struct Typed<'a> {
    pub word: &'a str,
    pub bot: Option<&'a str>,
    pub rest: &'a str,
}

impl<'a> Typed<'a> {
    pub fn read(line: &'a str) -> Option<Self> {
        let name = |text: &'a str| {
            text.split_at(
                text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_' && !TURKISH_I.contains(&c))
                    .unwrap_or(text.len()),
            )
        };
        let (word, rest) = name(line.trim_start().strip_prefix('/')?);
        let (bot, rest) = rest.strip_prefix('@').map(name).map_or((None, rest), |(bot, rest)| (Some(bot), rest));
        // `/help/me` is a path and `/playé` another word, not commands.
        let runs_on = rest.starts_with(|c: char| c == '/' || c.is_alphanumeric());
        (!word.is_empty() && !runs_on).then_some(Self { word, bot, rest })
    }
}
