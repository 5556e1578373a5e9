//! Spots YAML that may be nested very deep. The YAML library reads all of a document before it minds the depth,
//! in a time that grows with the depth's square.

/// Well past the library's limit of 128, so that brackets in prose seldom add up to it.
const SUSPECT_DEPTH: usize = 1024;

/// The starts of the text that seem to end deep inside lists and maps. Each takes twice the depth of the one
/// before, so there are few. Only the library can tell whether they do.
pub fn suspects(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut dashes, mut limit) = (0_usize, 0, SUSPECT_DEPTH);
    // The byte that ends the string or comment that this is in.
    let mut closer = None;
    let mut previous = b'\n';
    text.bytes().enumerate().filter_map(move |(at, byte)| {
        let before = std::mem::replace(&mut previous, byte);
        match (closer, byte) {
            (_, b'\n') => (closer, dashes) = (None, 0),
            (Some(b'"'), _) if before == b'\\' => previous = b' ',
            (Some(end), _) => closer = (byte != end).then_some(end),
            (None, b'"' | b'\'') if !before.is_ascii_alphanumeric() => closer = Some(byte),
            (None, b'#') if before.is_ascii_whitespace() => closer = Some(b'\n'),
            (None, b'[' | b'{') => depth += 1,
            (None, b']' | b'}') => depth = depth.saturating_sub(1),
            (None, b' ') if matches!(before, b'-' | b'?') => dashes += 1,
            _ => {}
        }
        (depth + dashes > limit).then(|| {
            (depth, dashes, limit) = (0, 0, limit * 2);
            &text[..=at]
        })
    })
}
