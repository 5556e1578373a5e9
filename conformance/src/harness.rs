//! The way in for a Rust client: the cases as tests of its own, under `cargo test` or cargo-nextest.

use std::path::PathBuf;
use std::process::{ExitCode, Termination};
use std::time::Duration;

use libtest_mimic::Arguments;
use understudy_reports::printable;

use crate::{Client, Error, Suite, mock};

/// Tells the test program that it has been started as the client.
const BE_THE_CLIENT: &str = "--understudy-client";

/// The `main` of a test with `harness = false`. The test program also plays the agent, so nothing else need be installed.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     acp_understudy::Harness::command(["my-client", "--agent", "{agent}", "{prompt}"])
///         .baseline("tests/baseline.yaml")
///         .run()
/// }
/// ```
///
/// It is started again for each case, so `main` should do nothing before [`run`](Self::run), and above all not print.
#[must_use = "nothing happens until `run`"]
pub struct Harness {
    suite: Suite,
    own_client: Option<OwnClient>,
}

/// Takes the arguments after [`BE_THE_CLIENT`].
type OwnClient = Box<dyn FnOnce(Vec<String>) -> ExitCode>;

/// What a client is to do in one case: start `agent`, open a session in `workspace`, and send `prompt`.
#[derive(Debug, Clone)]
pub struct Turn {
    /// An executable that needs no arguments.
    pub agent: PathBuf,
    pub workspace: PathBuf,
    pub prompt: String,
}

impl Harness {
    /// Tests a command-line client, as `--client` does.
    pub fn command(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self::of(Client::command(words), None)
    }

    /// Tests the client behind a driver, as `--driver` does.
    pub fn driver(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self::of(Client::driver(words), None)
    }

    /// Tests a function that runs one turn and prints the reply. Each case calls it in a process of its own.
    pub fn client_fn<T: Termination>(client: impl FnOnce(Turn) -> T + 'static) -> Self {
        let words = [&this_program(), BE_THE_CLIENT, "{agent}", "{workspace}", "{prompt}"];
        let call = |words: Vec<String>| match <[String; 3]>::try_from(words) {
            Ok([agent, workspace, prompt]) => {
                client(Turn { agent: agent.into(), workspace: workspace.into(), prompt }).report()
            }
            Err(_) => ExitCode::FAILURE,
        };
        Self::of(Client::command(words).called(package()), Some(Box::new(call)))
    }

    /// Tests a function that speaks the driver protocol on stdin and stdout. Each case calls it in a process of its own.
    pub fn driver_fn<T: Termination>(driver: impl FnOnce() -> T + 'static) -> Self {
        let client = Client::driver([&this_program(), BE_THE_CLIENT]).called(package());
        Self::of(client, Some(Box::new(|_| driver().report())))
    }

    fn of(client: Client, own_client: Option<OwnClient>) -> Self {
        let suite = Suite { client, is_cargo_test: true, ..Suite::new(this_program()) };
        Self { suite, own_client }
    }

    /// The file of known failures, named from the package's folder. `UNDERSTUDY_WRITE_BASELINE=1` writes it.
    pub fn baseline(self, file: impl Into<PathBuf>) -> Self {
        self.with(|suite| suite.baseline = Some(file.into()))
    }

    /// The folder for the reports. Without it, `UNDERSTUDY_REPORT` names one.
    pub fn report(self, folder: impl Into<PathBuf>) -> Self {
        self.with(|suite| suite.report = Some(folder.into()))
    }

    /// A YAML file, transcript or folder, in place of the built-in corpus.
    pub fn scenarios(self, path: impl Into<PathBuf>) -> Self {
        self.with(|suite| suite.scenarios = Some(path.into()))
    }

    /// The time limit of each case.
    pub fn timeout(self, limit: Duration) -> Self {
        self.with(|suite| suite.timeout = limit)
    }

    /// Changes any other setting, such as the corpus version or the shard.
    pub fn with(mut self, change: impl FnOnce(&mut Suite)) -> Self {
        change(&mut self.suite);
        self
    }

    /// Runs the cases that libtest's arguments select. The status is 0 if they passed, 1 if not, and 2 if they could not run.
    pub fn run(self) -> ExitCode {
        if let Some(played) = mock::play_if_asked() {
            return played;
        }
        let mut words = std::env::args().skip(1);
        if let Some(client) = self.own_client
            && words.next().is_some_and(|word| word == BE_THE_CLIENT)
        {
            return client(words.collect());
        }
        test(&self.suite, &Arguments::from_args()).unwrap_or_else(|error| {
            eprintln!("error: {}", printable(&error.to_string()));
            2.into()
        })
    }
}

fn test(suite: &Suite, arguments: &Arguments) -> Result<ExitCode, Error> {
    crate::tidy_up_on_signals()
        .map_err(|error| Error::Unplayable(format!("cannot watch for signals: {error}")))?;
    let report = suite.run(arguments)?;
    // Cargo hands its filter to every test program, and cargo-nextest starts one for each case.
    if arguments.filter.is_none() && !report.cases.is_empty() && report.total.ran() == 0 {
        return Err(Error::Unplayable("no case ran".into()));
    }
    Ok(if report.total.failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// If it cannot be found, the first attempt to start it says so.
fn this_program() -> String {
    std::env::current_exe().unwrap_or_default().to_string_lossy().into_owned()
}

/// A test program's own name has a hash in it, so reports from two builds would not merge.
fn package() -> String {
    std::env::var("CARGO_PKG_NAME").unwrap_or("cargo test".into())
}
