/// Strips a leading byte order mark, which JSON forbids but which a caller may have read from a
/// file.
pub fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
