//! Cuts the text of a program into *tokens*, which are its words and signs.
//!
//! The text `p(X) :- q.` becomes `p`, `(`, `X`, `)`, `:-`, `q` and `.`. Spaces and comments are
//! skipped. A comment runs from `%` to the end of the line, or from `%*` to `*%`. As in
//! clingo, block comments nest, and one that is never closed is an error.

/// The signs that are two characters long. The last three belong to parts of clingo's language
/// that we do not support. We still recognise them, so that an error can quote the whole sign.
const TWO_CHARACTER_SIGNS: [&str; 9] = [":-", "!=", "<=", ">=", "==", "<>", "..", "**", ":~"];

/// The token that stands for a block comment that is never closed, and so for all the rest of the text.
pub const UNCLOSED_COMMENT: &str = "%*";

/// One word or sign.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// The characters of the token. An empty text marks the end of the program.
    pub text: &'a str,
    /// The line of the token, counted from 1.
    pub line: u32,
    /// Whether a space, a line break or a comment comes just before the token.
    pub follows_space: bool,
    /// The `%` comment on the line just above, if that line has no token. Otherwise this is empty.
    pub comment: &'a str,
}

/// Hands out the tokens of a text, one at a time.
pub struct Tokens<'a> {
    /// The text that has not been read yet.
    rest: &'a str,
    /// The line on which `rest` starts.
    line: u32,
    /// The line of the latest token, or 0 before the first token.
    last_token_line: u32,
}

/// Tells whether a character can be part of a name or a number.
pub fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// Returns the length of the block comment with which the text begins, or `None` if it is never closed.
fn block_comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut position) = (0, 0);
    loop {
        match text.as_bytes().get(position..position + 2)? {
            b"%*" => (depth, position) = (depth + 1, position + 2),
            b"*%" if depth == 1 => return Some(position + 2),
            b"*%" => (depth, position) = (depth - 1, position + 2),
            _ => position += 1,
        }
    }
}

impl<'a> Tokens<'a> {
    /// Starts at the beginning of the text.
    pub fn new(text: &'a str) -> Self {
        // Some editors start a file with an invisible character, the byte order mark.
        Self { rest: text.trim_start_matches('\u{feff}'), line: 1, last_token_line: 0 }
    }

    /// Reads the next token. Once the text has run out, every call returns an empty token.
    pub fn take(&mut self) -> Token<'a> {
        let length_before = self.rest.len();
        let comment = self.skip_spaces_and_comments();
        let follows_space = self.rest.len() < length_before;

        let Some(first) = self.rest.chars().next() else {
            // If something is missing at the end, the error should point at the last line of
            // code, and not at the blank lines after it.
            return Token { text: "", line: self.last_token_line.max(1), follows_space, comment };
        };
        if self.rest.starts_with(UNCLOSED_COMMENT) {
            return Token { text: UNCLOSED_COMMENT, line: self.line, follows_space, comment };
        }
        let length = if is_word_character(first) {
            self.rest.find(|character| !is_word_character(character)).unwrap_or(self.rest.len())
        } else if TWO_CHARACTER_SIGNS.iter().any(|sign| self.rest.starts_with(sign)) {
            2
        } else {
            first.len_utf8()
        };
        self.last_token_line = self.line;
        Token { text: self.advance(length), line: self.line, follows_space, comment }
    }

    /// Moves to the start of the next token, and returns the comment on the line just above it.
    fn skip_spaces_and_comments(&mut self) -> &'a str {
        let mut comment = "";
        let mut comment_line = 0;
        loop {
            let spaces = self.rest.len() - self.rest.trim_start().len();
            self.advance(spaces);
            if self.rest.starts_with("%*") {
                let Some(length) = block_comment_length(self.rest) else { break };
                self.advance(length);
            } else if self.rest.starts_with('%') {
                let length = self.rest.find(['\r', '\n']).unwrap_or(self.rest.len());
                let text = self.advance(length).trim_start_matches('%').trim();
                // A comment after some code describes that code, and not the line below.
                let follows_code = self.line == self.last_token_line;
                comment = if follows_code { "" } else { text };
                comment_line = self.line;
            } else {
                break;
            }
        }
        if comment_line + 1 == self.line { comment } else { "" }
    }

    /// Moves past `length` bytes and returns them, keeping count of the lines.
    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        // A line may end with "\n", "\r" or "\r\n". Taking the larger count handles all three.
        let line_feeds = taken.matches('\n').count();
        let carriage_returns = taken.matches('\r').count();
        self.line += line_feeds.max(carriage_returns) as u32;
        self.rest = rest;
        taken
    }
}
