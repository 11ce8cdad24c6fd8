//! Enums whose values have one public name, the same in URLs, flags and files.

/// A choice among a few named values.
pub trait Named: Copy + PartialEq + 'static {
    /// Every value, in the order that menus and messages list them.
    const ALL: &'static [Self];
    /// In the same order. Code that works on this table is compiled once, not once per type.
    const NAMES: &'static [&'static str];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        place_of(name, Self::NAMES).map(|place| Self::ALL[place])
    }

    /// The next value, going round.
    fn next(self) -> Self {
        Self::ALL.iter().copied().skip_while(|&value| value != self).nth(1).unwrap_or(Self::ALL[0])
    }
}

/// Letter case and surrounding spaces do not matter.
pub fn place_of(name: &str, names: &[&str]) -> Option<usize> {
    names.iter().position(|known| known.eq_ignore_ascii_case(name.trim()))
}

/// Declares an enum that is [`Named`], and that serde writes by those names.
macro_rules! named_enum {
    ($(#[$meta:meta])* $visibility:vis enum $type:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        $visibility enum $type {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $crate::named::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            const NAMES: &'static [&'static str] = &[$($name),+];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::named::Named::name(*self))
            }
        }

        };
}

pub(crate) use named_enum;
