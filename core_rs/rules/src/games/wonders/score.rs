use getset::CopyGetters;

use super::{CardId, City, Colour, Effect, Neighbourhood, VICTORY_POINTS};

/// A city's points by category, as they stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, CopyGetters)]
#[getset(get_copy = "pub")]
pub struct ScoreSheet {
    /// Points from conflict tokens.
    pub(crate) military: i32,
    /// Points from coins.
    pub(crate) treasury: i32,
    /// Points from wonder stages.
    pub(crate) wonder: i32,
    /// Points from blue cards.
    pub(crate) civilian: i32,
    /// Points from yellow cards.
    pub(crate) commerce: i32,
    /// Points from guilds, a copied guild included.
    pub(crate) guilds: i32,
    /// Points from science symbols, with wild symbols chosen for the best score.
    pub(crate) science: i32,
    /// The neighbour's guild that Olympia B does best to copy.
    pub(crate) copied_guild: Option<CardId>,
}

impl ScoreSheet {
    /// The sum of all categories.
    pub fn total(&self) -> i32 {
        let cards = self.civilian + self.commerce + self.guilds + self.science;
        self.military + self.treasury + self.wonder + cards
    }
}

impl Neighbourhood<'_> {
    /// The city's score, with the copied guild and the wild science symbols chosen together for the
    /// best total.
    #[inline]
    pub fn score_sheet(&self) -> ScoreSheet {
        let plain = self.as_built();
        if !self.own.copies_a_guild {
            return plain;
        }
        let guilds =
            self.left.cards.iter().chain(self.right.cards.iter()).filter(|id| id.is_guild());
        let copies = guilds.map(|guild| {
            let mut own: City = *self.own;
            own.add_card(guild);
            ScoreSheet {
                copied_guild: Some(guild),
                ..Neighbourhood { own: &own, ..*self }.as_built()
            }
        });
        copies.max_by_key(ScoreSheet::total).unwrap_or(plain)
    }

    /// The victory points that effects would score if the game ended now.
    #[inline]
    pub fn points(&self, effects: &[Effect]) -> i32 {
        let points = |effect: &Effect| match *effect {
            Effect::Points(points) => points,
            Effect::PointsPer(points, counted, reach) => points * self.count(counted, reach),
            Effect::PointsIfComplete(points) if self.own.next_stage().is_none() => points,
            _ => 0,
        };
        effects.iter().map(|effect| i32::from(points(effect))).sum()
    }

    #[inline]
    fn as_built(&self) -> ScoreSheet {
        let city = self.own;
        let mut by_colour = [0; Colour::ALL.len()];
        for card in city.cards.iter().map(CardId::card) {
            by_colour[card.colour as usize] += self.points(card.effects);
        }
        let victories = city.victories.iter().zip(VICTORY_POINTS).map(|(won, points)| won * points);
        ScoreSheet {
            military: i32::from(victories.sum::<u8>()) - i32::from(city.defeats),
            treasury: (city.coins / 3).into(),
            wonder: city.built_stages().iter().map(|stage| self.points(stage.effects)).sum(),
            civilian: by_colour[Colour::Blue as usize],
            commerce: by_colour[Colour::Yellow as usize],
            guilds: by_colour[Colour::Purple as usize],
            science: science_points(city.science, city.any_science),
            copied_guild: None,
        }
    }
}

/// The best science score for these symbols and a number of wild symbols.
pub fn science_points(symbols: [u8; 3], wild: u8) -> i32 {
    if wild == 0 {
        let [a, b, c] = symbols.map(i32::from);
        return a * a + b * b + c * c + 7 * a.min(b).min(c);
    }
    let with_one_more = |kind: usize| {
        let mut more = symbols;
        more[kind] += 1;
        science_points(more, wild - 1)
    };
    with_one_more(0).max(with_one_more(1)).max(with_one_more(2))
}
