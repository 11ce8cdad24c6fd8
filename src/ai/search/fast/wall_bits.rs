//! Stores the walls of a grid as bits, so that a scan for jump points can test 56 cells at once.
//!
//! A wall is a 1 and a free cell is a 0. A scan reads 64 bits from its own line, and 64 bits from
//! the line on each side. A few operations on these three numbers then mark every wall ahead and
//! every corner alongside, and the lowest marked bit is where the scan must stop.

/// How far a scan advances with each read. A read gives 64 bits, but it must start at a whole byte,
/// so up to 7 of them are behind the scanner and one more is the scanner's own cell.
const CELLS_PER_READ: usize = 56;

/// The walls of a grid, laid out for scanning in one direction.
///
/// A *line* is a row or a column of the grid, and a *position* counts the cells along a line in
/// the direction of the scan. The grid has a border of walls, so every scan stops in the end.
pub(super) struct WallBits {
    bytes: Vec<u8>,
    /// Each line is padded with at least one wall, up to a whole number of bytes.
    bytes_per_line: usize,
}

impl WallBits {
    /// Stores `lines` lines of `length` cells. `is_free(line, position)` describes each cell.
    pub fn new(lines: i32, length: i32, is_free: impl Fn(i32, i32) -> bool) -> Self {
        let bytes_per_line = length as usize / 8 + 1;
        // The border adds a line on each side. The 16 spare bytes keep every read inside the array.
        let byte_count = (lines as usize + 2) * bytes_per_line + 16;
        // Everything starts as a wall, and the free cells are then flipped to 0.
        let mut walls = Self { bytes: vec![u8::MAX; byte_count], bytes_per_line };
        for line in 0..lines {
            for position in 0..length {
                if is_free(line, position) {
                    let bit = walls.bit_index(line, position);
                    walls.bytes[bit / 8] ^= 1 << (bit % 8);
                }
            }
        }
        walls
    }

    /// Returns the number of the bit that stands for a cell. The `+ 1` and the `+ 8` leave room for
    /// the border, so that line -1 and position -1 have bits too.
    #[inline]
    fn bit_index(&self, line: i32, position: i32) -> usize {
        let bits_per_line = 8 * self.bytes_per_line as i32;
        ((line + 1) * bits_per_line + position + 8) as usize
    }

    /// Tells whether a cell is a wall. The cell may be in the border, one step outside the grid.
    #[inline]
    pub fn is_wall(&self, line: i32, position: i32) -> bool {
        let bit = self.bit_index(line, position);
        (self.bytes[bit / 8] >> (bit % 8)) & 1 == 1
    }

    /// Looks ahead along a line for the first wall or jump point. Returns the number of steps to
    /// that cell, and `true` if the cell is a jump point.
    #[inline]
    pub fn scan(&self, line: i32, position: i32) -> (i32, bool) {
        let start_bit = self.bit_index(line, position);
        let mut steps = 0;
        loop {
            // After the shift, bit 0 is level with the scanner, and bit n is n cells ahead.
            let read = |byte: usize| {
                let eight_bytes = self.bytes[byte..].first_chunk().expect("there are spare bytes");
                u64::from_le_bytes(*eight_bytes) >> (start_bit % 8)
            };
            let byte = (start_bit + steps) / 8;
            let one_side = read(byte - self.bytes_per_line);
            let ahead = read(byte);
            let other_side = read(byte + self.bytes_per_line);

            // A corner is a free cell alongside (`!side`) that follows a wall (`side << 1`).
            let corners = ((one_side << 1) & !one_side) | ((other_side << 1) & !other_side);
            // The `& !1` ignores the cell that the scanner is on.
            let distance = ((ahead | corners) & !1).trailing_zeros();
            if distance as usize <= CELLS_PER_READ {
                let is_jump_point = (ahead >> distance) & 1 == 0;
                return (steps as i32 + distance as i32, is_jump_point);
            }
            steps += CELLS_PER_READ;
        }
    }
}
