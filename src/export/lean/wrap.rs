//! Breaking lines between words.

/// Leaves room for an indentation or the mark of a comment.
pub(super) const WIDTH: usize = 96;

/// The words with a space between them, or `line_break` where a line would grow too long.
pub(super) fn wrap(words: impl IntoIterator<Item = impl AsRef<str>>, line_break: &str) -> String {
    let mut text = String::new();
    let mut line_start = 0;
    for word in words {
        let word = word.as_ref();
        if !text.is_empty() {
            if text.len() - line_start + word.len() < WIDTH {
                text.push(' ');
            } else {
                text += line_break;
                line_start = text.len();
            }
        }
        text += word;
    }
    text
}
