//! Card 1 costs `RRR`, and card 72, of level 3, seven `U`. Card 6 costs `WUUUK` and has a tag.

use crate::splendor::modules::marvel::Marvel;
use crate::splendor::{Event, ModuleEvent, Phase};
use crate::{Game, Seat};

use crate::tests::splendor::scene::gems;

type Scene = crate::tests::splendor::scene::Scene<Marvel>;

fn with_gauntlet(position: Scene, points: u8) -> Scene {
    position.prestige(points).bonuses("WUGRK").tokens("T")
}

fn with_tags(tags: [u8; 2], holder: Option<u8>) -> Scene {
    Scene::opening(2).showing(0, 6).with(|state| {
        state.extra.tags[..2].copy_from_slice(&tags);
        state.extra.tile = holder.map(Seat);
    })
}

#[test]
fn moves_and_refusals_use_marvels_colours() {
    let position = Scene::opening(2).play("take YOP");
    assert_eq!(position.seat(0).tokens, gems("WGK"));
    position.refuses("take S", "grey comes only by reserving");
    position.refuses("take PP", "two purple needs 4 in the bank; it has 3");
    position
        .refuses("buy 2", "for card 2 you lack 1 blue, 1 orange, 1 red, 1 purple, and have 0 grey");
    assert_eq!(
        position.game.parse("take W").unwrap_err().to_string(),
        "'W' is not a gem; they are Y yellow, U blue, O orange, R red, P purple and S grey"
    );
    assert_eq!(position.game.parse("Location 3"), position.game.parse("noble 3"));
}

#[test]
fn grey_tokens_are_the_gold() {
    let position = Scene::opening(2).tokens("RR").wait().wait();
    assert_eq!(position.play("buy 1 pay RRS").seat(0).tokens, gems(""));
}

#[test]
fn a_location_is_a_noble_of_three_points() {
    assert_eq!(Scene::opening(2).bonuses("GGGGKKKK").wait().seat(0).prestige, 3);
}

#[test]
fn only_the_first_level_three_card_brings_a_time_token() {
    let position = Scene::opening(2).bonuses("WWWUUUUUUURRRKKK").play("buy 1").wait();
    assert_eq!(position.seat(0).tokens, gems(""));
    let position = position.play("buy 72").wait();
    assert_eq!(position.seat(0).tokens, gems("T"));
    assert_eq!(position.play("buy 73").seat(0).tokens, gems("T"));
    assert_eq!(Scene::opening(2).play("reserve 72").seat(0).tokens, gems("Y"));
}

#[test]
fn the_time_token_counts_toward_ten_and_is_never_returned() {
    let position = Scene::opening(2).bonuses("UUUUUUU").tokens("WWWWGGGGRR").play("buy 72");
    assert_eq!(position.state.phase, Phase::ReturnTokens);
    position.refuses("return T", "only tokens from the bank can be returned");
    assert_eq!(position.legal(""), ["return Y", "return O", "return R"]);
}

#[test]
fn the_time_token_is_never_spent_or_taken() {
    let position = Scene::opening(2).tokens("RRRT");
    position.refuses("buy 1 pay RRT", "after bonuses card 1 costs 3 red; that pays 2 red, 1 time");
    position.refuses("take T", "take three different colours, or two of one colour");
}

#[test]
fn the_first_player_with_three_tags_takes_the_avengers_tile_for_three_points() {
    for (tags, tile, points) in [(1, None, 0), (2, Some(Seat(0)), 3)] {
        let position = with_tags([tags, 2], None).tokens("WUUUK").play("buy 6");
        assert_eq!((position.state.extra.tile, position.seat(0).prestige), (tile, points));
    }
}

#[test]
fn the_tile_moves_only_to_a_player_with_strictly_more_tags() {
    for (tags, points) in [(2, [3, 0]), (3, [0, 3])] {
        let position =
            with_tags([3, tags], Some(0)).prestige(3).turn(1).tokens("WUUUK").play("buy 6");
        assert_eq!([0, 1].map(|seat| position.seat(seat).prestige), points);
    }
}

#[test]
fn the_last_round_takes_sixteen_points_every_colour_and_a_time_token() {
    let starts = |position: Scene| position.wait().state.last_round;
    let ready = || with_gauntlet(Scene::opening(2), 16);
    assert!(starts(ready()));
    assert_eq!(
        [ready().prestige(15), ready().bonuses("WWUGR"), ready().tokens("")].map(starts),
        [false; 3]
    );
}

#[test]
fn of_those_with_the_gauntlet_the_most_points_wins() {
    let position = with_gauntlet(Scene::opening(3), 16).wait().prestige(20).wait();
    assert_eq!(with_gauntlet(position, 17).wait().ranks(), [2, 3, 1]);
}

#[test]
fn a_tie_goes_to_the_avengers_tile_then_to_fewer_cards_and_is_then_shared() {
    for (holder, cards, ranks) in
        [(Some(0), &[9][..], [1, 2]), (None, &[9], [2, 1]), (None, &[], [1, 1])]
    {
        let position = with_gauntlet(with_tags([0, 0], holder), 16).bought(cards).wait();
        assert_eq!(with_gauntlet(position, 16).wait().ranks(), ranks);
    }
}

#[test]
fn play_goes_on_if_the_tile_moves_and_nobody_has_the_gauntlet_any_more() {
    let mut position = with_gauntlet(with_tags([3, 3], Some(0)), 16).wait().tokens("WUUUK");
    assert!(position.events_of("buy 6").contains(&Event::Module(ModuleEvent::LastRoundCalledOff)));
    assert_eq!((position.outcome(), position.state.last_round), (None, false));
}
