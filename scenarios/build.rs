//! Rebuilds when an embedded file is added or changed, which `include_dir!` cannot see by itself.

fn main() {
    println!("cargo::rerun-if-changed=corpus");
    println!("cargo::rerun-if-changed=profiles");
}
