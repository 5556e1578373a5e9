//! Turns each profile into JSON, which the mock reads piece by piece. Parsing the YAML would triple its start-up time.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use serde_json::{Map, Value, json};

fn main() -> Result<(), Box<dyn Error>> {
    // `include_dir!` cannot see by itself that a file was added or changed.
    println!("cargo::rerun-if-changed=corpus");
    println!("cargo::rerun-if-changed=profiles");

    let out = Path::new(&env::var("OUT_DIR")?).join("profiles");
    let _ = fs::remove_dir_all(&out);
    fs::create_dir(&out)?;
    for entry in fs::read_dir("profiles")? {
        let path = entry?.path();
        let Some(name) =
            path.file_stem().filter(|_| path.extension().is_some_and(|it| it == "yaml"))
        else {
            continue;
        };
        let mut head: Map<String, Value> = serde_yaml::from_str(&fs::read_to_string(&path)?)
            .map_err(|error| format!("{}: {error}", path.display()))?;
        let [answers, manners] =
            ["answers", "manners"].map(|key| head.shift_remove(key).unwrap_or(json!({})));
        let real = head.shift_remove("real");
        fs::write(out.join(name), json!([head, answers, manners, real]).to_string())?;
    }
    Ok(())
}
