//! Times the mock, the client and the corpus beside their peers. `bench/run` starts it, and `docs/speed.md` has the
//! method.

mod commands;
mod library;
mod logs;
mod process;
mod record;
mod rows;
mod scale;
mod table;
mod work;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum, value_parser};

use rows::Bench;

/// Time Understudy beside its peers, and print a Markdown table.
#[derive(Parser)]
#[command(bin_name = "bench/run")]
struct Arguments {
    /// What to measure [default: all]
    rows: Vec<Row>,
    /// The `understudy` to measure, named from the repository's root
    #[arg(long, value_name = "FILE", default_value = env!("CARGO_BIN_EXE_understudy"))]
    binary: PathBuf,
    /// How many chunks to stream and take in
    #[arg(long, default_value_t = 200_000, value_parser = value_parser!(u32).range(1..))]
    chunks: u32,
    /// Timed runs of each program; five times as many for `start`
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u16).range(1..))]
    runs: u16,
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Row {
    /// An agent, from its start to the `initialize` answer
    Start,
    /// An agent that streams chunks
    Stream,
    /// A client that takes in chunks
    Intake,
    /// The whole corpus against the reference client
    Corpus,
    /// The whole corpus against acpx, beside acpx's own start-ups
    Other,
    /// `understudy import` on 100 MB logs, beside jq
    Import,
    /// `understudy check` on the same logs
    Check,
    /// acpx with `understudy record` before its agent, and without
    Record,
    /// Large inputs of other kinds, each beside a tenth of it
    Scale,
    /// The other subcommands, each on a large input beside a tenth of it
    Commands,
    /// The Rust API, beside the subcommands that do the same
    Library,
}

fn main() -> Result<ExitCode> {
    if let Ok(job) = std::env::var(library::JOB) {
        return library::run(&job);
    }
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    let arguments = Arguments::parse();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("no repository")?;
    let bench = Bench {
        binary: root.join(arguments.binary),
        peers: root.join("target/peers"),
        inputs: tempfile::tempdir()?,
        chunks: arguments.chunks as usize,
        runs: arguments.runs.into(),
    };
    let rows = if arguments.rows.is_empty() { Row::value_variants() } else { &arguments.rows };

    println!("{}\n\n{}", table::machine(), table::HEADER);
    let show = |section| print!("{section}");
    for row in rows {
        match row {
            Row::Start => show(bench.start()?),
            Row::Stream => show(bench.stream()?),
            Row::Intake => show(bench.intake()?),
            Row::Corpus => show(bench.corpus()?),
            Row::Other => show(bench.other_client()?),
            Row::Import => show(bench.import()?),
            Row::Check => show(bench.check()?),
            Row::Record => {
                show(bench.record(10)?);
                show(bench.record(bench.chunks)?);
            }
            Row::Scale => bench.scale(show)?,
            Row::Commands => bench.commands(show)?,
            Row::Library => bench.library(show)?,
        }
    }
    Ok(ExitCode::SUCCESS)
}
