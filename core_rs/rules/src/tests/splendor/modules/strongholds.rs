use crate::Seat;
use crate::splendor::modules::strongholds::Strongholds;
use crate::splendor::{CardId, Phase};

use crate::tests::splendor::scene::gems;

type Scene = crate::tests::splendor::scene::Scene<Strongholds>;

/// A position with these strongholds, each given as its place, owner and count.
fn guarded(guards: &[(usize, u8, u8)]) -> Scene {
    Scene::opening(2).with(|state| {
        for &(place, owner, count) in guards {
            state.extra.guards[place] = Some((Seat(owner), count));
        }
    })
}

fn supplies(position: &Scene) -> [u8; 2] {
    [0, 1].map(|seat| position.state.extra.supply(Seat(seat)))
}

#[test]
fn a_purchase_must_be_followed_by_a_stronghold_move_before_the_refill() {
    let position = guarded(&[]).tokens("RRK").play("buy 1");
    assert_eq!((position.legal("").len(), position.legal("stronghold").len()), (11, 11));
    assert_eq!((position.state.market[0], supplies(&position)), (CardId::NONE, [3, 3]));
    let position = position.play("stronghold 2");
    assert_eq!((position.state.market[0], supplies(&position)), (CardId(5), [2, 3]));
    assert_eq!(position.state.turn, Seat(1));
}

#[test]
fn buying_a_reserved_card_also_gives_a_stronghold_move() {
    assert_eq!(
        guarded(&[]).reserved(&[9]).tokens("KKK").play("buy 9").legal("stronghold").len(),
        12
    );
}

#[test]
fn a_stronghold_moves_only_after_a_purchase() {
    guarded(&[]).refuses(
        "stronghold 2",
        "\"stronghold 2\" is a move only when a module of the game asks for it",
    );
    assert_eq!(guarded(&[]).play("reserve 1").state.turn, Seat(1));
}

#[test]
fn a_stronghold_goes_only_onto_a_card_that_holds_no_rivals() {
    let position =
        guarded(&[(1, 1, 1), (2, 0, 3)]).with(|state| state.market[4..].fill(CardId::NONE));
    let position = position.tokens("RRK").play("buy 1");
    let words = "you must now place, move or evict a stronghold, as in \"stronghold 4 from 3\" or \"evict 2\"";
    for text in ["stronghold 2 from 3", "stronghold 3 from 3", "stronghold 4", "evict 3", "pass"] {
        position.refuses(text, words);
    }
    assert_eq!(
        position.play("stronghold 4 from 3").state.extra.guards[2..4],
        [Some((Seat(0), 2)), Some((Seat(0), 1))]
    );
}

#[test]
fn an_eviction_sends_one_rival_stronghold_home() {
    assert_eq!(
        supplies(&guarded(&[(1, 1, 2)]).tokens("RRK").play("buy 1").play("evict 2")),
        [3, 2]
    );
}

#[test]
fn the_stronghold_move_is_skipped_when_there_is_none() {
    let position =
        guarded(&[]).with(|state| state.market[1..].fill(CardId::NONE)).tokens("RRK").play("buy 1");
    assert_eq!((position.state.turn, position.state.market[0]), (Seat(1), CardId(5)));
}

#[test]
fn only_its_owner_may_buy_or_reserve_a_guarded_card_and_the_strongholds_return() {
    for text in ["buy 1", "reserve 1"] {
        guarded(&[(0, 1, 1)]).tokens("RRK").refuses(text, "a stronghold of seat 1 guards card 1");
        assert_eq!(supplies(&guarded(&[(0, 0, 2)]).tokens("RRK").play(text)), [3, 3]);
    }
}

#[test]
fn three_strongholds_allow_a_purchase_after_the_action_with_its_own_stronghold_move() {
    let position = guarded(&[(0, 0, 3)]).tokens("R").play("take WRK");
    position.refuses("buy 2", "you must now buy the card that your three strongholds guard, or pass, as in \"buy 1\" or \"pass\"");
    let position = position.play("buy 1").play("stronghold 2");
    assert_eq!((position.seat(0).tokens, position.state.turn), (gems("W"), Seat(1)));
}

#[test]
fn the_extra_purchase_takes_all_three_strongholds_and_the_usual_cost() {
    assert_eq!(guarded(&[(0, 0, 2)]).tokens("R").play("take WRK").state.turn, Seat(1));
    assert_eq!(guarded(&[(0, 0, 3)]).play("take WRK").state.turn, Seat(1));
}

#[test]
fn the_third_stronghold_can_be_placed_and_its_card_bought_in_one_turn() {
    let position = guarded(&[(1, 0, 2)]).tokens("UUURRK").play("buy 1").play("stronghold 2");
    assert_eq!(position.state.market[..2], [CardId(5), CardId(2)]);
    let position = position.play("buy 2");
    assert_eq!(position.state.market[..2], [CardId(5), CardId::NONE]);
    assert_eq!(position.play("stronghold 5").state.market[..2], [CardId(5), CardId(6)]);
}

#[test]
fn the_token_limit_and_the_nobles_come_after_the_extra_purchase() {
    let offered = || guarded(&[(0, 0, 3)]).bonuses("WWWUUUU").tokens("WWWWGGGGRR").play("take URK");
    assert_eq!(offered().play("pass").state.phase, Phase::ReturnTokens);
    let position = offered().play("buy 1");
    assert_eq!(position.seat(0).prestige, 0);
    let position = position.play("stronghold 2");
    assert_eq!((position.seat(0).prestige, position.state.turn), (3, Seat(1)));
}

#[test]
fn declining_the_extra_purchase_does_not_count_as_passing_a_turn() {
    let position = guarded(&[(0, 0, 3)]).tokens("R").play("take WRK").play("pass");
    assert_eq!((position.state.passes_in_a_row, supplies(&position)), (0, [0, 3]));
    assert_eq!(position.stuck().play("pass").outcome(), None);
}
