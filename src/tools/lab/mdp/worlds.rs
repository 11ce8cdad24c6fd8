//! The worlds that ship, and the settings that describe any world.

use std::ops::RangeInclusive;

use crate::ai::learning::GridWorld;
use crate::ai::learning::grid_world::LARGEST_REWARD;
use crate::base::format::number_in;
use crate::base::named::{Named, place_of};
use crate::base::settings::{Allowed, Key, SettingError, Settings};

/// The setting that holds the world: its text, or the name of one that ships.
pub const WORLD: Key = "world";
pub const DISCOUNT: Key = "discount";
pub const NOISE: Key = "noise";
/// The step reward. The name `step` is taken, for the place in a search.
pub const REWARD: Key = "reward";
pub const PAID: Key = "paid";

macro_rules! shipped {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../../www/worlds/", $name, ".txt")))),*]
    };
}

/// Each world's name and text. The first is the default.
pub const SHIPPED: [(&str, &str); 7] =
    shipped!("book", "aima-3", "aima-4", "cliff", "frozen-lake", "corridor", "ledge");

/// Reads the setting `world`, and then any setting that replaces one of its rules.
pub fn read_world(settings: &Settings) -> Result<GridWorld, SettingError> {
    let (names, source) = (SHIPPED.map(|it| it.0), settings.file(WORLD)?);
    let is_a_name =
        |text: &str| text.len() > 1 && text.chars().all(|it| it.is_alphanumeric() || it == '-');
    let text = match source.as_deref() {
        None => SHIPPED[0].1,
        Some(name) if is_a_name(name) => {
            let place = place_of(name, &names);
            SHIPPED[place.ok_or_else(|| settings.refuse(WORLD, Allowed::OneOf(names.into())))?].1
        }
        Some(text) => text,
    };
    let world = GridWorld::read(text).map_err(|fault| settings.refuse_file(WORLD, &fault))?;

    let number = |key, range: RangeInclusive<f64>| {
        let allowed = Allowed::Decimal(range.clone());
        settings.read(key, allowed, |text| number_in(text).filter(|it| range.contains(it)))
    };
    Ok(GridWorld {
        discount: number(DISCOUNT, 0.0..=1.0)?.unwrap_or(world.discount),
        noise: number(NOISE, 0.0..=1.0)?.unwrap_or(world.noise),
        step: number(REWARD, -LARGEST_REWARD..=LARGEST_REWARD)?.unwrap_or(world.step),
        paid: settings.choice(PAID)?.unwrap_or(world.paid),
        ..world
    })
}

/// Writes a world as settings. If a world that ships has the same map, the one that is nearest to it is
/// named, with whichever rules differ.
pub fn world_settings(world: &GridWorld) -> Settings {
    let by_name = |&(name, text): &(&str, &str)| {
        let usual = GridWorld::read(text).expect("what ships is tested");
        let map = |it: &GridWorld| (it.grid, it.tiles.clone(), it.start, it.cliff);
        (map(&usual) == map(world)).then(|| {
            (Settings::default().with(WORLD, name))
                .with_unless(DISCOUNT, world.discount, usual.discount)
                .with_unless(NOISE, world.noise, usual.noise)
                .with_unless(REWARD, world.step, usual.step)
                .with_unless(PAID, world.paid.name(), usual.paid.name())
        })
    };
    let nearest = SHIPPED.iter().filter_map(by_name).min_by_key(|it| it.pairs().count());
    nearest.unwrap_or_else(|| Settings::default().with_file(WORLD, &world.write()))
}
