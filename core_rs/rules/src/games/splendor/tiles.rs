use crate::refuse;
use crate::{Error, Random};

/// The most nobles, or sides of cities, that a box may have.
pub const MAX_FACES: usize = 40;

/// The ids of nobles or cities, grouped by the tile that they are printed on.
#[derive(Debug)]
pub struct TileGroups(Vec<Vec<u8>>);

impl TileGroups {
    /// Groups faces by their tile numbers, given in the order of their ids. Tiles keep the order of
    /// their first faces.
    pub fn new(numbers: impl Iterator<Item = u8>) -> TileGroups {
        let mut tiles: Vec<(u8, Vec<u8>)> = Vec::new();
        for (id, number) in (1..).zip(numbers) {
            match tiles.iter_mut().find(|(other, _)| *other == number) {
                Some((_, faces)) => faces.push(id),
                None => tiles.push((number, vec![id])),
            }
        }
        TileGroups(tiles.into_iter().map(|(_, faces)| faces).collect())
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

    /// The `count` nobles or cities of a position, by place. Faces that seats have `taken` and that
    /// are not `listed` fill the first unknown places, and the rest are drawn from unused tiles.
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

    /// Checks that nobles or cities exist and are on different tiles. For the error message, `kind`
    /// is "noble" or "city", and `source` is "deal" or "position".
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
