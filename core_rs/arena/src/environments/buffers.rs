/// The caller's arrays that a step of the environments fills, with a row for each game.
pub struct StepBuffers<'a> {
    pub observations: &'a mut [u8],
    pub masks: &'a mut [bool],
    /// The seat that decides next.
    pub seats: &'a mut [u8],
    /// Each seat's reward, which is 0 unless the step ended the game.
    pub rewards: &'a mut [f32],
    pub dones: &'a mut [bool],
}

/// In these methods, `widths` holds the lengths of one row of observations, masks and rewards.
impl<'a> StepBuffers<'a> {
    pub(super) fn fit(&self, games: usize, widths: [usize; 3]) -> bool {
        [self.observations.len(), self.masks.len(), self.rewards.len()] == widths.map(|w| w * games)
            && [self.seats.len(), self.dones.len()] == [games; 2]
    }

    #[inline]
    pub(super) fn split_off(
        &mut self,
        games: usize,
        [features, actions, players]: [usize; 3],
    ) -> StepBuffers<'a> {
        fn first<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
            items.split_off_mut(..count).expect("the arrays were measured")
        }
        StepBuffers {
            observations: first(&mut self.observations, games * features),
            masks: first(&mut self.masks, games * actions),
            seats: first(&mut self.seats, games),
            rewards: first(&mut self.rewards, games * players),
            dones: first(&mut self.dones, games),
        }
    }
}
