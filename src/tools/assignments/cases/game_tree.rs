//! A case that runs a student's `game_search` on an exam tree. It judges the value and the move and, for
//! alpha-beta, the nodes that are generated. It accepts any best move, and either convention for pruning.

use std::sync::Arc;
use std::task::{Poll, ready};

use serde::Deserialize;

use super::{Attempt, Exhibit, Miss, Question};
use crate::base::format::ByName;
use crate::base::language::Phrase;
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::phrase;
use crate::sim::program::{Failure, Launcher};
use crate::sim::{Games, Work};
use crate::tools::assignments::check::{Table, read_table};
use crate::tools::assignments::interview::Interview;
use crate::tools::assignments::{Kind, Stage};
use crate::tools::lab::game_tree::own::{self, Found};
use crate::tools::lab::game_tree::{
    Algorithm, GAME_TREE, Limit, Method, Working, diagram, tree_of,
};

/// A larger tree would be a blur in a small picture.
const MOST_NODES_DRAWN: usize = 60;

struct TreeCase {
    stage: Stage,
    working: Working,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    game_tree: String,
    algorithm: Option<ByName<Algorithm>>,
    rounds: Option<u32>,
}

pub(super) fn read(
    table: Table,
    kind: Kind,
    games: &Games,
) -> Result<Vec<Arc<dyn Question>>, Phrase> {
    let written: Written = read_table(table)?;
    let algorithm = written.algorithm.map_or(Algorithm::Minimax, |it| it.0);
    if algorithm == Algorithm::Mcts {
        let allowed = Phrase::either(&Algorithm::NAMES[..Algorithm::Mcts as usize]);
        return Err(phrase!("not-allowed", found = algorithm.name(), allowed).at("algorithm"));
    }
    let method = Method {
        algorithm,
        limit: written.rounds.map_or(Limit::None, Limit::Rounds),
        ..Method::USUAL
    };
    let working = tree_of(&written.game_tree).and_then(|tree| Working::new(tree, method));
    let working = working.map_err(|fault| fault.at("game_tree"))?;
    let settings =
        Settings::default().with_file(GAME_TREE, &written.game_tree).with_all(method.write());
    Ok(vec![Arc::new(TreeCase { stage: Stage::new(settings, kind, games)?, working })])
}

impl Question for TreeCase {
    fn stage(&self) -> Option<Stage> {
        Some(self.stage.clone())
    }

    fn begin(self: Arc<Self>, work: &Work, launcher: &dyn Launcher) -> Result<Attempt, Failure> {
        let mut interview = Interview::begin(work, launcher)?;
        Ok(Box::new(move |_| {
            let (found, _) = ready!(interview.ask(|it| own::ask(it, &self.working)))?;
            let miss = own::verdict(&self.working, &found).map(|complaint| Miss {
                complaint: complaint.fault,
                tick: None,
                hint: complaint.mistake.map(|it| it.hint()),
                given: format!("game_search(game, {})", self.working.rounds_for_program()),
                own: self.exhibit(&found),
                right: self.exhibit(&Found::by(&self.working)),
            });
            Poll::Ready(Ok(miss.into()))
        }))
    }
}

impl TreeCase {
    fn exhibit(&self, found: &Found) -> Exhibit {
        let tree = self.working.tree();
        let picture = (tree.nodes.len() <= MOST_NODES_DRAWN).then(|| diagram(tree, &found.order));
        Exhibit { caption: Some(found.summary(&self.working)), picture, code: String::new() }
    }
}
