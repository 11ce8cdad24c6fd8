//! Training a student's Python program, which gives either only the features or a whole learner.
//!
//! A trained program is the student's own text with one more line, `LEARNT = {…}`. So it plays, travels
//! and is marked exactly as any other program.

use std::task::{Poll, ready};

use serde_json::{Value, json};

use super::learnt::MOST_FEATURES;
use super::training::{RED, Sight};
use super::{Learner, Learnt, Model, Viewed};
use crate::base::geometry::Direction;
use crate::base::language::{Phrase, excerpt, quoted};
use crate::base::named::Named;
use crate::games::snake::Match;
use crate::phrase;
use crate::sim::program::{
    Conversation, Failure, Launcher, MOST_SOURCE_BYTES, Program, Reply, SourceFile, cut,
    entry_points_in,
};
use crate::sim::{Game, Programmed};

const COMMENT: &str = "# Training wrote the next line. Delete it to start again from nothing.";
const ASSIGNMENT: &str = "LEARNT = ";

/// Says which kind of learner a program is.
pub fn learner_of(program: &Program) -> Learner {
    // In a match, `act` is called if there is one. So weights would be learnt for nothing.
    let given = entry_points_in(&program.files().0);
    if given.contains(&"move_features") && !given.contains(&"act") {
        Learner::OwnFeatures
    } else {
        Learner::OwnMemory
    }
}

/// Adds what has been learnt to the end of a program's main file.
pub fn joined(program: &Program, learnt: &Learnt) -> Program {
    let mut files = SourceFile::split(program.source());
    files[0].text = format!(
        "{}\n\n\n{COMMENT}\n{ASSIGNMENT}{}\n",
        files[0].text.trim_end(),
        learnt.write_line()
    );
    Program::new(&SourceFile::join(&files))
}

/// Separates a program from what it has learnt, if it has been trained.
pub fn split(program: &Program) -> Result<(Program, Option<Learnt>), Phrase> {
    let mut files = SourceFile::split(program.source());
    let is_ours = |line: &&str| line.starts_with(&format!("{ASSIGNMENT}{{\"version\""));
    let Some(line) = files[0].text.lines().rfind(is_ours) else {
        // A formatter's version of our line must not pass for an untrained program.
        let dense = files[0].text.replace(char::is_whitespace, "").replace('\'', "\"");
        return match dense.contains("LEARNT={\"version\"") {
            true => Err(phrase!("learnt-line-changed")),
            false => Ok((program.clone(), None)),
        };
    };
    let learnt = Learnt::read(&line[ASSIGNMENT.len()..]).map_err(|fault| fault.at("LEARNT"))?;

    let rest = Vec::from_iter(files[0].text.lines().filter(|it| *it != COMMENT && !is_ours(it)));
    files[0].text = format!("{}\n", rest.join("\n").trim_end());
    Ok((Program::new(&SourceFile::join(&files)), Some(learnt)))
}

/// Refuses a memory that has grown too large to be kept in its program.
pub fn check_fits(program: &Program, learnt: &Learnt) -> Result<(), Phrase> {
    if joined(program, learnt).source().len() > MOST_SOURCE_BYTES {
        return Err(phrase!("memory-too-large", most = MOST_SOURCE_BYTES / 1000));
    }
    Ok(())
}

/// A student's program, during one match of training. Each match starts the program afresh.
pub struct Pupil {
    conversation: Conversation,
    /// What it has printed and nobody has collected yet, with the tick.
    pub printed: Vec<(u32, String)>,
}

impl Pupil {
    pub fn new(launcher: &dyn Launcher, program: &Program) -> Result<Self, Failure> {
        Ok(Self { conversation: Conversation::new(launcher, program, RED)?, printed: Vec::new() })
    }

    /// Shows the program the present position, with the reward of the move that led there.
    pub fn look(
        &mut self,
        game: &Match,
        reward: Option<f64>,
        model: &mut Model,
    ) -> Poll<Result<Sight, Failure>> {
        let is_on_board = game.world().snakes()[RED].is_on_board();
        Poll::Ready(Ok(match model {
            Model::OwnFeatures { names, weights } if is_on_board => {
                let reply = ready!(self.ask(game, "", "features", None))?;
                let moves = features_in(&reply, names).map_err(|fault| reply.refuse(fault))?;
                weights.resize(names.len(), 0.0);
                Sight::Viewed(Viewed::Features(moves))
            }
            Model::OwnMemory(memory) if is_on_board && !game.is_over() => {
                let reply = ready!(self.ask(game, memory, "move", reward))?;
                let said = cut(reply.get("say").as_str().unwrap_or_default(), 500);
                Sight::Decided(move_in(&reply).map_err(|fault| reply.refuse(fault))?, said)
            }
            Model::OwnMemory(memory) if reward.is_some() => {
                ready!(self.ask(game, memory, "nothing", reward))?;
                Sight::Nothing
            }
            _ => Sight::Nothing,
        }))
    }

    /// Asks for the program's `memory` at the end of the match. `before` is what it began with.
    pub fn memory(&mut self, game: &Match, before: &str) -> Poll<Result<String, Failure>> {
        let reply = ready!(self.ask(game, before, "memory", None))?;
        let memory = reply.get("memory").as_str().map(String::from);
        Poll::Ready(memory.ok_or_else(|| reply.refuse(phrase!("program-lacks-memory"))))
    }

    pub fn dismiss(self) {
        self.conversation.end(&json!({}));
    }

    fn ask(
        &mut self,
        game: &Match,
        memory: &str,
        wanted: &str,
        reward: Option<f64>,
    ) -> Poll<Result<Reply, Failure>> {
        let briefing = || {
            let mut briefing = game.briefing(RED);
            briefing["training"] = json!({"memory": memory});
            briefing
        };
        let question = || {
            let mut question: Value =
                serde_json::from_str(&game.question(RED)).expect("we wrote it");
            question["wanted"] = json!(wanted);
            question["reward"] = json!(reward.map(|it| it as i32));
            question.to_string()
        };
        let reply = ready!(self.conversation.ask(&briefing, &question))?;
        if !reply.log.is_empty() {
            self.printed.push((game.tick(), reply.log.clone()));
        }
        Poll::Ready(Ok(reply))
    }
}

fn move_in(reply: &Reply) -> Result<Direction, Phrase> {
    match reply.get("move") {
        Value::Null => Err(phrase!("answer-no-move")),
        written => {
            let text = written.as_str().map_or(written.to_string(), String::from);
            Direction::from_name(&text).ok_or(phrase!("answer-bad-move", found = quoted(&text)))
        }
    }
}

/// Reads the features of the three moves. A new name is added to `names`, and a missing one counts as 0.
fn features_in(reply: &Reply, names: &mut Vec<String>) -> Result<Vec<Vec<f64>>, Phrase> {
    let written = reply.get("features");
    let malformed = || phrase!("returned-no-features", found = excerpt(&written.to_string()));
    let moves: [Vec<(String, f64)>; 3] =
        serde_json::from_value(written.clone()).map_err(|_| malformed())?;
    for (name, _) in moves.iter().flatten() {
        if names.len() == MOST_FEATURES && !names.contains(name) {
            return Err(phrase!("too-many-features", most = MOST_FEATURES));
        }
        names.extend((!names.contains(name)).then(|| name.clone()));
    }
    let in_order = |features: &Vec<(String, f64)>| {
        let value = |name: &String| features.iter().find(|it| it.0 == *name).map_or(0.0, |it| it.1);
        names.iter().map(value).collect()
    };
    Ok(moves.iter().map(in_order).collect())
}
