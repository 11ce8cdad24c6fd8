//! How many positions each game tree search makes in a second: natively, in Chromium, and in Python.

use std::path::Path;

use vivarium::base::named::Named;
use vivarium::base::settings::Settings;
use vivarium::cli::programs::Processes;
use vivarium::games::snake::{Match, OwnPlayer, Player, Setup, Team};
use vivarium::sim::program::{Program, play_out};
use vivarium::sim::{Game, Timeline};

use crate::page::Page;
use crate::{milliseconds, natively_and_in_page};

const ALPHA_BETA: &str = "tests/solutions/game-trees/alpha-beta.py";

pub fn run(page: &Page) {
    let duel = Setup {
        seed: 1,
        snakes: 2,
        size: 12,
        ticks: 1000,
        team: Team::Nearest,
        ..Setup::default()
    };
    println!("search       positions a move  most  native /s  Chromium /s  Chromium ms a move");
    for player in [Player::Minimax, Player::Expectimax, Player::Mcts] {
        let setup = Setup { player, ..duel.clone() };
        let (mut game, mut counts) = (Match::new(setup.clone()), Vec::new());
        while !game.is_over() {
            counts.extend(game.thinking()[0].look_ahead.as_ref().map(|it| it.positions()));
            game.step();
        }
        let (positions, moves) = (counts.iter().sum::<u64>() as f64, counts.len() as f64);
        let [native, in_page] = natively_and_in_page(page, &setup);
        let [mean, native_rate, page_rate] =
            [positions / moves, 1e3 * positions / native, 1e3 * positions / in_page];
        let most = counts.iter().max().unwrap();
        println!(
            "{:12} {mean:16.0} {most:5} {native_rate:10.0} {page_rate:12.0} {:19.2}",
            player.name(),
            in_page / moves
        );
    }

    let program = Program::new(&std::fs::read_to_string(ALPHA_BETA).unwrap());
    let mut processes = Processes::new(&Settings::default()).unwrap();
    processes.allow_python(&program, Path::new(ALPHA_BETA)).unwrap();
    let mut timeline =
        Timeline::new(Match::new(Setup { own_player: Some(OwnPlayer::Program(program)), ..duel }));
    let elapsed = milliseconds(|| play_out(&mut timeline, &processes).unwrap());
    // What the program says on each tick ends with its number of positions.
    let counts = timeline
        .answers()
        .iter()
        .map(|it| it.say.rsplit(' ').next().unwrap().parse::<f64>().unwrap());
    let (positions, moves) = (counts.sum::<f64>(), timeline.answers().len() as f64);
    println!(
        "alpha-beta in Python: {:.0} positions a move, {:.0} a second",
        positions / moves,
        1e3 * positions / elapsed
    );
}
