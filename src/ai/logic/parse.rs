//! Reads rules from text.
//!
//! The method is *recursive descent*: the parser has one function for each line of this grammar,
//! and the functions call each other just as the lines refer to each other.
//!
//! ```text
//! rule    = atom [ ":-" literal { "," literal } ] "."
//! literal = "not" atom | atom | sum comparison sum
//! atom    = symbol [ "(" sum { "," sum } ")" ]
//! sum     = product { ("+" | "-") product }
//! product = factor { ("*" | "/") factor }
//! factor  = number | symbol | Variable | "_" | "-" factor | "(" sum ")" | "|" sum "|"
//! ```
//!
//! Square brackets mark an optional part, braces mark a part that may appear any number of times,
//! and a bar separates alternatives. A sum is made of products, so `2+3*4` means `2+(3*4)`.

use super::rule::Comparison;
use super::term::{Operator, Term};
use super::tokens::{Token, Tokens, UNCLOSED_COMMENT, is_word_character};
use super::{Atom, Fact, Literal, LogicError, LogicFault, Rule, Value, plan};

/// The most tokens that one rule may have. This also limits how deeply the parser and the join can
/// recurse, so that no rule can overflow the stack.
pub const MOST_TOKENS: usize = 400;

/// Signs that mean something in clingo but not here. They get an error message of their own.
const UNSUPPORTED: [&str; 12] = ["#", "{", ";", ":", "..", "**", "\\", "\"", ":~", "&", "@", "^"];

/// Reads all the rules in a text, and checks that each is safe.
pub fn read_rules(text: &str) -> Result<Vec<Rule>, LogicError> {
    let mut parser = Parser::new(text);
    let mut rules = Vec::new();
    while !parser.next.text.is_empty() {
        rules.push(parser.rule()?);
    }
    Ok(rules)
}

/// Reads a query, which is a question such as `door(hall, _)`. A final full stop is optional.
///
/// A query may have variables: `door(X, X)` asks for a door from a room to itself. Arithmetic is
/// computed at once, so arithmetic with no value, such as `X+1` or `1/0`, is an error.
pub fn read_query(text: &str) -> Result<Atom, LogicError> {
    let mut parser = Parser::new(text.trim().trim_end_matches('.'));
    let mut query = parser.atom()?;
    parser.expect("", "end")?;

    let nothing_bound = vec![None; parser.variables.len()];
    for term in &mut query.terms {
        if let Term::Arithmetic(..) | Term::Absolute(_) = term {
            let value = term.value(&nothing_bound).map_err(|fault| fault.at(1))?;
            *term = Term::Value(value.ok_or(LogicFault::ArithmeticInQuery.at(1))?);
        }
    }
    Ok(query)
}

impl Fact {
    /// Reads one fact, such as `door(hall, attic)`. A variable or `_` in it is an error.
    pub fn read(text: &str) -> Result<Self, LogicError> {
        let atom = read_query(text)?;
        let mut values = Vec::new();
        for term in atom.terms {
            let Term::Value(value) = term else {
                return Err(LogicFault::Unsafe("_".into()).at(1));
            };
            values.push(value);
        }
        Ok(Self { name: atom.name, values })
    }
}

/// A symbol starts with a small letter, after any underscores. The keyword `not` is no symbol.
fn is_symbol(word: &str) -> bool {
    let letters = word.trim_start_matches('_');
    letters.starts_with(|first: char| first.is_ascii_lowercase()) && word != "not"
}

/// A variable starts with a capital letter, after any underscores.
fn is_variable(word: &str) -> bool {
    word.trim_start_matches('_').starts_with(char::is_uppercase)
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    /// The next token. The parser looks at it to decide what to do, before it takes it.
    next: Token<'a>,
    /// The tokens that have been taken for the current rule.
    taken: Vec<Token<'a>>,
    /// The names of the variables seen in the current rule.
    variables: Vec<String>,
}

