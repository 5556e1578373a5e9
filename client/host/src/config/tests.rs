use serde_json::json;

use super::*;
use crate::ProviderId;

fn settings(text: &str, name: &str, here: &Path) -> Result<Settings, String> {
    let config = Config::parse("c.toml".into(), text);
    config.and_then(|config| config.settings(name, here)).map_err(|error| error.to_string())
}

#[test]
fn each_provider_is_an_alias_with_no_file() {
    let launches = [
        ("cursor", "cursor-agent acp"),
        ("gemini", "gemini --acp"),
        ("vibe", "vibe-acp"),
        ("qwen", "qwen --acp"),
        ("antigravity", "agy acp"),
    ];
    for (name, command) in launches {
        let found = settings("", name, "/p".as_ref()).unwrap();
        assert_eq!((found.agent.join(" "), found.cwd), (command.into(), "/p".into()));
        assert_eq!(json!(found.provider), name);
    }
}

#[test]
fn an_alias_gives_folders_servers_and_a_launch_whatever_the_line_ends() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path().canonicalize().unwrap();
    ["app", "lib"].iter().for_each(|name| std::fs::create_dir(here.join(name)).unwrap());
    let text = "[acp.work]
        provider = 'qwen'
        path = 'app'
        additional_directories = ['../lib']
        forbidden = ['vault']
        model = 'large'
        command = \"npx 'qwen code'\"
        args = ['--acp']
        env = { KEY = 'k' }
        mcp_servers = [
          { name = 'a', command = 'sh', env = { A = '1' } },
          { name = 'b', url = 'https://b.test', headers = [{ name = 'H', value = 'v' }] },
        ]";
    let path = |name| here.join(name).to_str().unwrap().to_owned();
    let sh = which::which("sh").unwrap();
    let expected = Settings {
        provider: Some(ProviderId::Qwen),
        additional_directories: vec![path("lib")],
        forbidden: vec![path("app/vault")],
        model: Some("large".into()),
        env: [("KEY".into(), "k".into())].into(),
        mcp_servers: vec![
            json!({"name": "a", "command": sh, "args": [], "env": [{"name": "A", "value": "1"}]}),
            json!({"type": "http", "name": "b", "url": "https://b.test", "headers": [{"name": "H", "value": "v"}]}),
        ],
        ..Settings::new(["npx", "qwen code", "--acp"], path("app"))
    };
    for text in [text.into(), format!("\u{feff}\r\n{}", text.replace('\n', "\r\n"))] {
        assert_eq!(settings(&text, "work", &here), Ok(expected.clone()));
    }
}

#[test]
fn a_fault_has_its_line_its_cause_and_a_suggestion() {
    let faults = [
        ("[acp.word]", "c.toml: unknown alias `work`; did you mean `word`?"),
        (
            "[acp.work]\nprovider = 'gemni'",
            "c.toml:2: unknown value `gemni`; did you mean `gemini`?",
        ),
        ("[acp.work]\n\nmodle = 'm'", "c.toml:3: unknown key `modle`; did you mean `model`?"),
        ("[acp.work]\nmodel = 4", "c.toml:2: invalid type: integer `4`, expected a string"),
        ("[acp.work]\ncommand = 4", "c.toml:2: expected a command"),
        ("[acp.work]\ncommand = []", "c.toml:2: the command is empty"),
        ("\n[acp.work]\nmodel = 'm'", "c.toml:2: `work` needs a `command`, or a `provider`"),
        ("[acp.work]\ncommand = 'a'\npath = 'gone'", "c.toml:3: cannot use `/gone`: No such file"),
        (
            "[acp.work]\ncommand = 'a'\n[[acp.work.mcp_servers]]\nname = 'm'",
            "c.toml:3: the MCP server `m` needs",
        ),
        ("\n[acp.work\n", "c.toml:2: "),
    ];
    for (text, expected) in faults {
        let found = settings(text, "work", "/".as_ref()).unwrap_err();
        assert!(found.starts_with(expected), "{text}\ngave {found}");
    }
}
