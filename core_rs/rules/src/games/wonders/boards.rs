//! The wonder boards, edition by edition. Their order fixes their action ids, and never changes.

use super::Effect::{
    self, AnyScience, Coins, CopyGuild, Discount, FreeBuild, Points, Revive, SeventhCard, Shields,
    Waives,
};
use super::FreeCardPower::{FirstOfAge, FirstOfColour, LastOfAge};
use super::NeighbourSide::{Left, Right};
use super::Resource::{self, Clay, Glass, Loom, Ore, Papyrus, Stone, Wood};
use super::ResourceClass::Raw;
use super::cards::{cost, one_of};
use super::{Board, Stage};

const fn stage(units: &[Resource], effects: &'static [Effect]) -> Stage {
    Stage { cost: cost(units), effects }
}

#[rustfmt::skip]
pub(super) const BOARDS: [Board; 28] = [
    Board { name: "Alexandria A", resource: Glass, stages: &[
        stage(&[Stone, Stone], &[Points(3)]),
        stage(&[Ore, Ore], &[one_of(&[Wood, Stone, Clay, Ore])]),
        stage(&[Glass, Glass], &[Points(7)]),
    ] },
    Board { name: "Alexandria B", resource: Glass, stages: &[
        stage(&[Clay, Clay], &[one_of(&[Wood, Stone, Clay, Ore])]),
        stage(&[Wood, Wood], &[one_of(&[Glass, Papyrus, Loom])]),
        stage(&[Stone, Stone, Stone], &[Points(7)]),
    ] },
    Board { name: "Babylon A", resource: Clay, stages: &[
        stage(&[Clay, Clay], &[Points(3)]),
        stage(&[Wood, Wood, Wood], &[AnyScience]),
        stage(&[Clay, Clay, Clay, Clay], &[Points(7)]),
    ] },
    Board { name: "Babylon B", resource: Clay, stages: &[
        stage(&[Clay, Loom], &[Points(3)]),
        stage(&[Wood, Wood, Glass], &[SeventhCard]),
        stage(&[Clay, Clay, Clay, Papyrus], &[AnyScience]),
    ] },
    Board { name: "Ephesos A", resource: Papyrus, stages: &[
        stage(&[Stone, Stone], &[Points(3)]),
        stage(&[Wood, Wood], &[Coins(9)]),
        stage(&[Papyrus, Papyrus], &[Points(7)]),
    ] },
    Board { name: "Ephesos B", resource: Papyrus, stages: &[
        stage(&[Stone, Stone], &[Coins(4), Points(2)]),
        stage(&[Wood, Wood], &[Coins(4), Points(3)]),
        stage(&[Glass, Papyrus, Loom], &[Coins(4), Points(5)]),
    ] },
    Board { name: "Gizah A", resource: Stone, stages: &[
        stage(&[Stone, Stone], &[Points(3)]),
        stage(&[Wood, Wood, Wood], &[Points(5)]),
        stage(&[Stone, Stone, Stone, Stone], &[Points(7)]),
    ] },
    Board { name: "Gizah B", resource: Stone, stages: &[
        stage(&[Wood, Wood], &[Points(3)]),
        stage(&[Stone, Stone, Stone], &[Points(5)]),
        stage(&[Clay, Clay, Clay], &[Points(5)]),
        stage(&[Stone, Stone, Stone, Stone, Papyrus], &[Points(7)]),
    ] },
    Board { name: "Halikarnassos A", resource: Loom, stages: &[
        stage(&[Clay, Clay], &[Points(3)]),
        stage(&[Ore, Ore, Ore], &[Revive]),
        stage(&[Loom, Loom], &[Points(7)]),
    ] },
    Board { name: "Halikarnassos B", resource: Loom, stages: &[
        stage(&[Ore, Ore], &[Points(2), Revive]),
        stage(&[Clay, Clay, Clay], &[Points(1), Revive]),
        stage(&[Glass, Papyrus, Loom], &[Revive]),
    ] },
    Board { name: "Olympia A", resource: Wood, stages: &[
        stage(&[Wood, Wood], &[Points(3)]),
        stage(&[Stone, Stone], &[FreeBuild]),
        stage(&[Ore, Ore], &[Points(7)]),
    ] },
    Board { name: "Olympia B", resource: Wood, stages: &[
        stage(&[Wood, Wood], &[Discount(Raw, &[Left, Right])]),
        stage(&[Stone, Stone], &[Points(5)]),
        stage(&[Ore, Ore, Loom], &[CopyGuild]),
    ] },
    Board { name: "Rhodos A", resource: Ore, stages: &[
        stage(&[Wood, Wood], &[Points(3)]),
        stage(&[Clay, Clay, Clay], &[Shields(2)]),
        stage(&[Ore, Ore, Ore, Ore], &[Points(7)]),
    ] },
    Board { name: "Rhodos B", resource: Ore, stages: &[
        stage(&[Stone, Stone, Stone], &[Coins(3), Shields(1), Points(3)]),
        stage(&[Ore, Ore, Ore, Ore], &[Coins(4), Shields(1), Points(4)]),
    ] },

    Board { name: "Alexandria day", resource: Glass, stages: &[
        stage(&[Stone, Stone], &[Points(3)]),
        stage(&[Ore, Ore], &[one_of(&[Wood, Stone, Clay, Ore])]),
        stage(&[Papyrus, Loom], &[Points(7)]),
    ] },
    Board { name: "Alexandria night", resource: Glass, stages: &[
        stage(&[Clay, Clay], &[one_of(&[Wood, Stone, Clay, Ore])]),
        stage(&[Ore, Ore, Ore], &[one_of(&[Glass, Papyrus, Loom])]),
        stage(&[Wood, Wood, Wood, Wood], &[Points(7)]),
    ] },
    Board { name: "Babylon day", resource: Wood, stages: &[
        stage(&[Clay, Clay], &[Points(3)]),
        stage(&[Ore, Ore, Loom], &[AnyScience]),
        stage(&[Wood, Wood, Wood, Wood], &[Points(7)]),
    ] },
    Board { name: "Babylon night", resource: Wood, stages: &[
        stage(&[Stone, Stone], &[SeventhCard]),
        stage(&[Clay, Clay, Clay, Glass], &[AnyScience]),
    ] },
    Board { name: "Ephesos day", resource: Papyrus, stages: &[
        stage(&[Clay, Clay], &[Points(3)]),
        stage(&[Wood, Wood], &[Coins(9)]),
        stage(&[Ore, Ore, Glass], &[Points(7)]),
    ] },
    Board { name: "Ephesos night", resource: Papyrus, stages: &[
        stage(&[Stone, Stone], &[Coins(4), Points(2)]),
        stage(&[Wood, Wood], &[Coins(4), Points(3)]),
        stage(&[Ore, Ore, Loom], &[Coins(4), Points(5)]),
    ] },
    Board { name: "Gizah day", resource: Stone, stages: &[
        stage(&[Wood, Wood], &[Points(3)]),
        stage(&[Clay, Clay, Loom], &[Points(5)]),
        stage(&[Stone, Stone, Stone, Stone], &[Points(7)]),
    ] },
    Board { name: "Gizah night", resource: Stone, stages: &[
        stage(&[Wood, Wood], &[Points(3)]),
        stage(&[Stone, Stone, Stone], &[Points(5)]),
        stage(&[Clay, Clay, Clay], &[Points(5)]),
        stage(&[Stone, Stone, Stone, Stone, Papyrus], &[Points(7)]),
    ] },
    Board { name: "Halikarnassos day", resource: Loom, stages: &[
        stage(&[Ore, Ore], &[Points(3)]),
        stage(&[Glass, Papyrus], &[Revive]),
        stage(&[Stone, Stone, Stone], &[Points(7)]),
    ] },
    Board { name: "Halikarnassos night", resource: Loom, stages: &[
        stage(&[Clay, Clay], &[Points(2), Revive]),
        stage(&[Glass, Papyrus], &[Points(1), Revive]),
        stage(&[Wood, Wood, Wood], &[Revive]),
    ] },
    Board { name: "Olympia day", resource: Clay, stages: &[
        stage(&[Stone, Stone], &[Points(3)]),
        stage(&[Wood, Wood], &[Waives(FirstOfColour)]),
        stage(&[Clay, Clay, Clay], &[Points(7)]),
    ] },
    Board { name: "Olympia night", resource: Clay, stages: &[
        stage(&[Ore, Ore], &[Points(2), Waives(FirstOfAge)]),
        stage(&[Clay, Clay, Clay], &[Points(3), Waives(LastOfAge)]),
        stage(&[Glass, Papyrus, Loom], &[Points(5)]),
    ] },
    Board { name: "Rhodos day", resource: Ore, stages: &[
        stage(&[Wood, Wood], &[Points(3)]),
        stage(&[Clay, Clay, Clay], &[Shields(2)]),
        stage(&[Ore, Ore, Ore, Ore], &[Points(7)]),
    ] },
    Board { name: "Rhodos night", resource: Ore, stages: &[
        stage(&[Stone, Stone, Stone], &[Coins(3), Shields(1), Points(3)]),
        stage(&[Ore, Ore, Ore, Ore], &[Coins(4), Shields(1), Points(4)]),
    ] },
];
