//! Every word of the interface, as methods of [`Lang`].
//!
//! The two languages are written side by side, so a missing text does not compile.

/// Each line is `name(arguments): "English", "French";`.
macro_rules! texts {
    ($($name:ident $(($($argument:ident: $type:ty),*))?: $english:literal, $french:literal;)*) => {
        impl $crate::base::language::Lang {
                        $(texts!(@one $name $(($($argument: $type),*))?, $english, $french);)*
        }
    };
    (@one $name:ident, $english:literal, $french:literal) => {
        pub fn $name(self) -> String {
            self.pick($english, $french)
        }
    };
    (@one $name:ident($($argument:ident: $type:ty),*), $english:literal, $french:literal) => {
        pub fn $name(self $(, $argument: $type)*) -> String {
            match self {
                Self::En => format!($english),
                Self::Fr => format!($french),
            }
        }
    };
}

mod editors;
mod experiment;
mod files;
mod hex;
mod hex_why;
mod inspector;
mod lab;
mod nodes;
mod page;
mod settings;
mod snake;
mod snake_why;

use crate::base::language::Lang;

impl Lang {
    fn pick(self, english: &str, french: &str) -> String {
        match self {
            Self::En => english.into(),
            Self::Fr => french.into(),
        }
    }

    /// "a, b or c".
    fn either(self, items: &[&str]) -> String {
        self.join(items, &self.pick("or", "ou"))
    }

    fn join(self, items: &[&str], conjunction: &str) -> String {
        match items {
            [first @ .., last] if !first.is_empty() => {
                format!("{} {conjunction} {last}", first.join(", "))
            }
            _ => items.concat(),
        }
    }

    /// "a, b and c".
    pub fn all_of(self, items: &[String]) -> String {
        self.join(&Vec::from_iter(items.iter().map(String::as_str)), &self.pick("and", "et"))
    }

    fn quoted(self, text: &str) -> String {
        self.pick("“", "«\u{a0}") + &excerpt(text) + &self.pick("”", "\u{a0}»")
    }

    /// A number with its noun. In French, 0 is singular too.
    fn counted(self, count: u64, english: [&str; 2], french: [&str; 2]) -> String {
        format!(
            "{count} {}",
            self.pick(english[usize::from(count != 1)], french[usize::from(count > 1)])
        )
    }

    /// To exactly this many decimal places.
    pub fn fixed(self, number: f64, places: u32) -> String {
        crate::base::format::fixed(number, places)
            .replace('-', "−")
            .replace('.', &self.pick(".", ","))
    }

    /// To at most this many decimal places, and at least one must be allowed.
    pub fn rounded(self, number: f64, places: u32) -> String {
        self.fixed(number, places).trim_end_matches('0').trim_end_matches(['.', ',']).into()
    }

    pub fn decimal(self, number: f64) -> String {
        self.rounded(number, 3)
    }
}

/// With a true minus sign.
pub(super) fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}

/// What a person typed, cut to a length that fits in a message.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
