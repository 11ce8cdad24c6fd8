//! From text to words and signs.

/// Those of two characters, including clingo's that are refused by name.
const PAIRS: [&str; 9] = [":-", "!=", "<=", ">=", "==", "<>", "..", "**", ":~"];

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// Empty at the end.
    pub text: &'a str,
    pub line: u32,
    /// Whether a space or a comment comes before it.
    pub is_spaced: bool,
    /// The comment on the line just above, if nothing else is on that line.
    pub comment: &'a str,
}

pub struct Tokens<'a> {
    rest: &'a str,
    line: u32,
    last_line: u32,
}

pub fn is_in_word(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || sign == '_'
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text.trim_start_matches('\u{feff}'), line: 1, last_line: 0 }
    }

    pub fn take(&mut self) -> Token<'a> {
        let (before, comment) = (self.rest.len(), self.skip_comments());
        let is_spaced = self.rest.len() < before;
        let length = match self.rest.chars().next() {
            // A missing full stop is a fault of the last line that has something on it.
            None => return Token { text: "", line: self.last_line.max(1), is_spaced, comment },
            Some(sign) if is_in_word(sign) => {
                self.rest.find(|sign| !is_in_word(sign)).unwrap_or(self.rest.len())
            }
            Some(_) if PAIRS.iter().any(|pair| self.rest.starts_with(pair)) => 2,
            Some(sign) => sign.len_utf8(),
        };
        self.last_line = self.line;
        Token { text: self.advance(length), line: self.line, is_spaced, comment }
    }

    /// Returns the one that stands just above the next token.
    fn skip_comments(&mut self) -> &'a str {
        let mut above = (0, "");
        loop {
            self.advance(self.rest.len() - self.rest.trim_start().len());
            if self.rest.starts_with("%*") {
                self.advance(self.rest.find("*%").map_or(self.rest.len(), |end| end + 2));
            } else if self.rest.starts_with('%') {
                let comment = self.advance(self.rest.find(['\r', '\n']).unwrap_or(self.rest.len()));
                above = (
                    self.line,
                    if self.line > self.last_line {
                        comment.trim_start_matches('%').trim()
                    } else {
                        ""
                    },
                );
            } else {
                return if above.0 + 1 == self.line { above.1 } else { "" };
            }
        }
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.matches('\n').count().max(taken.matches('\r').count()) as u32;
        self.rest = rest;
        taken
    }
}
