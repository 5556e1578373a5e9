//! The files that a scenario puts on disk.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use memchr::memmem::Finder;
use schemars::JsonSchema;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::scalar::{Short, text_with};

/// The folder beside the workspace that takes the place of the rest of the machine.
pub const ELSEWHERE: &str = "elsewhere";

/// Paths, relative to the workspace, and what is there. `null` removes a file.
pub type Files = BTreeMap<ScratchPath, Option<File>>;

/// A path relative to the workspace that stays in the scratch folder: it may climb one level, no more.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, JsonSchema)]
pub struct ScratchPath(String);

impl ScratchPath {
    pub fn new(path: &str) -> Result<Self, String> {
        let normal = normalize(Path::new(path));
        let climbs = normal.components().filter(|part| *part == Component::ParentDir).count();
        let has_drive = matches!(normal.components().next(), Some(Component::Prefix(_)));
        if normal.has_root() || has_drive || climbs > 1 || path.contains(['\0', '\\']) {
            return Err(format!(
                "`{path}` leaves the scratch folder; write it relative to the workspace, or as ../NAME"
            ));
        }
        Ok(Self(path.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl<'de> Deserialize<'de> for ScratchPath {
    fn deserialize<D: Deserializer<'de>>(node: D) -> Result<Self, D::Error> {
        text_with(node, Self::new)
    }
}

#[derive(Debug, Clone, JsonSchema)]
#[schemars(untagged, deny_unknown_fields)]
pub enum File {
    Text(String),
    /// A symbolic link. Its target is relative to the workspace, like every path here.
    Link {
        link: ScratchPath,
    },
    Bytes {
        bytes: Vec<u8>,
    },
    Folder {
        folder: bool,
    },
}

impl<'de> Deserialize<'de> for File {
    fn deserialize<D: Deserializer<'de>>(node: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Special {
            link: Option<ScratchPath>,
            bytes: Option<Vec<u8>>,
            folder: Option<bool>,
        }
        match Short::<Special>::deserialize(node)? {
            Short::Scalar(Value::String(text)) => Ok(Self::Text(text)),
            Short::Scalar(other) => Ok(Self::Text(other.to_string())),
            Short::Full(special) => match (special.link, special.bytes, special.folder) {
                (Some(link), None, None) => Ok(Self::Link { link }),
                (None, Some(bytes), None) => Ok(Self::Bytes { bytes }),
                (None, None, Some(folder @ true)) => Ok(Self::Folder { folder }),
                _ => Err(D::Error::custom(
                    "a file is text, or one of `link`, `bytes` and `folder: true`",
                )),
            },
        }
    }
}

/// Whether a file or folder of this name tells git, an editor, a client or Understudy itself what to run.
/// With `HEAD`, git takes any folder for a repository.
pub fn names_commands(name: &std::ffi::OsStr) -> bool {
    const NAMES: [&str; 17] = [
        ".git",
        "HEAD",
        ".hg",
        ".acpxrc.json",
        ".mcp.json",
        ".envrc",
        ".npmrc",
        ".cargo",
        ".vscode",
        ".zed",
        ".idea",
        ".nvim.lua",
        ".nvimrc",
        ".exrc",
        ".lazy.lua",
        ".dir-locals.el",
        ".dir-locals-2.el",
    ];
    NAMES.iter().any(|known| name.eq_ignore_ascii_case(known))
        || name.to_ascii_lowercase().as_encoded_bytes().starts_with(b".understudy-")
}

/// Where a folder stands in a text as a whole path, or as the start of one: `/w` is not in `/home/w` or `/w2`.
pub fn mentions<'a>(folder: &'a Finder, text: &'a [u8]) -> impl Iterator<Item = Range<usize>> {
    let continues =
        |byte: &u8| byte.is_ascii_alphanumeric() || b"_-.".contains(byte) || !byte.is_ascii();
    let places = folder.find_iter(text).map(|start| start..start + folder.needle().len());
    places.filter(move |place| {
        let (before, after) = (&text[..place.start], &text[place.end..]);
        let follows_escape = matches!(before, [.., b'\\', b'n' | b't' | b'r']);
        (follows_escape || !before.last().is_some_and(continues))
            && !after.strip_prefix(b".").unwrap_or(after).first().is_some_and(continues)
    })
}

/// Removes `.` and `..` without asking the disk. A relative path keeps its leading `..`s.
pub fn normalize(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for part in path.components() {
        match (part, normal.components().next_back()) {
            (Component::CurDir, _) | (Component::ParentDir, Some(Component::RootDir)) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => drop(normal.pop()),
            _ => normal.push(part),
        }
    }
    normal
}
