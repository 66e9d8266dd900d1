use crate::refuse;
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

    /// The `count` faces of a position, by place. Those that seats have `taken` fill the first
    /// unknown places if they are not listed, and the rest are drawn from other tiles.
    pub fn lay_out(
        &self,
        listed: &[Option<u8>],
        taken: impl Iterator<Item = u8>,
        count: usize,
        kind: &str,
        random: &mut impl Random,
    ) -> Result<Vec<u8>, Error> {
        let mut faces = listed.to_vec();
        faces.resize(faces.len().max(count), None);
        for face in taken.map(Some) {
            if faces.len() <= count && !faces.contains(&face) {
                match faces.iter_mut().find(|place| place.is_none()) {
                    Some(place) => *place = face,
                    None => faces.push(face),
                }
            }
        }
        if let Some(face) = faces.get(count) {
            let extra = face.map_or("an unknown one".into(), |id| format!("{kind} {id}"));
            refuse!(Setup, "this game has {count} {kind} tiles, so {extra} is one too many");
        }
        let mut known: Vec<u8> = faces.iter().flatten().copied().collect();
        self.check(&known, kind, "position")?;
        let mut draw = || {
            let unused: Vec<_> = self
                .0
                .iter()
                .filter(|sides| !sides.iter().any(|side| known.contains(side)))
                .collect();
            let sides = unused[random.below(unused.len())];
            known.push(sides[random.below(sides.len())]);
            known[known.len() - 1]
        };
        Ok(faces.into_iter().map(|face| face.unwrap_or_else(&mut draw)).collect())
    }

    /// Checks faces that a deal or a position, the `source`, names. `kind` is "noble" or "city".
    pub fn check(&self, faces: &[u8], kind: &str, source: &str) -> Result<(), Error> {
        for (place, face) in faces.iter().enumerate() {
            let Some(tile) = self.0.iter().find(|sides| sides.contains(face)) else {
                refuse!(Setup, "there is no {kind} {face}");
            };
            match faces[..place].iter().find(|other| tile.contains(other)) {
                Some(other) if other == face => {
                    refuse!(Setup, "the {source} has {kind} {face} twice")
                }
                Some(other) => refuse!(Setup, "{kind} {other} and {face} are sides of one tile"),
                None => {}
            }
        }
        Ok(())
    }
}
