use std::fs;
use std::os::unix::fs::symlink;
use std::sync::atomic::{AtomicBool, Ordering};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// The workspace `p`, with `p/vault` forbidden, beside the folder `out`. Each folder has a file
/// `k`.
struct Disk {
    _folder: tempfile::TempDir,
    root: String,
    files: Files,
}

impl Disk {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = resolve(folder.path()).unwrap();
        for (name, text) in
            [("p", "open"), ("p/app", "open"), ("p/vault", "secret"), ("out", "secret")]
        {
            fs::create_dir(format!("{root}/{name}")).unwrap();
            fs::write(format!("{root}/{name}/k"), text).unwrap();
        }
        let files = Files::new(&format!("{root}/p"), &[], &["vault".into()]).unwrap();
        Self { _folder: folder, root, files }
    }

    fn at(&self, path: &str) -> String {
        format!("{}/{path}", self.root)
    }

    fn link(&self, name: &str, target: &str) {
        symlink(target, self.at(name)).unwrap();
    }

    fn is_refused(&self, path: &str) -> bool {
        [self.files.read(path), self.files.write(path, "x")]
            .into_iter()
            .all(|result| matches!(result.map_err(Completion::from), Err(Completion::Refused(_))))
    }

    fn assert_secrets_untouched(&self) {
        for folder in ["p/vault", "out"] {
            assert_eq!(fs::read_dir(self.at(folder)).unwrap().count(), 1);
            assert_eq!(fs::read_to_string(self.at(folder) + "/k").unwrap(), "secret");
        }
        assert_eq!(fs::read_dir(&self.root).unwrap().count(), 2);
    }
}

#[test]
fn links_do_not_lead_through_the_fence() {
    let disk = Disk::new();
    disk.link("p/app/ln", "../vault");
    disk.link("p/app/dead", &disk.at("p/vault/new"));
    disk.link("p/app/away", "../../out");
    disk.link("p/app/loop", "loop");
    for path in [
        "vault",
        "app/../vault/k",
        "app/ln/k",
        "app/ln/no/such",
        "app/dead",
        "app/away/k",
        "app/loop/k",
    ] {
        assert!(disk.is_refused(&disk.at(&format!("p/{path}"))), "{path}");
    }
    for path in ["k", "", "/p/../..", &disk.at("p/a\0b")] {
        assert!(disk.is_refused(path), "{path}");
    }
    assert_eq!(disk.files.read(&disk.at("p/app/ln/../k")).unwrap().path, disk.at("p/app/k"));
    assert!(disk.files.folder(&disk.at("p/app/away")).is_err());
    disk.assert_secrets_untouched();
}

#[test]
fn the_fences_own_folders_may_be_links() {
    let disk = Disk::new();
    disk.link("alias", "p");
    let files = Files::new(&disk.at("alias"), &["../out".into()], &["later".into()]).unwrap();
    for path in ["alias/k", "p/k", "p/app/k", "out/k"] {
        assert!(files.read(&disk.at(path)).unwrap().text.is_some(), "{path}");
    }
    disk.link("p/later", "app");
    assert!(matches!(files.read(&disk.at("p/app/k")), Err(Error::Fence(Refusal::Forbidden(_)))));
}

#[test]
fn a_write_makes_folders_and_returns_the_old_text() {
    let disk = Disk::new();
    let path = disk.at("p/vault2/a/b");
    assert_eq!(disk.files.read(&path).unwrap().text, None);
    assert_eq!(disk.files.write(&path, "first\r\n").unwrap().text, None);
    assert_eq!(disk.files.write(&path, "2").unwrap().text.as_deref(), Some("first\r\n"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "2");
    fs::write(&path, b"a\xff").unwrap();
    assert_eq!(disk.files.read(&path).unwrap().text.as_deref(), Some("a\u{fffd}"));
}

#[test]
fn only_regular_files_of_a_sane_size_are_opened() {
    let disk = Disk::new();
    assert!(
        std::process::Command::new("mkfifo").arg(disk.at("p/fifo")).status().unwrap().success()
    );
    fs::File::create(disk.at("p/huge")).unwrap().set_len(MAX_FILE_SIZE + 1).unwrap();
    for path in ["p/fifo", "p/huge", "p/app"] {
        assert!(disk.is_refused(&disk.at(path)), "{path}");
    }
    assert!(matches!(disk.files.folder(&disk.at("p/k")), Err(Error::NotFolder(_))));
}

#[test]
fn a_link_put_in_the_way_after_the_check_is_not_followed() {
    for (name, target) in [("p/app", "vault"), ("p/app", "../out"), ("p/app/k", "../vault/k")] {
        let disk = Disk::new();
        let checked = disk.files.check(&disk.at("p/app/k")).unwrap();
        fs::rename(disk.at(name), disk.at("p/moved")).unwrap();
        disk.link(name, target);
        assert!(
            disk.files.open(&checked, false).is_err() && disk.files.open(&checked, true).is_err(),
            "{target}"
        );
    }
}

#[test]
fn a_folder_that_keeps_turning_into_a_link_never_leaks() {
    use rustix::fs::{CWD, RenameFlags, renameat_with};

    for target in ["vault", "../out"] {
        let disk = Disk::new();
        disk.link("p/other", target);
        let (done, path) = (AtomicBool::new(false), disk.at("p/app/k"));
        let texts: Vec<_> = std::thread::scope(|scope| {
            scope.spawn(|| {
                while !done.load(Ordering::Relaxed) {
                    renameat_with(
                        CWD,
                        disk.at("p/app"),
                        CWD,
                        disk.at("p/other"),
                        RenameFlags::EXCHANGE,
                    )
                    .unwrap();
                }
            });
            let attempts = std::iter::repeat_with(|| {
                [disk.files.read(&path), disk.files.write(&path, "open")]
            });
            let texts = attempts.flatten().flatten().take(1000).map(|found| found.text).collect();
            done.store(true, Ordering::Relaxed);
            texts
        });
        assert!(texts.iter().all(|text| text.as_deref() == Some("open")));
        disk.assert_secrets_untouched();
    }
}

fn route(names: &'static [&'static str]) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(names), 1..4).prop_map(|names| names.join("/"))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(300)
    })]

    /// The kernel is the judge of where each path leads.
    #[test]
    fn the_fence_agrees_with_the_file_system(
        targets in prop::collection::vec(route(&["../p", "../out", "app", "vault", "a", "b", "k", "new", "."]), 3),
        paths in prop::collection::vec(route(&["a", "b", "app", "app/c", "vault", "k", "k", "new"]), 12),
    ) {
        let disk = Disk::new();
        disk.link("p/a", &targets[0]);
        disk.link("p/b", &disk.at(&format!("p/{}", targets[1])));
        disk.link("p/app/c", &format!("../{}", targets[2]));
        for path in paths.iter().map(|path| disk.at(&format!("p/{path}"))) {
            let read = disk.files.read(&path).ok().and_then(|found| found.text);
            prop_assert_ne!(read.as_deref(), Some("secret"));
            if fs::read_to_string(&path).is_ok_and(|text| text == "open") {
                prop_assert_eq!(read.as_deref(), Some("open"));
            }
            if let Ok(found) = disk.files.write(&path, "open") {
                prop_assert_eq!(fs::canonicalize(&found.path).unwrap(), Path::new(&found.path));
                prop_assert!(fs::canonicalize(&path).ok().is_none_or(|real| real == Path::new(&found.path)));
            }
        }
        disk.assert_secrets_untouched();
    }
}
