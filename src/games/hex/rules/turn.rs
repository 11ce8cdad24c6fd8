//! One turn: every order is judged against the doors as they stand, and then all are applied.

use super::{Agent, Barrier, Floor, Order, Outcome, Verb, World};
use crate::base::geometry::{Side, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved { agent: Agent, from: Tile, to: Tile },
    Handled { agent: Agent, tile: Tile, side: Side, open: bool },
    Searched { agent: Agent, tile: Tile, side: Side, found: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal {
    pub agent: Agent,
    pub order: Order,
    pub offence: Offence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence {
    OffTheMap,
    /// A wall is in the way. A hidden door is reported as a wall too, or the error would give it away.
    Wall,
    Window,
    ShutDoor,
    ForbiddenTile,
    NoDoorToOpen,
    NoDoorToClose,
    NoWallToSearch,
    SameTileAs(Agent),
    SwapsWith(Agent),
}

impl World {
    /// What these orders, one for each agent, would do. Changes nothing.
    pub fn judge(&self, orders: &[Order]) -> Result<Vec<Event>, Illegal> {
        let illegal = |agent: Agent, offence| Illegal { agent, order: orders[agent], offence };
        let mut events = Vec::new();
        let mut after = self.agents.clone();
        for (agent, &order) in orders.iter().enumerate() {
            let Order::Do(verb, side) = order else { continue };
            let event =
                self.attempt(agent, verb, side).map_err(|offence| illegal(agent, offence))?;
            if let Event::Moved { to, .. } = event {
                after[agent] = to;
            }
            events.push(event);
        }
        for agent in (0..after.len()).filter(|&agent| after[agent] != self.agents[agent]) {
            for other in (0..after.len()).filter(|&other| other != agent) {
                if after[other] == after[agent] {
                    return Err(illegal(agent, Offence::SameTileAs(other)));
                }
                if (after[other], after[agent]) == (self.agents[agent], self.agents[other]) {
                    return Err(illegal(agent, Offence::SwapsWith(other)));
                }
            }
        }
        Ok(events)
    }

    /// Plays a turn. An illegal order ends the run, and nobody moves.
    pub fn step(&mut self, orders: &[Order]) -> Vec<Event> {
        self.turn += 1;
        match self.judge(orders) {
            Ok(events) => {
                events.iter().for_each(|&event| self.apply(event));
                self.check_for_end();
                events
            }
            Err(illegal) => {
                self.outcome = Some(Outcome::Illegal(illegal));
                Vec::new()
            }
        }
    }

    fn attempt(&self, agent: Agent, verb: Verb, side: Side) -> Result<Event, Offence> {
        use Barrier::{Door, HiddenDoor, Wall, Window};
        let tile = self.agents[agent];
        let to = self.level().grid.neighbour(tile, side).ok_or(Offence::OffTheMap)?;
        match (verb, self.barrier(tile, side)) {
            (Verb::Move, Some(Wall | HiddenDoor)) => Err(Offence::Wall),
            (Verb::Move, Some(Window)) => Err(Offence::Window),
            (Verb::Move, _) if !self.is_open(tile, side) => Err(Offence::ShutDoor),
            (Verb::Move, _) if self.level().floors[to] == Floor::Forbidden => {
                Err(Offence::ForbiddenTile)
            }
            (Verb::Move, _) => Ok(Event::Moved { agent, from: tile, to }),
            (Verb::Open, Some(Door { open: false })) => {
                Ok(Event::Handled { agent, tile, side, open: true })
            }
            (Verb::Open, _) => Err(Offence::NoDoorToOpen),
            (Verb::Close, Some(Door { open: true })) => {
                Ok(Event::Handled { agent, tile, side, open: false })
            }
            (Verb::Close, _) => Err(Offence::NoDoorToClose),
            (Verb::Search, Some(wall @ (Wall | HiddenDoor))) => {
                Ok(Event::Searched { agent, tile, side, found: wall == HiddenDoor })
            }
            (Verb::Search, _) => Err(Offence::NoWallToSearch),
        }
    }

    fn apply(&mut self, event: Event) {
        let (tile, side, open) = match event {
            Event::Moved { agent, to, .. } => return self.agents[agent] = to,
            Event::Searched { found: false, .. } => return,
            Event::Searched { tile, side, .. } => (tile, side, false),
            Event::Handled { tile, side, open, .. } => (tile, side, open),
        };
        if let Some(index) = self.level().edge_index(tile, side) {
            self.barriers[index] = Barrier::Door { open };
        }
    }
}
