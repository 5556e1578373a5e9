//! `index.html`: one page, with its script, style and data inside it.

mod wire;

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use sha2::{Digest, Sha256};

use self::wire::{Row, Texts};
use crate::{Case, Level, Report, Tally};

const STYLE: &str = include_str!("../../page/style.css");
/// Each module comes after those that it imports.
const MODULES: [&str; 7] = [
    include_str!("../../page/dom.js"),
    include_str!("../../page/data.js"),
    include_str!("../../page/diff.js"),
    include_str!("../../page/wire.js"),
    include_str!("../../page/case.js"),
    include_str!("../../page/overview.js"),
    include_str!("../../page/main.js"),
];

/// What `page/data.js` reads.
#[derive(Serialize)]
struct Data<'a> {
    meanings: BTreeMap<Level, &'static str>,
    runs: Vec<Run<'a>>,
}

#[derive(Serialize)]
struct Run<'a> {
    client: &'a str,
    understudy: &'a str,
    passed: bool,
    total: Tally,
    levels: &'a BTreeMap<Level, Tally>,
    /// The parts of the path from the page to the run's folder.
    folder: Vec<String>,
    cases: &'a [Case],
}

/// Kept apart from `Data`, since the page needs it only once a case is opened.
#[derive(Serialize)]
struct Wires {
    /// By run, then by case. `None` if the transcript cannot be read.
    rows: Vec<Vec<Option<Vec<Row>>>>,
    texts: Vec<String>,
}

/// The page for these reports, each with the folder that holds its transcripts, to be saved in `home`.
pub(crate) fn page(home: &Path, reports: &[(&Report, &Path)]) -> serde_json::Result<String> {
    let mut texts = Texts::default();
    let (mut runs, mut rows) = (Vec::new(), Vec::new());
    for (report, folder) in reports {
        let excerpt = |case| {
            let transcript = std::fs::read(transcript_of(case, folder)?).ok()?;
            Some(wire::excerpt(&transcript, case, &mut texts))
        };
        rows.push(report.cases.iter().map(excerpt).collect());
        runs.push(Run {
            client: &report.client,
            understudy: &report.understudy,
            passed: report.has_passed(),
            total: report.total,
            levels: &report.levels,
            folder: way(home, folder).unwrap_or_default(),
            cases: &report.cases,
        });
    }
    let meanings = Level::ALL.into_iter().map(|level| (level, level.meaning())).collect();
    let data = embedded(&Data { meanings, runs })?;
    let wires = embedded(&Wires { rows, texts: texts.into_list() })?;

    // A browser hashes the text with its line ends as LF, whatever the checkout has.
    let style = joined(STYLE.lines());
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let script = joined(lines.filter(|line| !line.starts_with("import ")));
    let (style_hash, script_hash) = (hash(&style), hash(&script));
    Ok(format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src '{script_hash}'; style-src '{style_hash}'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Understudy</title>
<style>{style}</style>
<body>
<noscript>This page needs JavaScript. The same results are in summary.md and report.json.</noscript>
<script type="application/json" id="data">{data}</script>
<script type="application/json" id="wires">{wires}</script>
<script type="module">{script}</script>
</html>
"#
    ))
}

/// A report may come from a stranger, and must not get any other file copied into the page.
fn transcript_of(case: &Case, folder: &Path) -> Option<PathBuf> {
    let name = Path::new(case.transcript.as_deref()?.strip_prefix("transcripts/")?);
    let mut parts = name.components();
    let is_flat = matches!((parts.next(), parts.next()), (Some(Component::Normal(_)), None));
    let transcripts = folder.join("transcripts");
    let path = transcripts.join(name);
    (is_flat && !transcripts.is_symlink() && path.symlink_metadata().ok()?.is_file())
        .then_some(path)
}

fn way(from: &Path, to: &Path) -> Option<Vec<String>> {
    let path = pathdiff::diff_paths(to.canonicalize().ok()?, from.canonicalize().ok()?)?;
    Some(path.iter().map(|part| part.to_string_lossy().into_owned()).collect())
}

/// JSON that cannot end its element, or open a comment in it.
fn embedded(value: &impl Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string(value)?.replace('<', "\\u003c"))
}

fn joined<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn hash(text: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_among_the_transcripts_is_copied_into_the_page() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        std::fs::create_dir(folder.join("transcripts")).unwrap();
        std::fs::write(folder.join("private"), "{}\ncanary\n").unwrap();
        std::fs::write(folder.join("transcripts/a.jsonl"), "{}\n</script>shown\n").unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink("../private", folder.join("transcripts/link")).unwrap();
        let absolute = format!("transcripts/{}", folder.join("private").display());
        let paths =
            ["transcripts/a.jsonl", "private", "transcripts/../private", "transcripts/link"];
        let case = |path: &str| Case { transcript: Some(path.into()), ..Case::default() };
        let report = Report::new("c", paths.into_iter().chain([&*absolute]).map(case).collect());

        let page = page(folder, &[(&report, folder)]).unwrap();
        assert!(page.contains(r"\u003c/script>shown"));
        assert!(!page.contains("canary"));
    }
}
