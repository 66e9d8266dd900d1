/// What each feature of a position is worth, at evenly spaced moments of a game.
pub(super) struct Weights<const FEATURES: usize, const MOMENTS: usize>([[f32; FEATURES]; MOMENTS]);

impl<const FEATURES: usize, const MOMENTS: usize> Weights<FEATURES, MOMENTS> {
    /// From a row for each feature.
    pub(super) const fn new(rows: [[f32; MOMENTS]; FEATURES]) -> Self {
        let (mut by_moment, mut cell) = ([[0.0; FEATURES]; MOMENTS], 0);
        while cell < FEATURES * MOMENTS {
            by_moment[cell % MOMENTS][cell / MOMENTS] = rows[cell / MOMENTS][cell % MOMENTS];
            cell += 1;
        }
        Weights(by_moment)
    }

    /// The features' worth when `progress`, from 0 to 1, of the game is played.
    #[inline]
    pub(super) fn weigh(&self, features: &[f32; FEATURES], progress: f32) -> f32 {
        let place = progress * (MOMENTS - 1) as f32;
        let moment = (place as usize).min(MOMENTS - 2);
        let (early, late, share) = (&self.0[moment], &self.0[moment + 1], place - moment as f32);
        // Four sums, so that the compiler may add in parallel without changing the result.
        let mut sums = [0.0; 4];
        for (at, feature) in features.iter().enumerate() {
            sums[at % 4] += feature * (early[at] + share * (late[at] - early[at]));
        }
        sums.iter().sum()
    }
}
