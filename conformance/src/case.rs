//! Cases: each scenario in each of its providers' manners.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use understudy_scenarios::step::{Action, Step};
use understudy_scenarios::{Error, Scenario, corpus};

use crate::rules;

#[derive(Debug, Clone)]
pub struct Case {
    /// `AREA/NAME/PROVIDER`.
    pub id: String,
    pub area: String,
    /// The name of the provider's profile.
    pub profile: String,
    pub scenario: Arc<Scenario>,
    /// What `understudy agent` takes to find the scenario. Empty for one that is in no file.
    pub(crate) source: PathBuf,
}

impl Case {
    /// The built-in corpus, or only the scenario behind the case with this exact id.
    pub fn built_in(only: Option<&str>) -> Result<Vec<Self>, Error> {
        let wanted = only.map(|id| id.rsplit_once('/').unwrap_or_default().0);
        let ids: Vec<_> =
            corpus::ids().filter(|id| wanted.is_none_or(|wanted| wanted == *id)).collect();
        let load = |id: &str| Some(corpus::get(id)?.and_then(|it| Self::of(it, id, id.into())));
        Ok(ids.into_par_iter().filter_map(load).collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// The cases of a YAML file, a transcript, or a folder of them.
    pub fn at(root: &Path) -> Result<Vec<Self>, Error> {
        let failed =
            |path: &Path, cause: String| Error::new(&path.display().to_string(), None, cause);
        let is_visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let mut cases = Vec::new();
        for entry in walkdir::WalkDir::new(root)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_visible)
        {
            let entry = entry.map_err(|error| {
                let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                failed(error.path().unwrap_or(root), format!("cannot read it: {cause}"))
            })?;
            let (path, extension) = (entry.path(), entry.path().extension().unwrap_or_default());
            let is_scenario = ["yaml", "yml", "jsonl", "ndjson"]
                .iter()
                .any(|known| extension.eq_ignore_ascii_case(known));
            if entry.file_type().is_dir() || entry.depth() > 0 && !is_scenario {
                continue;
            }
            let name = if entry.depth() == 0 {
                Path::new(entry.file_name())
            } else {
                path.strip_prefix(root).unwrap_or(path)
            };
            let source =
                std::path::absolute(path).map_err(|error| failed(path, error.to_string()))?;
            cases.extend(Self::of(
                Scenario::from_file(path)?,
                &understudy_platform::path::spell(&name.with_extension("")),
                source,
            )?);
        }
        cases.sort_by(|a, b| a.id.cmp(&b.id));
        match cases.array_windows().find(|[a, b]| a.id == b.id) {
            Some([a, b]) => Err(Error::new(
                &b.scenario.file,
                None,
                format!("{} has the id `{}` too", a.scenario.file, a.id),
            )),
            _ if cases.is_empty() => {
                Err(failed(root, "no .yaml or .jsonl file is in this folder".into()))
            }
            _ => Ok(cases),
        }
    }

    /// Whether it repeats much or waits, so that it would hold up the end of a run if it began late.
    pub(crate) fn is_long(&self) -> bool {
        let is_long = |step: &Step| {
            matches!(
                step.action,
                Action::Repeat { times: 1000.., .. } | Action::Pause { .. } | Action::Hang
            )
        };
        Step::walk(&self.scenario.steps, &mut |step| if is_long(step) { Err(()) } else { Ok(()) })
            .is_err()
    }

    /// The cases of one scenario, whose `name` is its path from the root of its corpus.
    pub fn of(scenario: Scenario, name: &str, source: PathBuf) -> Result<Vec<Self>, Error> {
        rules::check_citations(&scenario)?;
        let family = scenario
            .rules
            .first()
            .and_then(|id| id.split_once('-'))
            .map(|(family, _)| family.to_lowercase());
        let folder = name.split_once('/').map(|(folder, _)| folder.to_owned());
        let area = scenario.area.clone().or(folder).or(family).unwrap_or("core".into());
        let scenario = Arc::new(scenario);
        let case = |profile: &String| {
            let (folders, file) = name.rsplit_once('/').unwrap_or(("", name));
            let folders =
                folders.split('/').filter(|folder| ![&*area, profile, ""].contains(folder));
            let id = [&*area]
                .into_iter()
                .chain(folders)
                .chain([file, profile])
                .collect::<Vec<_>>()
                .join("/");
            let id = id.replace(char::is_control, "_");
            Self {
                id,
                area: area.clone(),
                profile: profile.clone(),
                scenario: scenario.clone(),
                source: source.clone(),
            }
        };
        Ok(scenario.providers.iter().map(case).collect())
    }
}
