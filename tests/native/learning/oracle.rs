//! Independent versions of what is tested here. They share no code with the product.

use vivarium::base::geometry::Cell;
use vivarium::base::random::{Random, Stream};
use vivarium::games::snake::rules::World;

/// A small grid world, with its own account of the rules.
pub struct Sample {
    cells: Vec<&'static str>,
    discount: f64,
    noise: f64,
    step: f64,
    pays_on_arrival: bool,
}

const WIDTH: usize = 3;
const CLIFF: f64 = -7.0;

impl Sample {
    /// Makes a world of 3×3 cells. It has at most six floor cells, so that every policy can be tried.
    pub fn new(seed: u32) -> Self {
        let mut random = Random::new(seed, Stream::World);
        let mut cells = vec![".", ".", ".", ".", "S", "+5"];
        cells.extend(
            [&[".", "#", "C"][..], &["#", "C", "-3"], &["-3", "+1", "#"]]
                .map(|it| random.pick(it).unwrap()),
        );
        (1..cells.len()).for_each(|last| cells.swap(last, random.below(last + 1)));
        Self {
            cells,
            discount: random.pick(&[0.5, 0.8, 0.9, 0.95]).unwrap(),
            noise: random.pick(&[0.0, 0.2, 0.5]).unwrap(),
            step: random.pick(&[-1.0, -0.1, 0.0, 0.3]).unwrap(),
            pays_on_arrival: random.chance(50),
        }
    }

    pub fn text(&self) -> String {
        let Self { discount, noise, step, .. } = self;
        let paid = if self.pays_on_arrival { "arriving" } else { "leaving" };
        let rows = Vec::from_iter(self.cells.chunks(WIDTH).map(|row| row.join(" "))).join("\n");
        format!(
            "discount {discount}\nnoise {noise}\nstep {step}\ncliff {CLIFF}\npaid {paid}\n{rows}"
        )
    }

    /// Returns each cell's highest value under any policy. Each policy is solved exactly, as a system of equations.
    pub fn values(&self) -> Vec<f64> {
        let floor = Vec::from_iter((0..9).filter(|&it| [".", "S"].contains(&self.cells[it])));
        let mut best = vec![f64::MIN; 9];
        for policy in 0..4_usize.pow(floor.len() as u32) {
            let mut rows = [[0.0; 10]; 9];
            for (cell, row) in rows.iter_mut().enumerate() {
                row[cell] = 1.0;
                match floor.iter().position(|&it| it == cell) {
                    Some(place) => self.add_move(cell, policy >> (2 * place) & 3, row),
                    None if self.pays_on_arrival => {}
                    None => row[9] = self.cells[cell].parse().unwrap_or(0.0),
                }
            }
            best.iter_mut().zip(solved(rows)).for_each(|(best, value)| *best = best.max(value));
        }
        best
    }

    fn add_move(&self, cell: usize, way: usize, row: &mut [f64; 10]) {
        for (turn, chance) in [(0, 1.0 - self.noise), (1, self.noise / 2.0), (3, self.noise / 2.0)]
        {
            let (x, y) = (cell % WIDTH, cell / WIDTH);
            let (x, y) =
                [(x, y.max(1) - 1), ((x + 1).min(2), y), (x, (y + 1).min(2)), (x.max(1) - 1, y)]
                    [(way + turn) % 4];
            let (next, reward) = match self.cells[y * WIDTH + x] {
                "#" => (cell, self.step),
                "C" => (self.cells.iter().position(|&it| it == "S").unwrap(), CLIFF),
                sign => (
                    y * WIDTH + x,
                    sign.parse().ok().filter(|_| self.pays_on_arrival).unwrap_or(self.step),
                ),
            };
            row[9] += chance * reward;
            row[next] -= chance * self.discount;
        }
    }
}

/// Gauss–Jordan elimination. With a discount below 1, no pivot is 0.
fn solved(mut rows: [[f64; 10]; 9]) -> [f64; 9] {
    for pivot in 0..9 {
        let row = rows[pivot].map(|it| it / rows[pivot][pivot]);
        for other in &mut rows {
            let factor = other[pivot];
            other.iter_mut().zip(row).for_each(|(it, of_pivot)| *it -= factor * of_pivot);
        }
        rows[pivot] = row;
    }
    rows.map(|row| row[9])
}

/// Works out the six features of a move from their descriptions in the manual.
pub fn features(world: &World, seat: usize, cell: Cell) -> [f64; 6] {
    let beside =
        |at: Cell| [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(x, y)| Cell::new(at.x + x, at.y + y));
    let is_open = |at: Cell, ticks: usize| {
        let stays = |body: &[Cell]| body.iter().rev().skip(ticks).any(|&it| it == at);
        world.is_floor(at) && !world.snakes().iter().any(|snake| stays(snake.body()))
    };
    if !is_open(cell, 1) {
        return [1.0, 1.0, 0.0, 0.0, 0.0, 0.0];
    }
    let others = world.snakes().iter().enumerate().filter(|it| it.0 != seat);
    let heads = Vec::from_iter(others.filter_map(|it| it.1.body().first().copied()));

    let (mut seen, mut ring, mut food, mut first) = (vec![cell], vec![cell], 0.0, 0.0_f64);
    for steps in 0..=30 {
        for piece in world.food().iter().filter(|piece| ring.contains(&piece.at)) {
            let attraction = f64::from(piece.value) / 5.0 * 0.85_f64.powi(steps);
            food += attraction;
            if heads.iter().all(|head| head.manhattan(piece.at) > steps as u32 + 1) {
                first = first.max(attraction);
            }
        }
        let known = seen.len();
        for next in ring.iter().flat_map(|&it| beside(it)) {
            seen.extend(
                (!seen.contains(&next) && is_open(next, steps as usize + 2)).then_some(next),
            );
        }
        ring = seen[known..].to_vec();
    }

    let mut room = vec![cell];
    for _ in 0..11 {
        for next in room.clone().into_iter().flat_map(beside) {
            room.extend((!room.contains(&next) && is_open(next, 0)).then_some(next));
        }
    }
    let is_contested = heads.iter().any(|head| beside(cell).contains(head));
    [1.0, 0.0, food, first, is_contested.into(), (room.len() < 11).into()]
}
