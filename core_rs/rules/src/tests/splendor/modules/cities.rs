//! City 3 asks 12 prestige and 6 of a colour, city 4 asks 13 and `RRRRKKK`, and city 14 asks 17.

use crate::Seat;
use crate::splendor::modules::cities::Cities;
use crate::splendor::{Event, ModuleEvent};

type Scene = crate::tests::splendor::scene::Scene<Cities>;

fn owners(position: Scene) -> [Option<u8>; 3] {
    position.state.extra.owners.map(|owner| owner.map(|seat| seat.0))
}

#[test]
fn nobles_are_not_used() {
    assert_eq!(Scene::opening(2).bonuses("WWWWUUUUGGGG").wait().seat(0).prestige, 0);
    assert_eq!(Scene::opening(4).state.waiting_nobles, 0);
}

#[test]
fn a_city_asks_for_at_least_its_prestige_and_its_bonuses() {
    for (prestige, bonuses, owner) in [
        (13, "RRRRKKK", Some(0)),
        (14, "WRRRRRKKK", Some(0)),
        (12, "RRRRKKK", None),
        (13, "RRRRKK", None),
    ] {
        assert_eq!(
            owners(Scene::opening(2).prestige(prestige).bonuses(bonuses).wait()),
            [None, owner, None]
        );
    }
}

#[test]
fn any_other_colour_is_one_colour_that_the_tile_does_not_name() {
    for (bonuses, owner) in [("GGGGKKKK", Some(0)), ("GGGGGGGG", None), ("GGGGWWKK", None)] {
        let position = Scene::opening(2).with(|state| state.extra.ids[1] = 10);
        assert_eq!(owners(position.prestige(14).bonuses(bonuses).wait())[1], owner);
    }
}

#[test]
fn a_player_who_meets_several_cities_chooses_one() {
    let mut position = Scene::opening(2).prestige(17).bonuses("WWWWWW").wait();
    position.refuses("city 4", "you must now choose a city, as in \"city 3\" or \"city 14\"");
    let taken = Event::Module(ModuleEvent::CityTaken { seat: Seat(0), city: 14 });
    assert_eq!(position.events_of("city 14"), [taken, Event::LastRound { seat: Seat(0) }]);
    assert_eq!(owners(position), [None, None, Some(0)]);
}

#[test]
fn fifteen_prestige_does_not_start_the_last_round() {
    assert_eq!(Scene::opening(2).prestige(16).wait().wait().outcome(), None);
}

#[test]
fn a_city_that_is_taken_is_no_longer_offered() {
    assert_eq!(
        owners(Scene::opening(2).prestige(17).wait().prestige(18).wait()),
        [None, None, Some(0)]
    );
}

#[test]
fn the_only_player_with_a_city_wins_and_the_others_rank_by_prestige() {
    let position = Scene::opening(3).prestige(15).wait().prestige(12).bonuses("WWWWWW").wait();
    assert_eq!(position.prestige(16).wait().ranks(), [3, 1, 2]);
}

#[test]
fn among_players_with_a_city_prestige_wins_and_then_fewer_cards() {
    for (prestige, cards, ranks) in
        [(14, &[9, 10][..], [2, 1]), (13, &[9, 10], [1, 2]), (13, &[9], [1, 1])]
    {
        let first = Scene::opening(2).prestige(13).bonuses("WWWWWW").bought(&[11]).wait();
        assert_eq!(first.prestige(prestige).bonuses("RRRRKKK").bought(cards).wait().ranks(), ranks);
    }
}
