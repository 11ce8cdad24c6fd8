//! A CSV file in which cells are replaced, and every other byte stays as it was.
//!
//! The `csv` crate does not say where a cell lies, and would quote the whole file its own way.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

#[derive(Clone)]
pub struct Sheet {
    /// The file's text in UTF-8, with any byte order mark.
    bytes: Vec<u8>,
    /// The encoding that the file came in, and is written back in.
    encoding: &'static Encoding,
    pub separator: u8,
    /// The range of bytes that each cell of each line occupies, including its quotes.
    lines: Vec<Vec<Range<usize>>>,
}

impl Sheet {
    /// Splits a CSV file into cells, after guessing its separator.
    /// Returns `None` if a quote is never closed.
    pub fn read(file: &[u8]) -> Option<Self> {
        // Blackboard writes UTF-16 with a byte order mark, and Excel writes Windows-1252 without one.
        let unmarked = if std::str::from_utf8(file).is_ok() { UTF_8 } else { WINDOWS_1252 };
        let encoding = Encoding::for_bom(file).map_or(unmarked, |(marked, _)| marked);
        let bytes = encoding.decode_without_bom_handling(file).0.into_owned().into_bytes();
        let width = |separator| {
            let in_first_line =
                bytes.iter().take_while(|&&it| it != b'\n').filter(|&&it| it == separator).count();
            split(&bytes, separator).map_or(in_first_line + 1, |lines| {
                lines.iter().take(3).map(Vec::len).find(|&it| it > 2).unwrap_or(1)
            })
        };
        let separator = [b'\t', b';', b','].into_iter().max_by_key(|&it| width(it))?;
        Some(Self { lines: split(&bytes, separator)?, bytes, encoding, separator })
    }

    /// Says whether the file is text at all, which a spreadsheet's own file is not.
    pub fn is_text(file: &[u8]) -> bool {
        Encoding::for_bom(file).is_some() || !file.contains(&0)
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    /// Returns the text of a cell, without its quotes or the spaces around it.
    pub fn cell(&self, line: usize, column: usize) -> Option<String> {
        let text = String::from_utf8_lossy(&self.bytes[self.lines.get(line)?.get(column)?.clone()]);
        let text = text.trim();
        Some(
            text.strip_prefix('"')
                .and_then(|it| it.strip_suffix('"'))
                .map_or(text.into(), |it| it.trim().replace("\"\"", "\"")),
        )
    }

    pub fn line(&self, line: usize) -> Vec<String> {
        (0..).map_while(|column| self.cell(line, column)).collect()
    }

    /// Returns the file with some cells replaced. Each change has a line, a column and a text, and
    /// the changes must be in the order of the file.
    pub fn with(&self, changes: &[(usize, usize, String)]) -> Vec<u8> {
        let (mut out, mut copied) = (Vec::new(), 0);
        for (line, column, text) in changes {
            let span = self.lines[*line][*column].clone();
            let is_quoted = self.bytes[span.clone()].starts_with(b"\"")
                // A character that the encoding lacks is written as `&#N;`, which holds a separator.
                || (self.encoding == WINDOWS_1252 && !text.is_ascii())
                || text.contains(['"', '\n', '\r', self.separator.into()]);
            out.extend(&self.bytes[copied..span.start]);
            out.extend(
                if is_quoted { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.clone() }
                    .bytes(),
            );
            copied = span.end;
        }
        out.extend(&self.bytes[copied..]);
        let text = String::from_utf8_lossy(&out);
        match self.encoding {
            it if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            it if it == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            it => it.encode(&text).0.into(),
        }
    }
}

fn split(bytes: &[u8], separator: u8) -> Option<Vec<Vec<Range<usize>>>> {
    let (mut lines, mut cells) = (Vec::new(), Vec::new());
    let (mut start, mut is_in_quotes) =
        (if bytes.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 }, false);
    for (at, &byte) in bytes.iter().chain(b"\n").enumerate().skip(start) {
        match byte {
            b'"' if bytes[start..at]
                .trim_ascii_start()
                .first()
                .is_none_or(|&first| first == b'"') =>
            {
                is_in_quotes ^= true
            }
            _ if is_in_quotes || !(byte == separator || b"\r\n".contains(&byte)) => {}
            _ => {
                cells.push(std::mem::replace(&mut start, at + 1)..at);
                if byte != separator {
                    let line = std::mem::take(&mut cells);
                    lines.extend(
                        line.iter()
                            .any(|cell| !bytes[cell.clone()].trim_ascii().is_empty())
                            .then_some(line),
                    );
                }
            }
        }
    }
    (!is_in_quotes).then_some(lines)
}
