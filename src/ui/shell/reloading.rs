//! Bridging a reload. Browsers limit how often an address may be rewritten, so it can lag a moment
//! behind the screen. A page that closes therefore leaves its true address in the tab's own storage.

use serde::{Deserialize, Serialize};

use super::App;
use crate::base::checksum::Checksum;
use crate::base::settings::Settings;

const PARTING: &str = "vivarium.address";

/// Hashes of the last two addresses that the browser has been given. A reload begins from one of them:
/// the older one, if the newer was given while the reload was already under way.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct GivenAddresses([String; 2]);

impl GivenAddresses {
    pub fn add(&mut self, address: &Settings) {
        let hash = hash_of(address);
        if self.0[1] != hash {
            self.0.rotate_left(1);
            self.0[1] = hash;
        }
    }
}

fn hash_of(address: &Settings) -> String {
    Checksum::of_text(&address.to_query()).to_string()
}

#[derive(Serialize, Deserialize)]
struct Parting {
    given: GivenAddresses,
    true_address: String,
}

impl App {
    pub(super) fn leave_true_address(&self) {
        if let Some(address) =
            self.address().filter(|_| self.page.host.standalone && self.is_touched())
        {
            let parting =
                Parting { given: self.given_addresses.clone(), true_address: address.to_link() };
            let text = serde_json::to_string(&parting).expect("it is plain data");
            // Without storage, the browser's own address has to do.
            let _ = self.page.host.session.set(PARTING, &text);
        }
    }

    /// Returns the address that this page should have had, if it has been reloaded from an older one.
    pub(super) fn take_true_address(&self, url: &Settings) -> Option<Settings> {
        let host = &self.page.host;
        let text = host.session.get(PARTING).filter(|_| host.standalone)?;
        host.session.remove(PARTING);
        let parting: Parting = serde_json::from_str(&text).ok()?;
        let is_same_page = host.is_revisited && parting.given.0.contains(&hash_of(url));
        is_same_page.then(|| Settings::from_query(&parting.true_address))
    }
}