/// These functions follow the grammar.
impl Parser<'_> {
    fn rule(&mut self) -> Result<Rule, LogicError> {
        let first_token = self.next;
        let head = self.atom()?;
        let mut body = Vec::new();
        if self.accept(":-")? {
            body = self.comma_separated(Self::literal)?;
            self.expect(".", "full-stop")?;
        } else {
            // The sign `:-` is called the neck, because it joins the head to the body.
            self.expect(".", "neck")?;
        }
        plan::order_conditions(Rule {
            head,
            body,
            variables: std::mem::take(&mut self.variables),
            line: first_token.line,
            text: self.take_rule_text(),
            comment: first_token.comment.into(),
        })
    }

    fn literal(&mut self) -> Result<Literal, LogicError> {
        if self.accept("not")? {
            return Ok(Literal::Not(self.atom()?));
        }
        if ["", ".", ","].contains(&self.next.text) {
            return Err(self.unexpected("condition"));
        }

        let left = if is_symbol(self.next.text) {
            // A symbol usually starts an atom, but in `blue != X` it is a value.
            let atom = self.atom()?;
            if !atom.terms.is_empty() || self.next_comparison().is_none() {
                return Ok(Literal::Holds(atom));
            }
            Term::Value(Value::Symbol(atom.name))
        } else {
            self.sum()?
        };
        let Some(comparison) = self.next_comparison() else {
            return Err(self.unexpected("comparison"));
        };
        self.take()?;
        let right = self.sum()?;
        Ok(Literal::Compare(left, comparison, right))
    }

    fn atom(&mut self) -> Result<Atom, LogicError> {
        if !is_symbol(self.next.text) {
            return Err(self.unexpected("name"));
        }
        let name = self.take()?.into();
        let mut terms = Vec::new();
        if self.accept("(")? {
            terms = self.comma_separated(Self::sum)?;
            self.expect(")", "closing")?;
        }
        Ok(Atom { name, terms })
    }

    /// The loop groups from the left, so `10-3-2` means `(10-3)-2`.
    fn sum(&mut self) -> Result<Term, LogicError> {
        let mut sum = self.product()?;
        while let Some(operator) = self.accept_operator([Operator::Add, Operator::Subtract])? {
            let right = self.product()?;
            sum = Term::Arithmetic(Box::new(sum), operator, Box::new(right));
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Term, LogicError> {
        let mut product = self.factor()?;
        while let Some(operator) = self.accept_operator([Operator::Multiply, Operator::Divide])? {
            let right = self.factor()?;
            product = Term::Arithmetic(Box::new(product), operator, Box::new(right));
        }
        Ok(product)
    }

    fn factor(&mut self) -> Result<Term, LogicError> {
        if self.accept("_")? {
            Ok(Term::Anything)
        } else if self.accept("-")? {
            let line = self.next.line;
            negated(self.factor()?).map_err(|fault| fault.at(line))
        } else if self.accept("(")? {
            let inner = self.sum()?;
            self.expect(")", "closing")?;
            Ok(inner)
        } else if self.accept("|")? {
            let inner = self.sum()?;
            self.expect("|", "bar")?;
            Ok(Term::Absolute(Box::new(inner)))
        } else if self.next.text.starts_with(is_word_character) && self.next.text != "not" {
            self.word()
        } else {
            Err(self.unexpected("value"))
        }
    }

    /// Reads a factor that is a single word: a number, a symbol or a variable.
    fn word(&mut self) -> Result<Term, LogicError> {
        let line = self.next.line;
        let word = self.take()?;
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            let number = word.parse().map_err(|_| LogicFault::NumberTooLarge.at(line))?;
            Ok(Term::Value(Value::Number(number)))
        } else if is_symbol(word) && self.next.text == "(" {
            Err(self.nested_term(word, line))
        } else if is_symbol(word) {
            Ok(Term::Value(Value::Symbol(word.into())))
        } else if is_variable(word) {
            Ok(Term::Variable(self.variable_index(word)))
        } else {
            Err(LogicFault::Unexpected(word.into(), "value").at(line))
        }
    }
}

/// Applies a minus sign. `-5` becomes a constant, and `-X` becomes `0-X`. In clingo `-a` is a value
/// of its own, which we do not have.
fn negated(term: Term) -> Result<Term, LogicFault> {
    match term {
        Term::Value(Value::Number(number)) if number >= 0 => {
            Ok(Term::Value(Value::Number(-number)))
        }
        Term::Value(Value::Symbol(symbol)) => Err(LogicFault::NegatedSymbol(symbol.to_string())),
        _ => {
            let zero = Term::Value(Value::Number(0));
            Ok(Term::Arithmetic(Box::new(zero), Operator::Subtract, Box::new(term)))
        }
    }
}

