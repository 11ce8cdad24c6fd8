//! "Stage this moment": from a match to a scene.

use itertools::Itertools;

use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::games::snake::scene::{CastTree, Role, SnakeColour};
use crate::games::snake::settings::{
    BANDWIDTH, DELAY, DEPTH, LOSS, MESSAGES, PLAYER, ROLLOUTS, SIGHT, TICKS, limit_text,
};
use crate::games::snake::{Match, Player, Scene, Setup, Team};
use crate::sim::Game;
use crate::sim::keys::SEED;

impl Scene {
    /// Makes a scene of the current tick of a match. The scene holds the board but not the agents'
    /// memories, and only the four snakes that have a colour. A snake that has crashed is put back
    /// on its start, or on the nearest free cell.
    pub fn of_moment(game: &Match) -> Self {
        let (world, setup) = (game.world(), game.setup());
        let mut scene = Self { settings: settings_of(game), ..Self::empty(world.rules().size) };
        scene.sketch.walls.extend(world.walls());
        scene.sketch.food.extend(world.food().iter().map(|food| (food.at, food.value)));
        let seats = (0..world.snakes().len())
            .filter_map(|seat| Some((&world.snakes()[seat], world.colour_of(seat)?)));
        for (snake, colour) in seats.sorted_by_key(|(snake, _)| !snake.is_on_board()) {
            let mut body = Vec::from_iter(snake.body().iter().copied().dedup());
            if body.is_empty() {
                let free = world.grid().cells().filter(|&cell| scene.sketch.is_empty_at(cell));
                body.extend(free.min_by_key(|&cell| world.distance(cell, snake.start.cell)));
            }
            scene.sketch.bodies.insert(colour, body);
            let tree = tree_of(setup, colour).filter(|_| colour != SnakeColour::Red);
            scene.edit_role(colour, |role| {
                *role = Role { score: snake.score, tree, start: Some(snake.start) }
            });
        }
        scene
    }
}

fn settings_of(game: &Match) -> Settings {
    let (setup, usual) = (game.setup(), Setup::default());
    let bot = Player::BOTS.into_iter().find(|&bot| bot == setup.player);
    Settings::default()
        .with(SEED, setup.seed)
        .with_unless(TICKS, (setup.ticks - game.tick()).max(1), usual.ticks)
        .with(PLAYER, bot.map_or("", Named::name))
        .with_unless(MESSAGES, setup.messages.name(), usual.messages.name())
        .with_unless(LOSS, setup.channel.loss_percent, 0)
        .with_unless(DELAY, setup.channel.delay, 0)
        .with(SIGHT, limit_text(setup.sight))
        .with(BANDWIDTH, limit_text(setup.bandwidth))
        .with(DEPTH, limit_text(setup.effort.depth))
        .with(ROLLOUTS, limit_text(setup.effort.rollouts))
}

fn tree_of(setup: &Setup, colour: SnakeColour) -> Option<CastTree> {
    match (&setup.tree, setup.team) {
        (Some(tree), _) => Some(CastTree::Own(tree.clone())),
        (None, Team::Thesis) => setup.scene.as_ref()?.role(colour).tree,
        (None, team) => Some(CastTree::Shipped(team)),
    }
}
