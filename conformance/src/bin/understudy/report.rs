//! `understudy report`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use understudy_reports::{
    Comparison, Folder, MergeError, Outcome, Part, Report, check_complete, merge, printable,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  understudy report shard-* --out merged
  understudy report new --compare old
  understudy report acpx yopo --clients --out both")]
pub struct Arguments {
    /// Report folders or report.json files: the shards or partitions of a run
    #[arg(required = true, value_name = "RUN")]
    runs: Vec<PathBuf>,
    /// Write the merged reports and the transcripts here
    #[arg(short, long, alias = "report", value_name = "DIR")]
    out: Option<PathBuf>,
    /// List what changed since this earlier run, and fail only on a regression; repeat it for shards
    #[arg(long, value_name = "OLD")]
    compare: Vec<PathBuf>,
    /// The runs are of several clients: show them side by side in DIR/index.html
    #[arg(long, requires = "out", conflicts_with = "compare")]
    clients: bool,
    /// Merge even if shards or cases are missing
    #[arg(long)]
    partial: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let mut text = String::new();
    let has_passed = if arguments.clients {
        side_by_side(&arguments, &mut text)?
    } else {
        one_client(&arguments, &mut text)?
    };
    crate::print(printable(&text).as_bytes())?;
    if let Some(folder) = &arguments.out {
        eprintln!("reports are in {}", folder.display());
    }
    Ok(if has_passed { ExitCode::SUCCESS } else { crate::FAILED.into() })
}

fn one_client(arguments: &Arguments, text: &mut String) -> Result<bool> {
    let parts = read(&arguments.runs)?;
    let mut report = checked(&parts, arguments.partial)?;
    let old = match &*arguments.compare {
        [] => None,
        paths => Some(checked(&read(paths)?, arguments.partial)?),
    };
    if let Some(out) = &arguments.out {
        report = write(parts, &Folder::create(out)?)?;
    }
    if let Some(old) = old {
        let comparison = Comparison::new(&old, &report);
        *text += &format!("before: {}now: {}{comparison}\n", totals(&old), totals(&report));
        return Ok(comparison.regressions.is_empty());
    }
    if report.total.ran() == 0 {
        bail!("no case ran");
    }
    for case in report.cases.iter().filter(|case| case.outcome == Outcome::Failed) {
        for failure in &case.failures {
            *text += &format!("FAILED {} {}: {}\n", case.id, failure.rule, failure.headline());
        }
    }
    *text += &totals(&report);
    Ok(report.has_passed())
}

/// Each client's merged reports go in a numbered folder, beside the page that shows them all.
fn side_by_side(arguments: &Arguments, text: &mut String) -> Result<bool> {
    let mut clients: Vec<Vec<Part>> = Vec::new();
    for part in read(&arguments.runs)? {
        match clients.iter_mut().find(|parts| parts[0].report.client == part.report.client) {
            Some(parts) => parts.push(part),
            None => clients.push(vec![part]),
        }
    }
    clients.iter().try_for_each(|parts| checked(parts, arguments.partial).map(drop))?;
    let out = arguments.out.clone().unwrap_or_default();
    let mut reports = Vec::new();
    for (number, parts) in (1..).zip(clients) {
        let folder = out.join(format!("client-{number}"));
        let report = write(parts, &Folder::create(&folder)?)?;
        *text += &totals(&report);
        reports.push((report, folder));
    }
    let columns: Vec<_> = reports.iter().map(|(report, folder)| (report, &**folder)).collect();
    Folder::create(&out)?.write_page(&columns)?;
    Ok(reports.iter().all(|(report, _)| report.has_passed()))
}

fn read(paths: &[PathBuf]) -> Result<Vec<Part>> {
    Ok(paths.iter().map(|path| Part::read(path)).collect::<Result<_, _>>()?)
}

fn checked(parts: &[Part], may_be_partial: bool) -> Result<Report> {
    let report = merge(parts).map_err(|error| match error {
        MergeError::Different { what: "clients", .. } => {
            anyhow!("{error}; --clients shows them side by side, and --compare lists what differs")
        }
        error => error.into(),
    })?;
    if !may_be_partial {
        check_complete(parts)
            .map_err(|error| anyhow!("{error} (--partial merges what there is)"))?;
    }
    Ok(report)
}

fn write(mut parts: Vec<Part>, folder: &Folder) -> Result<Report> {
    parts.iter_mut().try_for_each(|part| part.copy_transcripts(folder))?;
    let report = merge(&parts)?;
    folder.write(&report)?;
    Ok(report)
}

fn totals(report: &Report) -> String {
    format!("{}: {}\n", report.client, report.total)
}
