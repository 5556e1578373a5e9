//! What a Markdown page holds.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::support::repository;

#[derive(Default)]
pub struct Page {
    pub path: PathBuf,
    /// Each fenced block's language and text.
    pub blocks: Vec<(String, String)>,
    /// Code within a line.
    pub spans: Vec<String>,
    pub links: Vec<String>,
    pub anchors: Vec<String>,
}

impl Page {
    /// The README, and every page under `docs/`.
    pub fn all() -> impl Iterator<Item = Self> {
        let files = walkdir::WalkDir::new(repository().join("docs")).into_iter();
        let paths = files.map(|file| file.unwrap().into_path());
        let paths = paths.filter(|path| path.extension().is_some_and(|it| it == "md"));
        paths.chain([repository().join("README.md")]).map(|path| Self::read(&path))
    }

    pub fn read(path: &Path) -> Self {
        let markdown = fs::read_to_string(path).unwrap();
        let mut page = Self { path: path.into(), ..Self::default() };
        // Since the last heading or block began.
        let (mut text, mut language) = (String::new(), String::new());
        for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    (text, language) = (String::new(), info.to_string());
                }
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.to_string());
                }
                Event::Text(more) => text += &more,
                Event::Code(span) => {
                    text += &span;
                    page.spans.push(span.to_string());
                }
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&text)),
                Event::End(TagEnd::CodeBlock) => page.blocks.push((language.clone(), text.clone())),
                _ => {}
            }
        }
        page
    }

    pub fn blocks_of(&self, language: &str) -> impl Iterator<Item = &str> {
        self.blocks.iter().filter(move |(it, _)| it == language).map(|(_, text)| text.as_str())
    }
}

/// As GitHub makes it.
fn anchor(heading: &str) -> String {
    let is_kept = |it: &char| it.is_alphanumeric() || ['-', '_'].contains(it);
    heading.to_lowercase().replace(' ', "-").chars().filter(is_kept).collect()
}
