//! What a run in CI adds to playing cases: the pinned corpus, the shard, the baseline, and results that can be merged.

mod baseline_file;
mod output;

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use libtest_mimic::{Arguments, Trial};
use understudy_reports::{Baseline, Folder, Report, Scope};

use self::output::{Output, destination};
use crate::{Case, Error, Suite, corpus_version};

/// `1` stands in for [`Suite::write_baseline`].
const WRITE_BASELINE_VARIABLE: &str = "UNDERSTUDY_WRITE_BASELINE";

pub(crate) struct Gate {
    scope: Scope,
    later_rules: Vec<String>,
    baseline: Option<(PathBuf, Mutex<Baseline>)>,
    is_writing: bool,
    scenarios: Option<String>,
    /// What the rerun command needs to end the same way.
    flags: String,
    output: Output,
    pub folder: Option<Folder>,
    /// The baseline's cases in this filter and shard that no scenario gives any more.
    pub gone: Vec<String>,
    /// The number of cases that libtest is going to run.
    pub total: usize,
}

impl Gate {
    /// Reads the baseline, and keeps the cases of this corpus version and shard.
    pub fn open(
        suite: &Suite,
        arguments: &Arguments,
        mut cases: Vec<Case>,
    ) -> Result<(Self, Vec<Case>), Error> {
        if let Some(cause) = suite.corpus.and_then(corpus_version::check) {
            return Err(Error::Unplayable(cause));
        }
        let is_writing = suite.write_baseline
            || env::var_os(WRITE_BASELINE_VARIABLE).is_some_and(|it| it == "1");
        let baseline = match &suite.baseline {
            Some(path) => read_baseline(suite, path, is_writing)?,
            None if is_writing => {
                return Err(Error::Unplayable(
                    "there is no baseline to write; name its file".into(),
                ));
            }
            None => Baseline::default(),
        };
        let is_selected = |id: &&String| !arguments.is_filtered_out(&Trial::test(*id, || Ok(())));
        let is_in_shard = |id: &String| suite.shard.is_none_or(|shard| shard.holds(id));

        let present: BTreeSet<&String> = cases.iter().map(|case| &case.id).collect();
        let gone = baseline.cases.keys().filter(is_selected).filter(|id| !present.contains(id));
        let mut gone: Vec<String> = gone.cloned().collect();
        // One file out of the baseline's folder is a filter too.
        let is_excerpt = suite.scenarios.as_deref().is_some_and(|path| {
            path.is_file() && baseline.scenarios.as_deref().map(Path::new) != Some(path)
        });
        gone.retain(|_| !is_excerpt);

        let pinned = suite.corpus.or(baseline.corpus);
        let later_rules = pinned.map(corpus_version::later_rules).unwrap_or_default();
        if let Some(version) = pinned {
            cases = corpus_version::pin(cases, version, &later_rules)?;
        }
        let selection =
            cases.iter().map(|case| &case.id).chain(&gone).filter(is_selected).collect();
        cases.retain(|case| is_in_shard(&case.id));
        gone.retain(is_in_shard);
        let total = cases.iter().map(|case| &case.id).chain(&gone).filter(is_selected).count();

        let (folder, output) = destination(suite, arguments)?;
        let corpus = pinned.or(Some(corpus_version::LATEST));
        let gate = Self {
            scope: Scope { corpus, shard: suite.shard, selection: Some(selection) },
            later_rules,
            baseline: suite.baseline.clone().map(|path| (path, Mutex::new(baseline))),
            is_writing,
            scenarios: suite.scenarios.as_ref().map(|path| path.display().to_string()),
            flags: if suite.is_cargo_test { String::new() } else { flags(suite) },
            output,
            folder,
            gone,
            total,
        };
        Ok((gate, cases))
    }

