//! Where a process's results go: into the reports, or beside those of cargo-nextest's other processes.

use std::env;
use std::path::PathBuf;

use libtest_mimic::Arguments;
use understudy_reports::{Folder, Report};

use crate::{Error, Suite};

/// Stands in for [`Suite::report`]. cargo-nextest passes no flags of ours.
const REPORT_VARIABLE: &str = "UNDERSTUDY_REPORT";

pub enum Output {
    Reports,
    /// One of many processes, each with one case.
    OneCase,
    /// The listing that comes before those processes.
    Plan,
}

impl Output {
    pub fn write(&self, folder: &Folder, report: &Report) -> Result<(), understudy_reports::Error> {
        match self {
            // A mistyped filter must not cost an earlier report. A merge needs even an empty shard's.
            Self::Reports if report.cases.is_empty() && report.scope.shard.is_none() => Ok(()),
            Self::Reports => folder.write(report),
            Self::OneCase => folder.write_case(report),
            Self::Plan => folder.write_plan(report),
        }
    }
}

pub fn destination(
    suite: &Suite,
    arguments: &Arguments,
) -> Result<(Option<Folder>, Output), Error> {
    let variable = env::var_os(REPORT_VARIABLE).filter(|it| !it.is_empty()).map(PathBuf::from);
    let is_from_variable = suite.report.is_none();
    // Compared with the filter, because a test under nextest may start a whole run of its own.
    let is_nextest_case = env::var("NEXTEST_TEST_NAME").ok() == arguments.filter;
    let output = if arguments.list {
        let is_nextest = is_from_variable || env::var_os("NEXTEST").is_some();
        if arguments.ignored || !is_nextest {
            return Ok((None, Output::Plan));
        }
        Output::Plan
    } else if arguments.exact && arguments.filter.is_some() && (is_from_variable || is_nextest_case)
    {
        Output::OneCase
    } else {
        Output::Reports
    };
    let folder = suite.report.clone().or(variable);
    Ok((folder.as_deref().map(Folder::create).transpose()?, output))
}
