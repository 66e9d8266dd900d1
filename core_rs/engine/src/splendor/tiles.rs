use crate::error::refuse;
use crate::{Error, Random};

/// The most nobles, or sides of cities, that a box may have.
pub const MAX_FACES: usize = 40;

/// Nobles or cities by id, grouped into the tiles whose sides they are.
#[derive(Debug)]
pub struct Tiles(Vec<Vec<u8>>);

impl Tiles {
    /// From each face's tile number. Tiles keep the order of their first faces.
    pub fn new(numbers: impl Iterator<Item = u8>) -> Tiles {
        let mut tiles: Vec<(u8, Vec<u8>)> = Vec::new();
        for (id, number) in (1..).zip(numbers) {
            match tiles.iter_mut().find(|(other, _)| *other == number) {
                Some((_, faces)) => faces.push(id),
                None => tiles.push((number, vec![id])),
            }
        }
        Tiles(tiles.into_iter().map(|(_, faces)| faces).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Fills `faces` from different tiles, each on a random side.
    pub fn draw(&self, faces: &mut [u8], random: &mut impl Random) {
        let mut order: [u8; MAX_FACES] = std::array::from_fn(|index| index as u8);
        random.shuffle(&mut order[..self.count()]);
        for (face, tile) in faces.iter_mut().zip(order) {
            *face = match &self.0[usize::from(tile)][..] {
                [only] => *only,
                sides => sides[random.below(sides.len())],
            };
        }
    }

    /// Checks faces that a deal names. `kind` is "noble" or "city".
    pub fn check(&self, faces: &[u8], kind: &str) -> Result<(), Error> {
        for (place, face) in faces.iter().enumerate() {
            let Some(tile) = self.0.iter().find(|sides| sides.contains(face)) else {
                refuse!(Setup, "there is no {kind} {face}");
            };
            match faces[..place].iter().find(|other| tile.contains(other)) {
                Some(other) if other == face => refuse!(Setup, "the deal has {kind} {face} twice"),
                Some(other) => refuse!(Setup, "{kind} {other} and {face} are sides of one tile"),
                None => {}
            }
        }
        Ok(())
    }
}
