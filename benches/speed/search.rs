//! Our A* and jump point search beside the `pathfinding` crate's A*, on Moving AI maps.

use std::time::Duration;

use vivarium::ai::search::{DIAGONAL, Graph, STRAIGHT, Search};
use vivarium::tools::lab::{Algorithm, Board, Method, Moves, Query, Terrain, read_scenario};

use crate::{median, micros, shared, time};

const MAPS: [&str; 3] = ["den312d", "den520d", "brc202d"];
const QUERIES: usize = 200;
const ROUNDS: usize = 7;

/// The crate gets every help that it can take: the same whole costs and heuristic, 32-bit nodes,
/// and each cell's steps listed beforehand, so that it neither allocates nor tests a wall.
struct Peer {
    width: u32,
    steps: Vec<(u32, u32)>,
    firsts: Vec<u32>,
}

impl Peer {
    fn new(terrain: &Terrain) -> Self {
        let (mut steps, mut firsts) = (Vec::new(), vec![0]);
        for node in 0..terrain.node_count() {
            terrain.steps_from(node, 0, |next, cost| steps.push((next as u32, cost)));
            firsts.push(steps.len() as u32);
        }
        Self { width: terrain.board.grid.width as u32, steps, firsts }
    }

    fn path(&self, ends: [usize; 2]) -> Option<Vec<u32>> {
        let [start, goal] = ends.map(|node| node as u32);
        let (x, y) = (goal % self.width, goal / self.width);
        let steps = |&node: &u32| {
            self.steps[self.firsts[node as usize] as usize..self.firsts[node as usize + 1] as usize]
                .iter()
                .copied()
        };
        let octile = |&node: &u32| {
            let (across, down) = ((node % self.width).abs_diff(x), (node / self.width).abs_diff(y));
            STRAIGHT * across.abs_diff(down) + DIAGONAL * across.min(down)
        };
        Some(pathfinding::prelude::astar(&start, steps, octile, |&node| node == goal)?.0)
    }
}

pub fn run() {
    let Some(folder) = shared("maps") else { return };
    println!("map      crate µs   A* µs  jumps µs");
    let mut products = [1.0; 2];
    for map in MAPS {
        let read =
            |ending| std::fs::read_to_string(folder.join(format!("{map}.{ending}"))).unwrap();
        let terrain = Terrain::new(Board::read(&read("map")).unwrap(), Moves::Eight);
        let all = read_scenario(&read("map.scen"), terrain.board.grid).unwrap();
        let queries: Vec<Query> =
            (0..QUERIES).map(|index| all[index * all.len() / QUERIES]).collect();
        let [peer, a_star, jumps] =
            measure(&terrain, &queries).map(|total| micros(total) / QUERIES as f64);
        println!("{map} {peer:9.1} {a_star:7.1} {jumps:9.2}");
        products = [products[0] * peer / a_star, products[1] * peer / jumps];
    }
    let [a_star, jumps] = products.map(f64::cbrt);
    println!(
        "Times as fast as the crate, as a geometric mean: A* {a_star:.2}, jump points {jumps:.1}"
    );
}

/// The three take turns, so that a busy moment slows them alike. Each returns every cell of its path.
fn measure(terrain: &Terrain, queries: &[Query]) -> [Duration; 3] {
    let (peer, mut search) = (Peer::new(terrain), Search::default());
    let mut ours = |algorithm, query: &Query| {
        Method::new(algorithm, Moves::Eight).run(terrain, query.ends, &mut search, &mut ())
    };
    for query in queries {
        let theirs = peer
            .path(query.ends)
            .map(|path| Vec::from_iter(path.into_iter().map(|node| node as usize)));
        for path in [
            theirs.as_deref(),
            ours(Algorithm::AStar, query).path(),
            ours(Algorithm::JumpPoints, query).path(),
        ] {
            assert!(query.agrees_with(path.map(|path| terrain.length(path))));
        }
    }
    let round = |_| {
        let theirs = time(|| {
            Vec::from_iter(queries.iter().map(|query| peer.path(query.ends).map(|path| path.len())))
        });
        let [a_star, jumps] = [Algorithm::AStar, Algorithm::JumpPoints].map(|algorithm| {
            time(|| {
                Vec::from_iter(queries.iter().map(|query| {
                    ours(std::hint::black_box(algorithm), query).path().map(<[_]>::len)
                }))
            })
        });
        [theirs, a_star, jumps]
    };
    let rounds: Vec<[Duration; 3]> = (0..ROUNDS).map(round).collect();
    [0, 1, 2].map(|who| median(rounds.iter().map(|round| round[who]).collect()))
}
