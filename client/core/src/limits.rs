//! Usage limits, recognised from an error's wording, and when to try again (LIMITS-2, 3; AGY-41,
//! 42).

use std::time::Duration;

/// When a limited agent is worth trying again.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Retry {
    After(Duration),
    /// An RFC 3339 time.
    At(String),
}

const QUOTA: [&str; 7] = [
    "exhausted your quota",
    "quota reached",
    "quota exceeded",
    "quota_exhausted",
    "resource_exhausted",
    "rate limit",
    "too many requests",
];

/// What a wait follows, the most telling first.
const BEFORE_WAIT: [&str; 9] = [
    "quotaresetdelay",
    "refreshes in",
    "resets in",
    "reset in",
    "retry in",
    "retry after",
    "try again in",
    "reset after",
    "after",
];

/// Whether an error tells of a limit. Pass its message and its `data` as one text.
pub fn from_error(text: &str) -> Option<Retry> {
    let lower = text.to_ascii_lowercase();
    let seconds = if lower.contains("capacity") {
        60
    } else if QUOTA.iter().any(|words| lower.contains(words)) || has_429(&lower) {
        3600
    } else {
        return None;
    };
    Some(stated(text).unwrap_or(Retry::After(Duration::from_secs(seconds))))
}

/// The time or wait that a text states, for one that is already known to tell of a limit.
pub fn stated(text: &str) -> Option<Retry> {
    // "Failed after 9s" is time spent, not time to wait.
    let lower = text.to_ascii_lowercase().replace("failed after", "");
    let time = following(&lower, "quotaresettimestamp").find_map(timestamp);
    let time = time.or_else(|| following(&lower, "reset on").find_map(date)).map(Retry::At);
    time.or_else(|| {
        BEFORE_WAIT
            .iter()
            .flat_map(|words| following(&lower, words))
            .find_map(wait)
            .map(Retry::After)
    })
}

/// 429 as a number of its own, not as a part of `4291`, `1.429` or an id.
fn has_429(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '.')
        .any(|word| word.trim_end_matches('.') == "429")
}

/// What comes after each occurrence of `words`, past the punctuation of JSON, even JSON quoted in a
/// string.
fn following<'a>(text: &'a str, words: &'a str) -> impl Iterator<Item = &'a str> {
    text.match_indices(words)
        .map(|(at, _)| text[at + words.len()..].trim_start_matches([' ', ':', '=', '"', '\\']))
}

fn split_while(text: &str, keep: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(c)).unwrap_or(text.len()))
}

/// Reads `3h2m5s`, `2.5s` or `2 days, 3 hours`.
fn wait(mut text: &str) -> Option<Duration> {
    let mut total = None;
    loop {
        let (number, rest) = split_while(text, |c| c.is_ascii_digit() || c == '.');
        let (unit, rest) = split_while(rest.trim_start(), |c| c.is_ascii_alphabetic());
        let milliseconds = match unit {
            "d" | "day" | "days" => 86_400_000.0,
            "h" | "hr" | "hrs" | "hour" | "hours" => 3_600_000.0,
            "m" | "min" | "mins" | "minute" | "minutes" => 60_000.0,
            "s" | "sec" | "secs" | "second" | "seconds" => 1000.0,
            "ms" | "millisecond" | "milliseconds" => 1.0,
            _ => break,
        };
        let Ok(number) = number.parse::<f64>() else { break };
        *total.get_or_insert(0.0) += number * milliseconds;
        text = rest.trim_start_matches([',', ' ']).trim_start_matches("and ");
    }
    Duration::try_from_secs_f64(total? / 1000.0).ok()
}

fn timestamp(text: &str) -> Option<String> {
    let time =
        split_while(text, |c| c.is_ascii_digit() || "-+:.tz".contains(c)).0.trim_end_matches('.');
    let shape = time.replace(|c: char| c.is_ascii_digit(), "0");
    let zone = shape.strip_prefix("0000-00-00t00:00:00")?.trim_start_matches(['.', '0']);
    matches!(zone, "z" | "+00:00" | "-00:00").then(|| time.to_ascii_uppercase())
}

/// Reads `mar 4, 2027 09:30 utc`.
fn date(text: &str) -> Option<String> {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let mut words = text.split([' ', ',', ':', '.']).filter(|word| !word.is_empty());
    let name = words.next()?;
    let month = MONTHS.iter().position(|month| name.starts_with(month))? + 1;
    let mut number = |most: u16| words.next()?.parse().ok().filter(|&number: &u16| number <= most);
    let (day, year, hour, minute) = (number(31)?, number(9999)?, number(23)?, number(59)?);
    (words.next()? == "utc")
        .then(|| format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:00Z"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_give_their_wait() {
        for (text, milliseconds) in [
            ("Quota reached. Resets in 3h2m5s.", 10_925_000),
            ("RESOURCE_EXHAUSTED", 3_600_000),
            ("Status 429.", 3_600_000),
            ("429: no capacity", 60_000),
            ("rate limit, retry in 2.5s", 2500),
            ("rate limit, retry in 400ms", 400),
            ("quota reached, reset in 2 days, 3 hours", 183_600_000),
            ("Too many requests: failed after 9s, try again after 1 minute and 5 seconds", 65_000),
            ("rate limit after 3 attempts", 3_600_000),
            (r#"{"reason":"QUOTA_EXHAUSTED","quotaResetDelay":"5h3m2.5s"}"#, 18_182_500),
        ] {
            assert_eq!(
                from_error(text),
                Some(Retry::After(Duration::from_millis(milliseconds))),
                "{text}"
            );
        }
    }

    #[test]
    fn other_errors_are_not_limits() {
        for text in ["failed after 9s", "line 4291", "took 1.429 s", "request a429f"] {
            assert_eq!(from_error(text), None, "{text}");
        }
    }

    #[test]
    fn a_time_wins_over_a_wait() {
        let at = |time: &str| Some(Retry::At(time.into()));
        let details =
            r#"{"quotaResetDelay":"5h","quotaResetTimeStamp":"2027-03-04T09:30:00.5+01:00"}"#;
        assert_eq!(stated(details), at("2027-03-04T09:30:00.5+01:00"));
        assert_eq!(
            stated("Your limit will reset on Mar 4, 2027 09:30 UTC."),
            at("2027-03-04T09:30:00Z")
        );
        assert_eq!(stated(r#"reset on Monday, "quotaResetTimeStamp":"soon""#), None);
    }
}
