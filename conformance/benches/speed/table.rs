//! The figures and targets, as Markdown.

use std::{fmt, fs, thread};

use crate::process::{Measure, Sample};

pub const HEADER: &str =
    "| Work | Program | Median | Range | Peak RSS | Result (target) |\n|---|---|--:|--:|--:|---|";

pub struct Section {
    pub work: String,
    pub ours: Vec<(Figures, Vec<Target>)>,
    pub peers: Vec<Figures>,
}

pub struct Figures {
    name: &'static str,
    /// In seconds, sorted.
    times: Vec<f64>,
    peak_kib: Option<u64>,
}

pub struct Target {
    pub result: String,
    pub wanted: String,
    /// Unknown where the system does not give the figure.
    pub is_met: Option<bool>,
}

impl Figures {
    pub fn new(name: &'static str) -> Self {
        Self { name, times: Vec::new(), peak_kib: None }
    }

    pub fn add(&mut self, measure: Measure, sample: Sample) {
        self.peak_kib = self.peak_kib.max(sample.peak_kib);
        if measure == Measure::Time {
            self.times.push(sample.time.as_secs_f64());
            self.times.sort_by(f64::total_cmp);
        }
    }

    /// The median.
    pub fn seconds(&self) -> f64 {
        let runs = self.times.len();
        (self.times[(runs - 1) / 2] + self.times[runs / 2]) / 2.0
    }

    fn peak_mib(&self) -> Option<f64> {
        self.peak_kib.map(|kib| kib as f64 / 1024.0)
    }

    fn memory(&self) -> String {
        self.peak_mib().map_or("unknown".into(), |mib| format!("{mib:.1} MiB"))
    }
}

impl Target {
    pub fn faster(ours: &Figures, peer: &Figures, times: f64) -> Self {
        let ratio = peer.seconds() / ours.seconds();
        Self {
            result: format!("{ratio:.1}× the speed of {}", peer.name),
            wanted: format!("at least {times}×"),
            is_met: Some(ratio >= times),
        }
    }

    pub fn within(ours: &Figures, floor: &Figures, times: f64) -> Self {
        let ratio = ours.seconds() / floor.seconds();
        Self {
            result: format!("{ratio:.1}× the time of {}", floor.name),
            wanted: format!("at most {times}×"),
            is_met: Some(ratio <= times),
        }
    }

    /// How time and memory grow from a tenth of the work to all of it.
    pub fn growth(tenth: &Figures, whole: &Figures, times: f64) -> Self {
        let time = whole.seconds() / tenth.seconds();
        let memory = whole.peak_mib().zip(tenth.peak_mib()).map(|(whole, tenth)| whole / tenth);
        let shown = memory.map_or("an unknown share".into(), |memory| format!("{memory:.1}×"));
        Self {
            result: format!("{time:.1}× the time and {shown} the memory of a tenth"),
            wanted: format!("at most {times}×"),
            is_met: memory.map(|memory| time.max(memory) <= times),
        }
    }

    pub fn memory(ours: &Figures, limit_mib: f64) -> Self {
        Self {
            result: ours.memory(),
            wanted: format!("under {limit_mib} MiB"),
            is_met: ours.peak_mib().map(|mib| mib < limit_mib),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verdict = match self.is_met {
            Some(true) => "met",
            Some(false) => "**missed**",
            None => "not measured",
        };
        write!(f, "{} ({}: {verdict})", self.result, self.wanted)
    }
}

impl fmt::Display for Section {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ours = self.ours.iter().map(|(figures, targets)| (figures, &targets[..]));
        let peers = self.peers.iter().map(|figures| (figures, &[][..]));
        for (at, (figures, targets)) in ours.chain(peers).enumerate() {
            let work = if at == 0 { &self.work } else { "" };
            let times = &figures.times;
            let [median, least, most] =
                [figures.seconds(), times[0], times[times.len() - 1]].map(time);
            let (name, memory) = (figures.name, figures.memory());
            let targets = targets.iter().map(Target::to_string).collect::<Vec<_>>().join("; ");
            writeln!(
                f,
                "| {work} | {name} | {median} | {least} to {most} | {memory} | {targets} |"
            )?;
        }
        Ok(())
    }
}

fn time(seconds: f64) -> String {
    match seconds {
        ..0.01 => format!("{:.2} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

pub fn machine() -> String {
    let cpus = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = cpus.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let model = model.map_or(std::env::consts::ARCH, |(_, model)| model);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    format!("{model}, {cores} cores, {}.", std::env::consts::OS)
}