    /// The result of a case that is gone, before it is held against the baseline.
    pub fn gone_case(id: &str) -> understudy_reports::Case {
        let profile = id.rsplit('/').next().unwrap_or_default();
        understudy_reports::Case {
            id: id.to_owned(),
            area: id.split('/').next().unwrap_or_default().into(),
            provider: understudy_scenarios::profile::provider_of(profile).into(),
            about: "The baseline lists this case, and no scenario gives it.".into(),
            ..Default::default()
        }
    }

    /// Holds a result against the baseline.
    pub fn check(&self, mut case: understudy_reports::Case) -> understudy_reports::Case {
        if !case.rerun.is_empty() {
            case.rerun.push_str(&self.flags);
        }
        if let Some((path, baseline)) = &self.baseline {
            let mut baseline = baseline.lock().unwrap_or_else(PoisonError::into_inner);
            if self.is_writing {
                baseline.record(&case, |rule| self.judges(rule));
            }
            let update = format!(
                "edit {}, or run again with --write-baseline (under cargo, {WRITE_BASELINE_VARIABLE}=1)",
                path.display()
            );
            baseline.apply(&mut case, &update, |rule| self.judges(rule));
        }
        case
    }

    /// Writes the reports, and the baseline if that was asked for. A run that is not sound lacks cases, so it writes
    /// neither.
    pub fn close(&self, report: &mut Report, is_sound: bool) -> Result<(), Error> {
        report.scope = self.scope.clone();
        if !is_sound {
            return Ok(());
        }
        self.folder.iter().try_for_each(|folder| self.output.write(folder, report))?;
        // A client that skips a whole run is broken, which is no reason to empty its baseline.
        let has_news = report.cases.len() == 1 || report.cases.iter().any(|case| case.has_run());
        match &self.baseline {
            Some((path, _)) if self.is_writing && has_news => {
                baseline_file::update(path, |baseline| {
                    baseline.corpus = self.scope.corpus;
                    baseline.scenarios = baseline.scenarios.take().or(self.scenarios.clone());
                    for case in &report.cases {
                        baseline.record(case, |rule| self.judges(rule));
                    }
                })
            }
            _ => Ok(()),
        }
    }

    fn judges(&self, rule: &str) -> bool {
        !self.later_rules.iter().any(|later| later == rule)
    }
}

fn read_baseline(suite: &Suite, path: &Path, to_write: bool) -> Result<Baseline, Error> {
    let baseline = baseline_file::read(path, to_write)?;
    // Otherwise each of its cases would be gone, and writing it would drop them all.
    let cause = match (&baseline.scenarios, &suite.scenarios) {
        (Some(theirs), None) => format!("this baseline is for `--scenarios {theirs}`"),
        (None, Some(_)) if !baseline.cases.is_empty() => {
            "this baseline has no `scenarios` key, so it is for the built-in corpus".into()
        }
        (_, Some(folder)) if is_among_scenarios(path, folder) => {
            "a baseline in the folder of scenarios would be taken for one; keep it outside".into()
        }
        _ => return Ok(baseline),
    };
    Err(understudy_scenarios::Error::new(&path.display().to_string(), None, cause).into())
}

fn is_among_scenarios(file: &Path, folder: &Path) -> bool {
    let home = std::path::absolute(file).ok().and_then(|it| it.parent()?.canonicalize().ok());
    let is_hidden = file.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
    !is_hidden
        && file.extension().is_some_and(|it| it == "yaml" || it == "yml")
        && home.zip(folder.canonicalize().ok()).is_some_and(|(home, it)| home.starts_with(it))
}

fn flags(suite: &Suite) -> String {
    let baseline = suite.baseline.iter().map(|path| ("baseline", path.display().to_string()));
    let corpus = suite.corpus.map(|version| ("corpus", version.to_string()));
    let flag = |(name, value): (&str, String)| {
        format!(" --{name} {}", shlex::try_quote(&value).unwrap_or_default())
    };
    baseline.chain(corpus).map(flag).collect()
}
