//! Rebuilds when a rule file or drift scenario is added or changed, which `include_dir!` cannot see by itself.

fn main() {
    println!("cargo::rerun-if-changed=rules");
    println!("cargo::rerun-if-changed=drift");
}
