//! One `[acp.ALIAS]` table, and the settings that it stands for.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::Fault;
use super::mcp::Server;
use super::values::{Words, expand_home};
use crate::{Policy, ProviderId, Settings};

/// Each provider's name and launch command.
const LAUNCH: [(&str, ProviderId, &[&str]); 6] = [
    ("cursor", ProviderId::Cursor, &["cursor-agent", "acp"]),
    ("gemini", ProviderId::Gemini, &["gemini", "--acp"]),
    ("vibe", ProviderId::Vibe, &["vibe-acp"]),
    ("qwen", ProviderId::Qwen, &["qwen", "--acp"]),
    ("antigravity", ProviderId::Antigravity, &["agy", "acp"]),
    ("antigravity:print", ProviderId::AntigravityPrint, &["agy"]),
];

/// What an agent keeps under `keep_env`: the basics, and what a sign-in in a browser needs (ALIAS-5).
const ALWAYS_KEPT: &str = "HOME PATH USER LOGNAME SHELL TERM TMPDIR LANG LC_ALL LC_CTYPE BROWSER \
    DISPLAY WAYLAND_DISPLAY XAUTHORITY XDG_RUNTIME_DIR XDG_CURRENT_DESKTOP DBUS_SESSION_BUS_ADDRESS";

/// The same for Windows, where few programs start without `SYSTEMROOT`.
const ALWAYS_KEPT_ON_WINDOWS: &str = "PATH PATHEXT SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC TEMP TMP USERNAME \
    USERPROFILE HOMEDRIVE HOMEPATH APPDATA LOCALAPPDATA PROGRAMDATA PROGRAMFILES";

pub fn providers<'a>() -> impl Iterator<Item = &'a str> {
    LAUNCH.into_iter().map(|(name, ..)| name)
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table such as [acp.work]")]
pub struct Alias {
    provider: Option<ProviderId>,
    path: Option<Spanned<String>>,
    additional_directories: Vec<Spanned<String>>,
    forbidden: Vec<String>,
    mcp_servers: Vec<Spanned<Server>>,
    model: Option<String>,
    policy: Option<Policy>,
    read_only: bool,
    instructions: Option<String>,
    auth_method: Option<String>,
    question_tag: Option<String>,
    command: Option<Words>,
    args: Vec<String>,
    env: BTreeMap<String, String>,
    keep_env: Option<Vec<String>>,
}

impl Alias {
    pub fn settings(&self, name: &str, span: Range<usize>, here: &Path) -> Result<Settings, Fault> {
        // `[acp.gemini]` adjusts the built-in alias of that name.
        let launch = LAUNCH.iter().find(|it| self.provider.map_or(it.0 == name, |id| it.1 == id));
        let mut agent = match (&self.command, launch) {
            (Some(Words(words)), _) => words.clone(),
            (None, Some((.., words))) => words.iter().map(|&word| word.into()).collect(),
            (None, None) => {
                let providers = providers().collect::<Vec<_>>().join(", ");
                let cause = format!("`{name}` needs a `command`, or a `provider`: {providers}");
                return Err((span, cause));
            }
        };
        agent.extend(self.args.iter().cloned());
        let cwd = self.path.as_ref().map_or(Ok(text(here)), |path| folder(path, here))?;
        let base = Path::new(&cwd);
        let server = |server: &Spanned<Server>| {
            server.get_ref().to_acp(base).map_err(|cause| (server.span(), cause))
        };
        let settings = Settings {
            provider: self.provider.or(launch.map(|it| it.1)),
            additional_directories: (self.additional_directories.iter())
                .map(|path| folder(path, base))
                .collect::<Result<_, _>>()?,
            forbidden: self.forbidden.iter().map(|it| text(&base.join(expand_home(it)))).collect(),
            mcp_servers: self.mcp_servers.iter().map(server).collect::<Result<_, _>>()?,
            model: self.model.clone(),
            policy: self.policy,
            read_only: self.read_only,
            instructions: self.instructions.clone(),
            auth_method: self.auth_method.clone(),
            question_tag: self.question_tag.clone(),
            env: self.env.clone(),
            env_remove: self.withheld(),
            ..Settings::new(agent, &cwd)
        };
        settings.validate().map_err(|error| (span, error.to_string()))?;
        Ok(settings)
    }

    /// The variables of ours that `keep_env` keeps from the agent.
    fn withheld(&self) -> Vec<String> {
        let Some(kept) = &self.keep_env else { return Vec::new() };
        let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        let basics = if cfg!(windows) { ALWAYS_KEPT_ON_WINDOWS } else { ALWAYS_KEPT };
        let kept: Vec<&str> = kept.iter().map(String::as_str).chain(basics.split(' ')).collect();
        let is_same = |a: &str, b: &str| a == b || cfg!(windows) && a.eq_ignore_ascii_case(b);
        names.filter(|name| !kept.iter().any(|kept| is_same(kept, name))).collect()
    }
}

fn folder(written: &Spanned<String>, base: &Path) -> Result<String, Fault> {
    let path = base.join(expand_home(written.get_ref()));
    let fault = |cause| (written.span(), format!("cannot use `{}`: {cause}", path.display()));
    match understudy_platform::path::canonicalize(&path) {
        Ok(path) if path.is_dir() => Ok(text(&path)),
        Ok(_) => Err(fault("it is not a folder".into())),
        Err(error) => Err(fault(error.to_string())),
    }
}

fn text(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}
