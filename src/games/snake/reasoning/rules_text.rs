//! Rules as an editor holds them, and the match that they are tried in.

use crate::base::language::{Lang, Phrase};
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::games::snake::reasoning::Rulebook;
use crate::games::snake::settings::{SIGHT, scene};
use crate::games::snake::{Scene, Team};
use crate::sim::keys::{LEARNT, PROGRAM, RULES, TEAM, TREE};
use crate::ui::Page;
use crate::ui::editor::Editable;
use crate::ui::keys::AGENT;

/// Rules are tried under limited sight, unless the match is one of reasoners already.
pub(super) const USUAL_SIGHT: u32 = 5;

/// The text of a file of rules, whatever is wrong with it.
#[derive(Clone, Debug, PartialEq)]
pub struct RulesText(pub String);

impl Editable for RulesText {
    const KEY: Key = RULES;

    fn blank(_: &Settings, page: &Page) -> Self {
        let lang = page.lang();
        Self::shipped("reasoner", lang).expect("it ships")
    }

    fn asked_for(&self, settings: &Settings, lang: Lang) -> Result<Option<Self>, SettingError> {
        if let Some(text) = Rulebook::own_text_in(settings)? {
            return Ok(Some(Self(text)));
        }
        let named = Rulebook::named_in(settings, lang)?.map(|rules| Self(rules.source.clone()));
        Ok(named.or_else(|| Self::shipped(reasoning_team(settings)?.name(), lang)))
    }

    fn write(&self) -> String {
        self.0.clone()
    }

    fn fault(&self) -> Option<Phrase> {
        Rulebook::asked_for(&Settings::default().with_exact_file(RULES, &self.0))
            .err()
            .map(|error| error.cause())
    }

    fn in_match(&self, settings: Settings) -> Settings {
        for_rules(settings).without(&[AGENT]).with_exact_file(Self::KEY, &self.write())
    }
}

impl RulesText {
    /// Returns the name of the shipped rules that this text is, in any language.
    pub(super) fn shipped_name(&self) -> Option<&'static str> {
        let is_it = |name: &&str| {
            Lang::ALL.iter().any(|&lang| Self::shipped(name, lang).as_ref() == Some(self))
        };
        Rulebook::names().into_iter().find(is_it)
    }

    pub(super) fn shipped(name: &str, lang: Lang) -> Option<Self> {
        Rulebook::shipped(name, lang).map(|rules| Self(rules.source.clone()))
    }
}

/// The shipped team that reasons in this match: the one that it names, or else its scene's.
pub(super) fn reasoning_team(settings: &Settings) -> Option<Team> {
    let cast = scene(settings, Scene::read)
        .ok()
        .flatten()
        .filter(|_| !settings.has(TEAM))
        .map(|scene| scene.roles.clone());
    let cast = cast.into_iter().flatten().filter_map(|(_, role)| role.tree).map(|tree| tree.text());
    let mut teams = settings
        .get(TEAM)
        .map(String::from)
        .into_iter()
        .chain(cast)
        .filter_map(|name| Team::from_name(&name));
    teams.find(|team| [Team::Reasoner, Team::Gossip].contains(team))
}

/// Changes a match's settings so that its team can run rules. A team that reasons already is kept.
pub(super) fn for_rules(settings: Settings) -> Settings {
    let team = reasoning_team(&settings);
    let settings = if settings.has(SIGHT) || team.is_some() {
        settings
    } else {
        settings.with(SIGHT, USUAL_SIGHT)
    };
    settings.without(&[TREE, LEARNT, PROGRAM]).with(TEAM, team.unwrap_or(Team::Reasoner).name())
}
