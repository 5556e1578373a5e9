//! What the text in front of a message says: when it was sent, and under which marker.

/// Stands for a line's prefix, such as `-->` or `TRACE rpc: recv:`, without its numbers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Marker(u64);

impl Marker {
    pub const NONE: Self = Self(0);

    pub fn of(prefix: &str) -> Self {
        let is_telling =
            |byte: &u8| byte.is_ascii_alphabetic() || matches!(byte, b'<' | b'>' | 128..);
        let words = prefix.as_bytes().split(|byte| !is_telling(byte) && !byte.is_ascii_digit());
        let bytes = words.filter(|word| word.iter().all(is_telling)).flatten();
        Self(bytes.fold(0, |hash, byte| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3)))
    }
}

/// Turns the times of day in a log into milliseconds since its first entry.
#[derive(Default)]
pub struct Clock {
    start: Option<f64>,
    now: Option<f64>,
    past_days: f64,
}

const DAY_MS: f64 = 86_400_000.0;

impl Clock {
    /// Returns whether the text has a time near its start.
    pub fn observe(&mut self, text: &str) -> bool {
        let head = &text.as_bytes()[..text.len().min(64)];
        let Some(time) = time_of_day(head).or_else(|| offset(head)) else { return false };
        if self.now.is_some_and(|now| now - (time + self.past_days) > DAY_MS / 2.0) {
            self.past_days += DAY_MS;
        }
        let time = time + self.past_days;
        // Text ahead of the first entry may be from any time. After it, time does not run backwards.
        self.now = Some(self.start.and(self.now).map_or(time, |now| now.max(time)));
        true
    }

    pub fn ms(&mut self) -> Option<f64> {
        let now = self.now?;
        Some(now - *self.start.get_or_insert(now))
    }
}

fn number(digits: &[u8]) -> Option<f64> {
    let digit = |byte: &u8| byte.is_ascii_digit().then(|| f64::from(byte - b'0'));
    digits.iter().try_fold(0.0, |number, byte| Some(number * 10.0 + digit(byte)?))
}

/// `10:15:00`, `10:15:00.100` or `10:15:00,100`.
fn time_of_day(text: &[u8]) -> Option<f64> {
    (2..text.len()).filter(|&at| text[at] == b':').find_map(|colon| {
        let [h, hh, b':', m, mm, b':', s, ss, rest @ ..] = &text[colon - 2..] else { return None };
        let seconds =
            (number(&[*h, *hh])? * 60.0 + number(&[*m, *mm])?) * 60.0 + number(&[*s, *ss])?;
        let mut ms = *b"000";
        if let [b'.' | b',', fraction @ ..] = rest {
            let digits = fraction.iter().take_while(|byte| byte.is_ascii_digit());
            ms.iter_mut().zip(digits).for_each(|(place, digit)| *place = *digit);
        }
        Some(seconds * 1000.0 + number(&ms)?)
    })
}

/// `+12ms`.
fn offset(text: &[u8]) -> Option<f64> {
    let rest = &text[text.iter().position(|byte| *byte == b'+')? + 1..];
    let (digits, unit) = rest.split_at(rest.iter().position(|byte| !byte.is_ascii_digit())?);
    number(digits).filter(|_| !digits.is_empty() && unit.starts_with(b"ms"))
}
