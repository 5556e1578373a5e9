//! Who plays the agent in a run: the mock or a real agent, and in whose manner.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use understudy_scenarios::{Error, Profile, Scenario, profile};

use crate::Case;

/// By default the mock plays each scenario as each of its providers.
#[derive(Debug, Clone, Default)]
pub struct Cast {
    /// The one profile to play, and how the user named it.
    profile: Option<(Arc<Profile>, String)>,
    #[cfg(feature = "cli")]
    pub(crate) real: Option<crate::real::Command>,
}

impl Cast {
    /// The mock as this provider, or in the manner of this profile file.
    pub fn of(provider: &str) -> Result<Self, Error> {
        let profile = Some((Arc::new(Profile::find(provider)?), provider.to_owned()));
        Ok(Self {
            profile,
            #[cfg(feature = "cli")]
            real: None,
        })
    }

    pub(crate) fn profile(&self) -> Option<&Profile> {
        self.profile.as_ref().map(|(profile, _)| &**profile)
    }

    /// What [`Profile::find`] takes, in any folder, to give a case's profile.
    pub(crate) fn source(&self, case: &Case) -> String {
        let file = self.profile().and_then(|profile| profile.file.as_ref());
        file.map_or(case.profile.clone(), |file| file.to_string_lossy().into_owned())
    }

    /// With one profile, one case for each scenario that suits it. A user's own scenarios all do.
    pub(crate) fn select(&self, mut cases: Vec<Case>, are_built_in: bool) -> Vec<Case> {
        let Some(profile) = self.profile() else { return cases };
        let mut seen = BTreeSet::<PathBuf>::new();
        cases.retain(|case| {
            (!are_built_in || suits(&case.scenario, profile)) && seen.insert(case.source.clone())
        });
        for case in &mut cases {
            case.id =
                format!("{}/{}", case.id.rsplit_once('/').unwrap_or_default().0, profile.name);
            case.profile.clone_from(&profile.name);
        }
        cases
    }

    /// Why the agent cannot play this case.
    #[cfg_attr(not(feature = "cli"), allow(unused_variables))]
    pub(crate) fn misfit(&self, case: &Case, allow_commands: bool) -> Option<String> {
        #[cfg(feature = "cli")]
        if let (Some(_), Some(profile)) = (&self.real, self.profile()) {
            return understudy_mock_agent::model::misfit(&case.scenario, profile, allow_commands);
        }
        None
    }

    /// What a result rests on, if that is more than the scenario's own evidence.
    pub(crate) fn evidence(&self) -> Option<String> {
        #[cfg(feature = "cli")]
        if let Some(real) = &self.real {
            return Some(format!("the real agent `{}`, on the stub model", real.given));
        }
        None
    }

    /// The flags that select this cast again.
    pub(crate) fn arguments(&self) -> Vec<String> {
        let flags = self.profile.iter().map(|(_, given)| ["--as".to_owned(), given.clone()]);
        #[cfg(feature = "cli")]
        let flags = flags.chain(self.real.iter().map(|real| ["--real".into(), real.given.clone()]));
        flags.flatten().collect()
    }
}

/// A new provider gets the scenarios that lean on no one's quirks: those that the plain agent and several others play.
fn suits(scenario: &Scenario, profile: &Profile) -> bool {
    let lists = |name: &str| scenario.providers.iter().any(|provider| provider == name);
    match profile.built_in_name() {
        Some(name) => lists(name),
        None => {
            let providers = profile::providers().filter(|provider| lists(provider)).count();
            providers >= if lists(profile::GENERIC) { 4 } else { 5 }
        }
    }
}
