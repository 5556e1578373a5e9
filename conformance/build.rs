fn main() {
    // `include_dir!` cannot see by itself that a file was added or changed.
    println!("cargo::rerun-if-changed=rules");
    println!("cargo::rerun-if-changed=drift");

    let target = std::env::var("TARGET").unwrap_or_default();
    // Each case starts the binary twice. At a fixed address, the loader has no 30,000 pointers to relocate first.
    if target.ends_with("-linux-gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
        // With the unwinder inside, it has no libgcc_s to load either.
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
    }
    // The limits on nesting assume the 8 MiB of stack that the main thread has on Unix.
    if target.ends_with("-windows-msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:8388608");
    } else if target.ends_with("-windows-gnu") {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,8388608");
    }
}
