//! A Python program without its comments and its layout, so that two copies can be compared.

use std::iter::Peekable;
use std::str::Chars;

use super::is_of_a_name;

/// Returns a text that two programs share if they differ only in comments, in spaces, in the width of
/// their indentation, or in where a bracket's lines are broken.
pub fn essence(source: &str) -> String {
    let (mut text, mut signs) = (String::new(), source.chars().peekable());
    // The widths of the blocks that are open, and of the indentation of the line so far.
    let (mut blocks, mut indent) = (Vec::<usize>::new(), Some(0));
    let (mut brackets, mut is_after_space) = (0_usize, false);
    while let Some(sign) = signs.next() {
        match sign {
            '#' => while signs.next_if(|&it| it != '\n').is_some() {},
            '\\' if signs.next_if_eq(&'\n').is_some() => is_after_space = true,
            '\n' if brackets == 0 => indent = Some(0),
            _ if sign.is_whitespace() => (indent, is_after_space) = (indent.map(|it| it + 1), true),
            _ => {
                if let Some(width) = indent.take() {
                    blocks.retain(|&open| open < width);
                    blocks.push(width);
                    text += &format!("\n{}", "\t".repeat(blocks.len() - 1));
                }
                // A space matters only between two words, as in `not x`.
                if std::mem::take(&mut is_after_space)
                    && is_of_a_name(sign)
                    && text.ends_with(is_of_a_name)
                {
                    text.push(' ');
                }
                text.push(sign);
                match sign {
                    '(' | '[' | '{' => brackets += 1,
                    ')' | ']' | '}' => brackets = brackets.saturating_sub(1),
                    '"' | '\'' => copy_string(sign, &mut signs, &mut text),
                    _ => {}
                }
            }
        }
    }
    text.trim_start().into()
}

/// Copies the rest of a string literal exactly, once its first quote has been read.
fn copy_string(quote: char, signs: &mut Peekable<Chars>, text: &mut String) {
    let is_triple = signs.clone().take(2).eq([quote; 2]);
    let (closing, mut quotes) = (if is_triple { 3 } else { 1 }, 0);
    text.extend(signs.take(closing - 1));
    while quotes < closing
        && let Some(sign) = signs.next()
    {
        text.push(sign);
        quotes = if sign == quote { quotes + 1 } else { 0 };
        text.extend(signs.next_if(|_| sign == '\\'));
    }
}
