fn main() {
    // `include_dir!` cannot see by itself that a file was added or changed.
    println!("cargo::rerun-if-changed=rules");
    println!("cargo::rerun-if-changed=drift");

    // Each case starts the binary twice. At a fixed address, the loader has no 30,000 pointers to relocate first.
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
