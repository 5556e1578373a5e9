//! What is offered while a command is typed, and the help.

use ratatui::text::Line;
use understudy_client::{AuthMethod, LOCAL_COMMANDS, SessionInfo, SessionState, SlashCommand};

use super::list::Item;
use crate::text::{BOLD, DIM, Row, fold, span};

/// The commands of this front end. An agent's command of the same name comes first.
const OWN: [(&str, &str, &str); 3] = [
    ("/new", "", "Start a new session"),
    ("/help", "", "Show the keys and commands"),
    ("/quit", "", "Leave"),
];

const KEYS: [(&str, &str); 9] = [
    ("Enter", "Send; during a turn, queue"),
    ("Ctrl-J, Alt-Enter", "New line"),
    ("Tab", "Complete a /command, an @path or an option; take a suggestion"),
    ("↑ ↓", "Pick from a list, or recall a prompt"),
    ("Ctrl-O", "Show the whole request, or the last turn's calls and stderr"),
    ("Ctrl-X", "Decline a question"),
    ("Ctrl-C", "Cancel the turn, or clear the line"),
    ("Ctrl-D", "Leave"),
    ("Ctrl-Z", "Suspend"),
];

/// What the agent has said that it offers.
#[derive(Default)]
pub struct Offers {
    pub state: SessionState,
    pub logins: Vec<AuthMethod>,
    pub sessions: Vec<SessionInfo>,
}

impl Offers {
    fn agents(&self, name: &str) -> Option<&SlashCommand> {
        let bare = name.strip_prefix('/')?;
        self.state.commands.iter().find(|command| command.name.trim_start_matches('/') == bare)
    }

    /// Whether a line is a command of this front end's.
    pub fn is_own(&self, line: &str) -> bool {
        OWN.iter().any(|it| it.0 == line) && self.agents(line).is_none()
    }

    /// Whether a line will be carried out by the client, and so start no turn.
    pub fn is_local(&self, line: &str) -> bool {
        let name = line.split_whitespace().next().unwrap_or_default();
        LOCAL_COMMANDS.iter().any(|it| it.0 == name)
            && (name != "/plan" || self.agents(name).is_none())
    }

    /// Whether a line is on its way to a command that only an open session has (COMMANDS-1).
    pub fn needs_session(line: &str) -> bool {
        let name = line.split_whitespace().next().unwrap_or_default();
        let without = ["/sessions", "/auth", "/cancel", "/new", "/help", "/quit"];
        line.starts_with('/') && !without.iter().any(|command| command.starts_with(name))
    }

    /// The client's completions of a line's last word with what they do, and the values that the
    /// agent lists for it.
    pub fn menu(&self, line: &str, completions: &[String]) -> Vec<Item> {
        let own = OWN.iter().map(|it| it.0).filter(|it| it.starts_with(line) && self.is_own(it));
        let own = own.filter(|_| line.starts_with('/'));
        let mut items: Vec<_> =
            completions.iter().map(String::as_str).chain(own).map(|it| self.command(it)).collect();
        if let Some((start, typed)) = line.rsplit_once(' ').filter(|_| line.starts_with('/')) {
            let typed = typed.to_lowercase();
            let values = self.arguments(start).into_iter();
            let (begun, others): (Vec<_>, Vec<_>) =
                values.partition(|it| it.label.to_lowercase().starts_with(&typed));
            // A session is known by its title, and a model by the middle of its id.
            let holds =
                |it: &Item| format!("{} {}", it.label, it.about).to_lowercase().contains(&typed);
            items.extend(if begun.is_empty() {
                others.into_iter().filter(holds).collect()
            } else {
                begun
            });
        }
        items
    }

    /// The values that can follow the start of a command.
    pub fn arguments(&self, start: &str) -> Vec<Item> {
        let item = |id: &str, about: &str| Item {
            value: shlex::try_quote(id).map_or_else(|_| id.into(), Into::into),
            label: id.into(),
            about: if about == id { String::new() } else { about.into() },
        };
        let among = |ids: &[String], current: &Option<String>| {
            let about = |id| if Some(id) == current.as_ref() { "current" } else { "" };
            ids.iter().map(|id| item(id, about(id))).collect()
        };
        let plain =
            |value: &serde_json::Value| value.as_str().map_or(value.to_string(), Into::into);
        let Self { state, logins, sessions } = self;
        let words = shlex::split(start).unwrap_or_default();
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["/mode"] => among(&state.modes, &state.mode),
            ["/model"] => among(&state.models, &state.model),
            ["/auth"] => logins.iter().map(|it| item(&it.id, &it.name)).collect(),
            ["/sessions"] => sessions.iter().map(|it| item(it.id.as_str(), &it.title)).collect(),
            ["/config"] => state.config.iter().map(|it| item(&it.id, &plain(&it.value))).collect(),
            ["/config", id] => (state.config.iter().find(|option| option.id == id))
                .map(|it| {
                    among(&it.values.iter().map(plain).collect::<Vec<_>>(), &Some(plain(&it.value)))
                })
                .unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    /// The hint of the agent's command that is being given its input.
    pub fn hint(&self, line: &str) -> Option<&str> {
        self.agents(line.strip_suffix(' ')?)?.hint.as_deref()
    }

    fn command(&self, name: &str) -> Item {
        let ours = LOCAL_COMMANDS.iter().chain(&OWN).find(|it| it.0 == name).map(|it| (it.1, it.2));
        let agents = self.agents(name).filter(|_| !self.is_local(name));
        let agents = agents.map(|it| (it.hint.as_deref().unwrap_or_default(), &*it.description));
        let (hint, about) = agents.or(ours).unwrap_or_default();
        let about = about.lines().next().unwrap_or_default().into();
        Item { value: name.into(), label: format!("{:<18}", format!("{name} {hint}")), about }
    }
}

pub fn help(width: usize) -> Vec<Row> {
    let commands = LOCAL_COMMANDS.iter().chain(&OWN).map(|it| (format!("{} {}", it.0, it.1), it.2));
    let keys = KEYS.iter().map(|&(key, does)| (key.to_owned(), does));
    let row = |(name, does): (String, &str)| {
        fold(Line::from(vec![span(&format!("{name:<18}"), BOLD), span(does, DIM)]), width, 18)
    };
    keys.flat_map(row).chain([Line::default()]).chain(commands.flat_map(row)).collect()
}
