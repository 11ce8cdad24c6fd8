//! The stand-alone page's address, which is read from the screen and never the other way round.

use super::App;
use crate::base::settings::Settings;
use crate::sim::keys::GAME;
use crate::ui::keys::{LANG, THEME};
use crate::ui::{Action, Touch};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum AddressState {
    /// Nobody has done anything, so it stays as it was given: a link that plays by itself still will.
    #[default]
    Untouched,
    Current,
    Outdated,
}

impl AddressState {
    pub fn outdate(&mut self) {
        if *self != Self::Untouched {
            *self = Self::Outdated;
        }
    }
}

impl App {
    /// The settings that reopen what is shown.
    pub fn address(&self) -> Option<Settings> {
        Some(self.for_link(self.screen()?.address()))
    }

    pub fn is_address_outdated(&self) -> bool {
        self.page.host.standalone && self.address_state == AddressState::Outdated
    }

    /// What the browser's address should now end with, if that may have changed.
    pub fn take_address(&mut self) -> Option<String> {
        let address = self.is_address_outdated().then(|| self.address())?;
        self.address_state = AddressState::Current;
        let address = address?;
        self.given_addresses.add(&address.clone().packed());
        Some(address.to_link())
    }

    pub(super) fn is_touched(&self) -> bool {
        self.address_state != AddressState::Untouched
    }

    pub(super) fn note_for_address(&mut self, action: &Action) {
        if let Action::Load(url) | Action::GoBack(url) = action {
            self.given_addresses.add(url);
        }
        match action {
            Action::Load(_) => self.address_state = AddressState::Untouched,
            Action::Pointer(pointer) if pointer.touch == Touch::Move => {}
            Action::Unload(_) | Action::Python(..) | Action::StorageAssured => {}
            Action::Suspend | Action::LoseFocus | Action::SystemTheme(_) => {
                self.address_state.outdate()
            }
            _ => self.address_state = AddressState::Outdated,
        }
    }

    /// A screen's settings with the person's look, and with `game` only where it is needed.
    pub(super) fn for_link(&self, settings: Settings) -> Settings {
        let has_home = self.page.host.home_settings.pairs().next().is_some();
        let is_implied = settings.get(GAME) == Some(self.page.registry.implied_tab(&settings));
        let settings = if is_implied && !has_home { settings.without(&[GAME]) } else { settings };
        settings.with_all(self.page.look.settings())
    }

    /// A downloaded file opens on its attributes, which a URL can adjust. But a URL that names
    /// `game`, as all of the page's own do, or that implies another screen, stands alone.
    pub(super) fn with_home_settings(&self, url: Settings) -> Settings {
        let (home, registry) = (&self.page.host.home_settings, &self.page.registry);
        let implied = registry.tabs().find(|tab| tab.implied_by.iter().any(|key| url.has(key)));
        let is_elsewhere =
            implied.is_some_and(|tab| registry.place_of(home).is_ok_and(|it| it.tab != tab.name));
        let kept =
            if url.has(GAME) || is_elsewhere { home.only(&[LANG, THEME]) } else { home.clone() };
        kept.with_all(url)
    }
}
