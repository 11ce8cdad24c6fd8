//! Semi-naive evaluation: after a first round, a rule is tried again only with a fact that is new.

use std::sync::Arc;

use super::join::{Budget, Join, Outcome, Progress};
use super::{Derivation, Fact, FactId, Literal, LogicError, Model, Program, Rule};

/// Storing a fact takes about as long as looking at this many.
const STEPS_A_CONCLUSION: u64 = 10;

impl Program {
    /// Everything that follows from these facts and the program's own, unless that takes more steps than are allowed.
    pub fn run(&self, given: Vec<Fact>, most_steps: u64) -> Result<Model, LogicError> {
        let (mut model, budget) = (Model::default(), Budget::new(most_steps));
        given.into_iter().for_each(|fact| _ = model.add(fact, None));
        for stratum in &self.strata {
            let mut news = Vec::new();
            for rule in stratum {
                news.extend(apply(rule, None, &mut model, &budget)?);
            }
            let conditions = recursive_conditions(stratum);
            // A shorter derivation counts as news too, since it may shorten those that use it.
            while !news.is_empty() {
                let last_round = std::mem::take(&mut news);
                for &(rule, place) in &conditions {
                    news.extend(apply(rule, Some((place, &last_round)), &mut model, &budget)?);
                }
            }
        }
        Ok(model)
    }
}

/// Those that ask for what the stratum itself concludes, each as its rule and its place there.
fn recursive_conditions(stratum: &[Arc<Rule>]) -> Vec<(&Arc<Rule>, usize)> {
    let mut own = std::collections::BTreeSet::new();
    own.extend(stratum.iter().map(|rule| rule.head.predicate()));
    let conditions =
        stratum.iter().flat_map(|rule| (0..rule.body.len()).map(move |place| (rule, place)));
    conditions.filter(|&(rule, place)| matches!(&rule.body[place], Literal::Holds(atom) if own.contains(&atom.predicate()))).collect()
}

/// Adds what one rule concludes, and returns what of that is news.
fn apply(
    rule: &Arc<Rule>,
    restriction: Option<(usize, &[FactId])>,
    model: &mut Model,
    budget: &Budget,
) -> Result<Vec<FactId>, LogicError> {
    let mut conclusions = Vec::new();
    let mut conclude = |progress: &mut Progress| {
        budget.spend(
            STEPS_A_CONCLUSION + (progress.bindings.len() + rule.head.terms.len()) as u64 / 4,
        )?;
        let Progress { bindings, premises } = progress.clone();
        let height = premises.iter().map(|&premise| model.height(premise) + 1).max().unwrap_or(0);
        let fact = conclusion(rule, progress)?;
        conclusions.extend(
            fact.map(|fact| (fact, Derivation { rule: rule.clone(), bindings, premises, height })),
        );
        Ok(())
    };
    let mut progress =
        Progress { bindings: vec![None; rule.variables.len()], premises: Vec::new() };
    let join = Join { model, body: &rule.body, budget, restriction };
    join.from(0, &mut progress, &mut conclude).map_err(|fault| fault.at(rule.line))?;
    Ok(conclusions
        .into_iter()
        .filter_map(|(fact, derivation)| model.add(fact, Some(derivation)))
        .collect())
}

/// `None` if its arithmetic means nothing.
pub(super) fn conclusion(rule: &Rule, progress: &Progress) -> Outcome<Option<Fact>> {
    let values = rule
        .head
        .terms
        .iter()
        .map(|term| term.value(&progress.bindings))
        .collect::<Outcome<Option<_>>>()?;
    Ok(values.map(|values| Fact { name: rule.head.name.clone(), values }))
}
