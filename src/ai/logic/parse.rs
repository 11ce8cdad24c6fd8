//! Reading rules, by recursive descent: one function for each line of this grammar.
//!
//! ```text
//! rule    = atom [ ":-" literal { "," literal } ] "."
//! literal = "not" atom | atom | sum comparison sum
//! atom    = symbol [ "(" sum { "," sum } ")" ]
//! sum     = product { ("+" | "-") product }
//! product = factor { ("*" | "/") factor }
//! factor  = number | symbol | Variable | "_" | "-" factor | "(" sum ")" | "|" sum "|"
//! ```

use super::rule::{COMPARISONS, Comparison, Term};
use super::tokens::{Token, Tokens, is_in_word};
use super::{Atom, Fact, Literal, LogicError, LogicFault, Rule, Value, plan};

/// In one rule. This also bounds how deep reading it, and joining it, can recurse.
pub const MOST_TOKENS: usize = 400;
/// Signs that mean something to clingo, and nothing here.
const UNSUPPORTED: [&str; 12] = ["#", "{", ";", ":", "..", "**", "\\", "\"", ":~", "&", "@", "^"];

type Parsed<T> = Result<T, LogicError>;

struct Parser<'a> {
    tokens: Tokens<'a>,
    next: Token<'a>,
    /// Those of the rule that is being read.
    taken: Vec<Token<'a>>,
    variables: Vec<String>,
}

pub fn rules(text: &str) -> Parsed<Vec<Rule>> {
    let (mut parser, mut rules) = (Parser::new(text), Vec::new());
    while !parser.next.text.is_empty() {
        rules.push(parser.rule()?);
    }
    Ok(rules)
}

/// A fact that somebody asks about, in which `_` or a variable stands for any value.
pub fn read_query(text: &str) -> Parsed<Atom> {
    let mut parser = Parser::new(text.trim().trim_end_matches('.'));
    let Atom { name, terms } = parser.atom()?;
    parser.expect("", "end")?;
    let unbound = vec![None; parser.variables.len()];
    let plain = |term: Term| {
        Ok(term.value(&unbound).map_err(|fault| fault.at(1))?.map_or(Term::Anything, Term::Value))
    };
    Ok(Atom { name, terms: terms.into_iter().map(plain).collect::<Parsed<_>>()? })
}

impl Fact {
    pub fn read(text: &str) -> Parsed<Self> {
        let Atom { name, terms } = read_query(text)?;
        let value = |term| {
            if let Term::Value(value) = term {
                Ok(value)
            } else {
                Err(LogicFault::Unsafe("_".into()).at(1))
            }
        };
        Ok(Self { name, values: terms.into_iter().map(value).collect::<Parsed<_>>()? })
    }
}

