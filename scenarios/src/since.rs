//! The corpus version that brought in a scenario's cases.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "`since` is a corpus version, or a map from providers to versions")]
pub enum Since {
    All(u32),
    /// A provider that is not named has had its case since the first version.
    ByProvider(BTreeMap<String, u32>),
}

impl Since {
    pub fn of(&self, profile: &str) -> u32 {
        match self {
            Self::All(version) => *version,
            Self::ByProvider(versions) => versions.get(profile).copied().unwrap_or(1),
        }
    }
}

impl Default for Since {
    fn default() -> Self {
        Self::All(1)
    }
}
