/// A caller that read a file as plain UTF-8 sends its byte order mark along, which JSON forbids.
pub fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
