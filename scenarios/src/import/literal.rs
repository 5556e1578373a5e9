//! Writes logged values as templates that give them back, with the workspace and the terminals as variables.

use std::borrow::Cow;
use std::collections::HashMap;

use memchr::memmem::Finder;
use serde_json::Value;

use crate::yaml::Node;
use crate::{files, template};

pub struct Literal {
    workspace: Option<Finder<'static>>,
    /// The workspace, if its path has backslashes.
    windows_folder: Option<String>,
    /// The expression for each logged terminal's id.
    pub terminals: HashMap<String, String>,
}

impl Literal {
    pub fn new(cwd: &str) -> Self {
        let cwd = cwd.trim_end_matches(['/', '\\']);
        // Some clients send `.`, and a root would be found in every path.
        let workspace = (cwd.len() > 2 || cwd.starts_with('/')).then(|| Finder::new(cwd));
        Self {
            workspace: workspace.map(Finder::into_owned),
            windows_folder: cwd.contains('\\').then(|| cwd.to_owned()),
            terminals: HashMap::new(),
        }
    }

    pub fn value<'a>(&self, value: &'a Value) -> Node<'a> {
        self.node(value.into())
    }

    pub fn node<'a>(&self, mut node: Node<'a>) -> Node<'a> {
        self.rewrite(&mut node);
        node
    }

    fn rewrite(&self, node: &mut Node) {
        match node {
            Node::Text(text) => {
                if let Some(template) = self.template(text) {
                    *text = template.into();
                }
            }
            Node::List(items) => items.iter_mut().for_each(|item| self.rewrite(item)),
            Node::Map(entries) => {
                for (key, value) in entries {
                    if template::is_each(key) {
                        key.to_mut().insert(0, '$');
                    }
                    let id = value.as_str().filter(|_| key == "terminalId");
                    match id.and_then(|id| self.terminals.get(id)) {
                        Some(terminal) => *value = terminal.clone().into(),
                        None => self.rewrite(value),
                    }
                }
            }
            _ => {}
        }
    }

    /// A Windows path in the workspace, with slashes after the workspace's own part, which is spelt as in `cwd`.
    pub fn with_slashes<'a>(&self, path: &'a str) -> Cow<'a, str> {
        let inside = |folder: &String| {
            let (start, rest) = path.split_at_checked(folder.len())?;
            let is_same = |(given, own)| given == own || (given, own) == (b'/', b'\\');
            let is_inside = start.bytes().zip(folder.bytes()).all(is_same) && !rest.contains('\n');
            let rest = is_inside.then_some(rest)?;
            Some(format!("{folder}{}", rest.replace('\\', "/")))
        };
        self.windows_folder.as_ref().and_then(inside).map_or(path.into(), Cow::Owned)
    }

    /// `None` if the text stands for itself.
    fn template(&self, text: &str) -> Option<String> {
        let text = self.with_slashes(text);
        let (mut template, mut copied) = (String::new(), 0);
        for place in self.workspace.iter().flat_map(|cwd| files::mentions(cwd, text.as_bytes())) {
            template.reserve(text.len() - copied);
            join(&mut template, &escaped(&text[copied..place.start]));
            join(&mut template, "${workspace}");
            copied = place.end;
        }
        match escaped(&text[copied..]) {
            Cow::Borrowed(_) if copied == 0 => None,
            rest => Some(template + &rest),
        }
    }
}

fn escaped(text: &str) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    let has_opening = memchr::memchr_iter(b'$', bytes).any(|at| bytes.get(at + 1) == Some(&b'{'));
    if has_opening { text.replace("${", "$${").into() } else { text.into() }
}

/// Appends one template to another. Dollars at the end of the first would change what the start of the second means.
pub fn join(template: &mut String, more: &str) {
    if template.ends_with('$') && more.starts_with(['$', '{']) {
        let dollars = template.split_off(template.trim_end_matches('$').len());
        template.extend(["${'", &dollars, "'}"]);
    }
    template.push_str(more);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::json;

    use super::*;

    fn played(cwd: &str, logged: &Value) -> Value {
        let mut writer = crate::yaml::write::Writer::default();
        writer.top_entry("it", &Literal::new(cwd).value(logged));
        let written: Value = crate::from_yaml("test", &writer.text).unwrap();
        let scope = json!({"workspace": "/new"});
        template::render(&written["it"], scope.as_object().unwrap()).unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

        #[test]
        fn only_the_workspace_changes(text in r"(\$|\{|\}|'|/old |\$\{n\}){0,8}", key in r"\${0,3}each") {
            let moved = text.replace("/old", "/new");
            prop_assert_eq!(played("/old", &json!({&key: text})), json!({&key: moved}));
        }
    }

    #[test]
    fn a_windows_path_gets_slashes() {
        assert_eq!(
            played(r"C:\app\", &json!([r"C:\app\src\a.rs", "C:/app/b.rs", "C:/apple", r"a\b"])),
            json!(["/new/src/a.rs", "/new/b.rs", "C:/apple", r"a\b"])
        );
    }
}