fn is_symbol(word: &str) -> bool {
    word.trim_start_matches('_').starts_with(|sign: char| sign.is_ascii_lowercase())
        && word != "not"
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        let mut tokens = Tokens::new(text);
        Self { next: tokens.take(), tokens, taken: Vec::new(), variables: Vec::new() }
    }

    fn rule(&mut self) -> Parsed<Rule> {
        let Token { line, comment, .. } = self.next;
        let head = self.atom()?;
        let body = if self.accept(":-")? { self.list(Self::literal)? } else { Vec::new() };
        self.expect(".", if body.is_empty() { "neck" } else { "full-stop" })?;
        let spaced = |token: Token<'a>| [if token.is_spaced { " " } else { "" }, token.text];
        let text = String::from_iter(self.taken.drain(..).flat_map(spaced)).trim().into();
        let variables = std::mem::take(&mut self.variables);
        plan::ordered(Rule { head, body, variables, line, text, comment: comment.into() })
    }

    fn literal(&mut self) -> Parsed<Literal> {
        if self.accept("not")? {
            return self.atom().map(Literal::Not);
        }
        let left = if is_symbol(self.next.text) {
            match self.atom()? {
                Atom { name, terms } if terms.is_empty() && self.comparison().is_some() => {
                    Term::Value(Value::Symbol(name))
                }
                atom => return Ok(Literal::Holds(atom)),
            }
        } else if self.next.text.is_empty() || [".", ","].contains(&self.next.text) {
            return Err(self.unexpected("condition"));
        } else {
            self.sum()?
        };
        let comparison = self.comparison().ok_or_else(|| self.unexpected("comparison"))?;
        self.take()?;
        Ok(Literal::Compare(left, comparison, self.sum()?))
    }

    fn comparison(&self) -> Option<Comparison> {
        let sign = match self.next.text {
            "==" => "=",
            "<>" => "!=",
            sign => sign,
        };
        COMPARISONS.into_iter().find(|&(known, _)| known == sign)
    }

    fn atom(&mut self) -> Parsed<Atom> {
        if !is_symbol(self.next.text) {
            return Err(self.unexpected("name"));
        }
        let (name, mut terms) = (self.take()?.into(), Vec::new());
        if self.accept("(")? {
            terms = self.list(Self::sum)?;
            self.expect(")", "closing")?;
        }
        Ok(Atom { name, terms })
    }

    fn sum(&mut self) -> Parsed<Term> {
        self.chain(["+", "-"], Self::product)
    }

    fn product(&mut self) -> Parsed<Term> {
        self.chain(["*", "/"], Self::factor)
    }

    fn factor(&mut self) -> Parsed<Term> {
        let Token { text, line, .. } = self.next;
        if !text.starts_with(is_in_word) && !["-", "(", "|"].contains(&text) || text == "not" {
            return Err(self.unexpected("value"));
        }
        Ok(match self.take()? {
            "_" => Term::Anything,
            "-" => match self.factor()? {
                Term::Value(Value::Number(number @ 0..)) => Term::Value(Value::Number(-number)),
                other => Term::Arithmetic(Term::Value(Value::Number(0)).into(), '-', other.into()),
            },
            "(" => self.sum_until(")", "closing")?,
            "|" => Term::Absolute(self.sum_until("|", "bar")?.into()),
            digits if digits.bytes().all(|byte| byte.is_ascii_digit()) => Term::Value(
                Value::Number(digits.parse().map_err(|_| LogicFault::NumberTooLarge.at(line))?),
            ),
            word if is_symbol(word) && self.next.text == "(" => {
                return Err(LogicFault::Unsupported(format!("{word}(…)")).at(line));
            }
            word if is_symbol(word) => Term::Value(Value::Symbol(word.into())),
            word if word.trim_start_matches('_').starts_with(char::is_uppercase) => {
                self.variable(word)
            }
            word => return Err(LogicFault::Unexpected(word.into(), "value").at(line)),
        })
    }

    fn variable(&mut self, name: &str) -> Term {
        let known = self.variables.iter().position(|known| known == name);
        self.variables.extend(known.is_none().then(|| name.into()));
        Term::Variable(known.unwrap_or(self.variables.len() - 1))
    }

    fn sum_until(&mut self, closing: &str, wanted: &'static str) -> Parsed<Term> {
        let inner = self.sum()?;
        self.expect(closing, wanted).map(|()| inner)
    }

    /// Operands with one of these signs between each two, grouped from the left.
    fn chain(&mut self, signs: [&str; 2], operand: fn(&mut Self) -> Parsed<Term>) -> Parsed<Term> {
        let mut term = operand(self)?;
        while signs.contains(&self.next.text) {
            let sign = char::from(self.take()?.as_bytes()[0]);
            term = Term::Arithmetic(term.into(), sign, operand(self)?.into());
        }
        Ok(term)
    }

    fn list<T>(&mut self, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.accept(",")? {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn take(&mut self) -> Parsed<&'a str> {
        if self.taken.len() == MOST_TOKENS {
            return Err(LogicFault::RuleTooLong.at(self.taken[0].line));
        }
        let token = std::mem::replace(&mut self.next, self.tokens.take());
        self.taken.push(token);
        Ok(token.text)
    }

    fn accept(&mut self, text: &str) -> Parsed<bool> {
        if self.next.text == text { self.take().map(|_| true) } else { Ok(false) }
    }

    /// What is missing belongs just after the last token, which may be on an earlier line.
    fn expect(&mut self, text: &str, wanted: &'static str) -> Parsed<()> {
        let line = self.taken.last().map_or(self.next.line, |token| token.line);
        if self.accept(text)? {
            Ok(())
        } else {
            Err(LogicError { line, ..self.unexpected(wanted) })
        }
    }

    fn unexpected(&self, wanted: &'static str) -> LogicError {
        let found = self.next.text.into();
        if UNSUPPORTED.contains(&self.next.text) {
            LogicFault::Unsupported(found)
        } else {
            LogicFault::Unexpected(found, wanted)
        }
        .at(self.next.line)
    }
}
