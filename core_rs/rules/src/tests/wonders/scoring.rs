use crate::Outcome;
use crate::wonders::{ScoreSheet, science_points};

use super::scene::Scene;

#[test]
fn a_tablet_two_gears_and_a_compass_score_13() {
    let cards = ["Scriptorium", "Workshop", "Laboratory", "Apothecary"];
    assert_eq!(Scene::of("Gizah A").built(0, &cards).sheet(0).science, 13);
}

#[test]
fn three_tablets_alone_score_9() {
    let cards = ["Scriptorium", "Library", "School"];
    assert_eq!(Scene::of("Gizah A").built(0, &cards).sheet(0).science, 9);
}

#[test]
fn with_three_two_and_two_a_wild_symbol_makes_38() {
    assert_eq!(science_points([3, 2, 2], 1), 38);
}

#[test]
fn eight_coins_score_2() {
    let treasury = |coins| Scene::of("Gizah A").coins(0, coins).sheet(0).treasury;
    assert_eq!([2, 8, 9].map(treasury), [0, 2, 3]);
}

#[test]
fn the_score_is_the_sum_of_seven_categories() {
    let cards = ["Palace", "Haven", "Mine", "Builders Guild", "Study", "Stockade"];
    let position = Scene::of("Gizah A").at(3, 6).built(0, &cards).stages(0, 3).turn(&[]);
    let expected = ScoreSheet {
        military: 10,
        treasury: 2,
        wonder: 15,
        civilian: 8,
        commerce: 1,
        guilds: 3,
        science: 1,
        copied_guild: None,
    };
    assert_eq!((position.sheet(0), expected.total()), (expected, 40));
}

#[test]
fn each_guild_counts_what_it_names() {
    let guilds = [("Workers", 3), ("Craftsmens", 4), ("Traders", 1), ("Philosophers", 2)];
    let more = [("Spies", 1), ("Magistrates", 2), ("Builders", 4), ("Shipowners", 3)];
    for (guild, points) in guilds.into_iter().chain(more).chain([("Strategists", 5)]) {
        let name = format!("{guild} Guild");
        let mut position = Scene::of("Gizah A")
            .built(0, &[&name, "Mine", "Loom", "Tavern", "Altar", "Walls", "School"])
            .built(1, &["Mine", "Quarry", "Loom", "Altar", "School", "Walls"])
            .built(2, &["Mine", "Press", "Altar", "School", "Tavern"])
            .stages(0, 1)
            .stages(1, 3);
        (0..3).for_each(|seat| position.state.cities[seat].defeats = 1 + seat as u8);
        assert_eq!(position.sheet(0).guilds, points, "{name}");
    }
}

fn ranks(coins: [u16; 3], first_builds: &[&str]) -> Vec<u8> {
    let position = Scene::of("Gizah A").at(3, 6).built(0, first_builds).turn(&[]);
    let position = (0..3).fold(position, |position, seat| position.coins(seat, coins[seat]));
    Outcome::of(&position.game, &position.state, &[]).unwrap().ranks().to_vec()
}

#[test]
fn most_points_wins_and_in_a_tie_most_coins() {
    assert_eq!(ranks([0, 6, 8], &["Baths"]), [1, 3, 2]);
}

#[test]
fn seats_tied_on_points_and_coins_share_a_rank() {
    assert_eq!(ranks([3, 4, 4], &[]), [3, 1, 1]);
}