/// These functions handle the tokens.
impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        let mut tokens = Tokens::new(text);
        let next = tokens.take();
        Self { tokens, next, taken: Vec::new(), variables: Vec::new() }
    }

    /// Takes the next token, whatever it is, and returns its text.
    fn take(&mut self) -> Result<&'a str, LogicError> {
        if self.taken.len() == MOST_TOKENS {
            return Err(LogicFault::RuleTooLong.at(self.taken[0].line));
        }
        let token = self.next;
        self.next = self.tokens.take();
        self.taken.push(token);
        Ok(token.text)
    }

    /// Takes the next token only if it is `text`, and tells whether it was.
    fn accept(&mut self, text: &str) -> Result<bool, LogicError> {
        if self.next.text != text {
            return Ok(false);
        }
        self.take()?;
        Ok(true)
    }

    /// Takes the next token only if it is one of these operators, and tells which one it was.
    fn accept_operator(&mut self, choices: [Operator; 2]) -> Result<Option<Operator>, LogicError> {
        for operator in choices {
            if self.accept(operator.sign())? {
                return Ok(Some(operator));
            }
        }
        Ok(None)
    }

    /// Takes the next token, which must be `text`. Otherwise the error says what was `wanted`.
    fn expect(&mut self, text: &str, wanted: &'static str) -> Result<(), LogicError> {
        if self.accept(text)? {
            return Ok(());
        }
        let mut error = self.unexpected(wanted);
        // The missing sign belongs just after the previous token, which may be on an earlier line.
        if let Some(previous) = self.taken.last().filter(|_| self.next.text != UNCLOSED_COMMENT) {
            error.line = previous.line;
        }
        Err(error)
    }

    /// Tells which comparison the next token stands for, without taking the token.
    fn next_comparison(&self) -> Option<Comparison> {
        match self.next.text {
            "=" | "==" => Some(Comparison::Equal),
            "!=" | "<>" => Some(Comparison::NotEqual),
            "<" => Some(Comparison::Less),
            "<=" => Some(Comparison::LessOrEqual),
            ">" => Some(Comparison::Greater),
            ">=" => Some(Comparison::GreaterOrEqual),
            _ => None,
        }
    }

    /// Reads one or more items with commas between them.
    fn comma_separated<T>(
        &mut self,
        read_item: fn(&mut Self) -> Result<T, LogicError>,
    ) -> Result<Vec<T>, LogicError> {
        let mut items = vec![read_item(self)?];
        while self.accept(",")? {
            items.push(read_item(self)?);
        }
        Ok(items)
    }

    /// Returns the index of a variable in the current rule, adding the variable if it is new.
    fn variable_index(&mut self, name: &str) -> usize {
        if let Some(index) = self.variables.iter().position(|known| known == name) {
            return index;
        }
        self.variables.push(name.into());
        self.variables.len() - 1
    }

    /// Joins the tokens of the current rule into one line, and empties the list for the next rule.
    fn take_rule_text(&mut self) -> String {
        let mut text = String::new();
        for token in self.taken.drain(..) {
            if token.follows_space && !text.is_empty() {
                text.push(' ');
            }
            text += token.text;
        }
        text
    }

    /// Builds the error for a nested term, such as the `f(1)` in `p(f(1))`, which Datalog does not have.
    /// If it begins a line, it is more likely the next rule, after a bracket that was left open.
    fn nested_term(&self, name: &str, line: u32) -> LogicError {
        let found = format!("{name}(…)");
        let count = |sign| self.taken.iter().filter(|token| token.text == sign).count();
        match self.taken[..] {
            [.., previous, _] if previous.line < line && count("(") > count(")") => {
                LogicFault::OpenBracket(found).at(previous.line)
            }
            _ => LogicFault::Unsupported(found).at(line),
        }
    }

    /// Builds the error for a next token that does not fit the grammar. `wanted` names what should
    /// have come instead, and the catalogues of messages put it into words under `expected-NAME`.
    fn unexpected(&self, wanted: &'static str) -> LogicError {
        let found = self.next.text.into();
        let fault = if self.next.text == UNCLOSED_COMMENT {
            LogicFault::UnclosedComment
        } else if UNSUPPORTED.contains(&self.next.text) {
            LogicFault::Unsupported(found)
        } else {
            LogicFault::Unexpected(found, wanted)
        };
        fault.at(self.next.line)
    }
}
