//! The built-in scenarios. Each is parsed only when it is asked for.

use include_dir::{Dir, include_dir};

use crate::{Error, Origin, Scenario};

static CORPUS: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus");

/// Every scenario's id, `AREA/NAME`, in order.
pub fn ids() -> impl Iterator<Item = &'static str> {
    CORPUS
        .dirs()
        .flat_map(Dir::files)
        .filter_map(|file| file.path().to_str()?.strip_suffix(".yaml"))
}

pub fn get(id: &str) -> Option<Result<Scenario, Error>> {
    let (area, _) = id.split_once('/')?;
    let area = CORPUS.dirs().find(|folder| folder.path().as_os_str() == area)?;
    let path = format!("{id}.yaml");
    let text =
        area.files().find(|file| file.path().as_os_str() == path.as_str())?.contents_utf8()?;
    let scenario = Scenario::from_yaml(&format!("scenarios/corpus/{path}"), text);
    Some(scenario.map(|scenario| Scenario { origin: Origin::BuiltIn, ..scenario }))
}
