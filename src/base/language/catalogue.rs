//! Looking words up, with Fluent.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Lang;
use crate::base::named::Named;

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> =
    LazyLock::new(|| Lang::ALL.iter().copied().map(bundle).collect());

fn bundle(lang: Lang) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![lang.name().parse().expect("it is a tag")]);
    // Fluent's isolation marks are for right-to-left scripts, and would show in a terminal.
    bundle.set_use_isolating(false);
    let messages = FluentResource::try_new(lang.catalogue().into()).expect("what ships is tested");
    bundle.add_resource(messages).expect("what ships is tested");
    bundle
}

/// A missing key or argument fails any test that meets it. A user would see the key.
pub(super) fn look_up(lang: Lang, key: &str, arguments: &FluentArgs) -> String {
    let (bundle, mut errors) = (&BUNDLES[lang as usize], Vec::new());
    let pattern = bundle.get_message(key).and_then(|message| message.value());
    let words = pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors));
    debug_assert!(words.is_some() && errors.is_empty(), "{key} in {lang:?}: {errors:?}");
    words.unwrap_or(key.into()).into_owned()
}
