//! Finds the `understudy` commands in a piece of shell, or of a CI file.

/// The arguments of each command, without its redirections.
pub fn commands(text: &str) -> Vec<Vec<String>> {
    let mut commands = Vec::new();
    for words in text.replace("\\\n", " ").lines().filter_map(shlex::split) {
        for part in words.split(|word| ["|", "&&", "||", ";", "&"].contains(&word.as_str())) {
            // A prompt, a YAML key or item, or a variable.
            let leads =
                |it: &&String| *it == "$" || *it == "-" || it.ends_with(':') || it.contains('=');
            let mut words = part.iter().skip_while(leads);
            if words.next().is_some_and(|program| program == "understudy") {
                let is_argument =
                    |it: &&String| !it.starts_with(['<', '>']) && !it.starts_with("2>");
                commands.push(words.take_while(is_argument).cloned().collect());
            }
        }
    }
    commands.retain(|words: &Vec<String>| !words.is_empty());
    commands
}

/// A command, and those in its arguments, as in `--agent 'understudy agent …'`.
pub fn with_nested(words: Vec<String>) -> Vec<Vec<String>> {
    let mut all: Vec<_> = words.iter().flat_map(|word| commands(word)).collect();
    all.push(words);
    all
}
