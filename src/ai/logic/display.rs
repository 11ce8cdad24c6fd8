//! Shows the parts of a rule with values in place of their variables, so that a proof can be read.

use itertools::Itertools;

use super::term::{Bindings, Term};
use super::{Atom, Literal, Rule, Value};

impl Rule {
    /// Writes one of this rule's conditions, with each bound variable replaced by its value.
    /// If `X` is bound to 7, the condition `X < 4` is written as `7 < 4`.
    pub fn written(&self, literal: &Literal, bindings: &Bindings) -> String {
        match literal {
            Literal::Holds(atom) => self.written_atom(atom, bindings),
            Literal::Not(atom) => format!("not {}", self.written_atom(atom, bindings)),
            Literal::Compare(left, comparison, right) => {
                let left = self.written_term(left, bindings);
                let right = self.written_term(right, bindings);
                format!("{left} {} {right}", comparison.sign())
            }
        }
    }

    fn written_atom(&self, atom: &Atom, bindings: &Bindings) -> String {
        if atom.terms.is_empty() {
            return atom.name.to_string();
        }
        let terms = atom.terms.iter().map(|term| self.written_term(term, bindings)).join(",");
        format!("{}({terms})", atom.name)
    }

    fn written_term(&self, term: &Term, bindings: &Bindings) -> String {
        match term {
            Term::Value(value) => value.to_string(),
            Term::Variable(variable) => match &bindings[*variable] {
                Some(value) => value.to_string(),
                None => self.variables[*variable].clone(),
            },
            Term::Anything => "_".into(),
            Term::Absolute(inner) => format!("|{}|", self.written_term(inner, bindings)),
            Term::Arithmetic(left, operator, right) => {
                let left = self.written_operand(left, bindings);
                let right = self.written_operand(right, bindings);
                format!("{left}{}{right}", operator.sign())
            }
        }
    }

    /// Puts brackets around nested arithmetic, so that `(1+2)*3` keeps its meaning.
    fn written_operand(&self, operand: &Term, bindings: &Bindings) -> String {
        let text = self.written_term(operand, bindings);
        if matches!(operand, Term::Arithmetic(..)) { format!("({text})") } else { text }
    }

    /// Looks up the value of a variable by its name.
    fn value_of<'a>(&self, name: &str, bindings: &'a Bindings) -> Option<&'a Value> {
        let variable = self.variables.iter().position(|known| known == name)?;
        bindings[variable].as_ref()
    }
}

/// Turns the comment of a rule into a sentence about one fact that the rule concluded.
///
/// Each `$X` in the comment is replaced by the value of the variable `X`, which the function
/// `name` puts into words. So `$A has $N points.` may become `blue has 4 points.` A `$` that is
/// not followed by the name of a bound variable stays as it is.
pub fn sentence(
    comment: &str,
    rule: &Rule,
    bindings: &Bindings,
    name: impl Fn(&Value) -> String,
) -> String {
    let is_in_name = |character: char| character.is_alphanumeric() || character == '_';
    let mut pieces = comment.split('$');
    let mut sentence = pieces.next().unwrap_or_default().to_owned();
    // Every other piece came just after a `$`, so it may start with the name of a variable.
    for piece in pieces {
        let rest = piece.trim_start_matches(is_in_name);
        let variable = &piece[..piece.len() - rest.len()];
        match rule.value_of(variable, bindings) {
            Some(value) => sentence += &name(value),
            None => sentence += &format!("${variable}"),
        }
        sentence += rest;
    }
    sentence
}
