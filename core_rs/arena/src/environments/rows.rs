/// The caller's arrays, with a row for each game.
pub struct Rows<'a> {
    pub observations: &'a mut [u8],
    pub masks: &'a mut [bool],
    /// The seat that decides next.
    pub seats: &'a mut [u8],
    /// For every seat. All 0 unless the step ended a game.
    pub rewards: &'a mut [f32],
    pub dones: &'a mut [bool],
}

/// `widths` are those of an observation, a mask and a game's rewards.
impl<'a> Rows<'a> {
    pub(super) fn fit(&self, games: usize, widths: [usize; 3]) -> bool {
        [self.observations.len(), self.masks.len(), self.rewards.len()] == widths.map(|w| w * games)
            && [self.seats.len(), self.dones.len()] == [games; 2]
    }

    #[inline]
    pub(super) fn split_off(
        &mut self,
        games: usize,
        [features, actions, players]: [usize; 3],
    ) -> Rows<'a> {
        fn first<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
            items.split_off_mut(..count).expect("the arrays were measured")
        }
        Rows {
            observations: first(&mut self.observations, games * features),
            masks: first(&mut self.masks, games * actions),
            seats: first(&mut self.seats, games),
            rewards: first(&mut self.rewards, games * players),
            dones: first(&mut self.dones, games),
        }
    }
}
