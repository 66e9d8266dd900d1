use croupier_rules::Seat;
use croupier_wire::pb::{Manner, event::Kind as Event};
use serde_json::{Value, json};

use super::scene::*;
use crate::seating::MAX_SIDE_STEPS;
use crate::{Intent, Kind, Outages, Seating, Token};

fn against_bots() -> Scene {
    let mut scene = Scene::new(SPLENDOR, 3, Value::Null);
    scene.free(1, "random").unwrap();
    scene.free(2, "random").unwrap();
    scene
}

#[test]
fn the_players_pause_ends_when_the_last_of_them_has_gone_and_the_owners_holds() {
    let departures: [fn(&mut Scene); 2] =
        [|scene| scene.play(0, "resign").unwrap(), |scene| scene.free(0, "random").unwrap()];
    for depart in departures {
        for by in [Some(0), None] {
            let mut scene = against_bots();
            scene.propose(by, Manner::Pause, None).unwrap();
            depart(&mut scene);
            assert_eq!(scene.info().paused, by.is_none());
            assert_eq!(scene.move_bots().steps.is_empty(), by.is_none());
        }
    }
}

#[test]
fn a_stored_pause_with_no_player_left_ends_at_its_next_use() {
    let mut scene = against_bots();
    scene.propose(Some(0), Manner::Pause, None).unwrap();
    scene.stored(Kind::Move, Some(0), "resign");
    assert!(scene.session.needs_upkeep(&Outages::default()));
    assert!(!scene.upkeep().info().paused);
}

#[test]
fn a_pause_that_was_the_last_proposal_allowed_can_be_ended() {
    let mut scene = Scene::new(SPLENDOR, 2, per_move(1000));
    for (seat, proposals) in [(0, 99), (1, 100)] {
        for _ in 0..proposals {
            scene.propose(Some(seat), Manner::Abort, None).unwrap();
            scene.answer(seat, false).unwrap();
        }
    }
    scene.propose(Some(0), Manner::Pause, None).unwrap();
    scene.answer(1, true).unwrap();
    assert_eq!(code(scene.propose(Some(0), Manner::Abort, None)), "too_many_proposals");
    scene.propose(Some(0), Manner::Resume, None).unwrap();
    scene.answer(1, true).unwrap();
    assert!(!scene.info().paused);
}

#[test]
fn a_rival_cannot_keep_a_game_paused_for_more_than_a_day_after_being_asked() {
    let mut scene = Scene::new(SPLENDOR, 2, per_move(1000));
    for _ in 0..2 {
        scene.propose(Some(1), Manner::Pause, None).unwrap();
        scene.answer(0, true).unwrap();
        scene.wait(10 * 86_400_000).propose(Some(0), Manner::Resume, None).unwrap();
        scene.wait(86_399_999).answer(1, false).unwrap();
        scene.propose(Some(0), Manner::Resume, None).unwrap();
        assert!(scene.info().paused);
        scene.wait(1).propose(Some(0), Manner::Resume, None).unwrap();
        assert!(!scene.info().paused);
    }
}

#[test]
fn a_player_cannot_add_time_before_the_rival_has_come() {
    let mut scene = Scene::new(SPLENDOR, 2, bank(10_000, 0));
    scene.free(1, "").unwrap();
    assert_eq!(code(scene.propose(Some(0), Manner::AddTime, None)), "seat_open");
    scene.propose(None, Manner::AddTime, Some(0)).unwrap();
}

#[test]
fn a_player_cannot_stop_the_clock_by_leaving() {
    let leave = |scene: &mut Scene| scene.change(Intent::Seating(Seating::Leave), token(1));
    let mut scene = Scene::new(SPLENDOR, 2, bank(10_000, 0));
    leave(&mut scene.clone()).unwrap();
    assert_eq!(code(leave(scene.choose(&[0]))), "seat_is_timed");
    leave(Scene::new(SPLENDOR, 2, Value::Null).choose(&[0])).unwrap();
}

#[test]
fn offers_to_resume_cannot_make_the_log_grow_for_ever() {
    let mut scene = Scene::new(SPLENDOR, 2, Value::Null);
    scene.propose(None, Manner::Pause, None).unwrap();
    let mut round = || scene.propose(Some(0), Manner::Resume, None).and(scene.answer(1, false));
    assert_eq!((0..200).filter(|_| round().is_ok()).count(), 100);
}

#[test]
fn an_offer_that_lapses_does_so_with_an_event() {
    let endings: [fn(&mut Scene); 5] = [
        |scene| _ = scene.choose(&[1]),
        |scene| _ = scene.wait(1000).upkeep(),
        |scene| scene.play(2, "resign").unwrap(),
        |scene| scene.free(2, "").unwrap(),
        |scene| scene.propose(None, Manner::Pause, None).unwrap(),
    ];
    let mut offered = Scene::new(WONDERS, 3, per_move(1000));
    offered.choose(&[0, 1, 2]).propose(Some(0), Manner::TakeBack, None).unwrap();
    let lapsed = Event::Lapsed(offered.info().offer.unwrap());
    for end in endings {
        let mut scene = offered.clone();
        end(&mut scene);
        assert_eq!((scene.info().offer, &scene.events()[0]), (None, &lapsed));
    }
    offered.answer(1, true).unwrap();
    for agree in [true, false] {
        let mut scene = offered.clone();
        scene.answer(2, agree).unwrap();
        assert!(matches!(scene.events()[..], [Event::Granted(_) | Event::Declined(2)]));
    }
}

#[test]
fn taking_back_the_purchase_of_a_card_reserved_from_a_deck_exposes_it() {
    let mut scene = Scene::with(SPLENDOR, 2, Value::Null, |opening| {
        let rich = json!({"tokens": "WWUUGGRRK", "cards": [1, 9, 17, 25, 33, 2, 10, 18, 26, 34]});
        let position = json!({"format": 1, "seats": [rich, {}]});
        let record = json!({"format": 2, "game": SPLENDOR, "players": 2, "position": position});
        opening["record"] = record.to_string().into();
    });
    scene.play(0, "reserve deck 1").unwrap();
    scene.choose(&[1, 0]).propose(None, Manner::TakeBack, Some(0)).unwrap();
    let hidden = scene.session.table().position(None).unwrap();
    assert!(!scene.info().cards_exposed);

    let position: Value = serde_json::from_str(&hidden).unwrap();
    let reserved = &position["seats"][0]["reserved"][0];
    scene.play(0, &format!("buy {}", reserved.get("card").unwrap_or(reserved))).unwrap();
    scene.propose(None, Manner::TakeBack, Some(0)).unwrap();
    assert!(scene.info().cards_exposed);
    // Stored takebacks of this kind have no shuffle, and their later moves depend on that.
    assert!(!scene.session.record(false).contains("shuffles"));
}

#[test]
fn an_open_seat_can_be_filled_when_changes_of_seat_have_run_out() {
    let mut scene = Scene::new(SPLENDOR, 2, Value::Null);
    scene.free(1, "random").unwrap();
    while scene.free(0, "").is_ok() && scene.session.side_steps < MAX_SIDE_STEPS {
        scene.join(0, None).unwrap();
    }
    assert!(!scene.info().seats[0].taken);
    scene.clone().free(0, "random").unwrap();
    scene.join(0, None).unwrap();
    assert_eq!(code(scene.free(0, "")), "too_many_side_steps");
}

#[test]
fn one_seats_withdrawals_use_up_nothing_of_the_others() {
    let mut scene = Scene::new(WONDERS, 3, Value::Null);
    let text = scene.update(0).legal_moves.swap_remove(0).text;
    for _ in 0..MAX_SIDE_STEPS {
        scene.stored(Kind::Move, Some(0), &text);
        scene.stored(Kind::Move, Some(0), "withdraw");
    }
    scene.choose(&[0, 1]);
    assert_eq!([0, 1].map(|seat| scene.can_withdraw(seat)), [false, true]);
    assert_eq!(code(scene.play(0, "withdraw")), "too_many_side_steps");
    scene.play(1, "withdraw").unwrap();
    scene.free(0, "random").unwrap();
}

#[test]
fn a_sites_player_may_decline_a_game_that_was_started_without_it() {
    let mut scene = Scene::with(SPLENDOR, 2, Value::Null, |opening| {
        for seat in 0..2 {
            opening["seats"][seat]["player_id"] = format!("u{seat}").into();
            opening["seats"][seat]["awaited"] = true.into();
        }
    });
    let leave =
        |scene: &mut Scene, seat| scene.change(Intent::Seating(Seating::Leave), token(seat));
    assert_eq!(code(leave(scene.choose(&[0]), 0)), "seat_is_personal");
    leave(&mut scene, 1).unwrap();
}

#[test]
fn only_a_game_that_waits_with_no_clock_or_pause_is_abandoned() {
    let is_abandoned = |scene: &mut Scene, idle_ms| {
        let idle_before_ms = scene.wait(100).now_ms - idle_ms;
        scene.change(Intent::Abandon { idle_before_ms }, Token::default()).unwrap();
        scene.info().abandoned
    };
    assert!(!is_abandoned(Scene::new(SPLENDOR, 2, per_move(1000)).choose(&[0]), 50));
    let mut scene = Scene::new(SPLENDOR, 2, Value::Null);
    assert!(!is_abandoned(scene.choose(&[0]), 100));
    scene.propose(None, Manner::Pause, None).unwrap();
    assert!(!is_abandoned(&mut scene, 50));
    scene.propose(None, Manner::Resume, None).unwrap();

    assert!(is_abandoned(&mut scene, 50));
    assert!(matches!(scene.events()[..], [Event::Abandoned(_)]));
    assert!(scene.info().aborted && scene.info().result.is_none());
    assert_eq!(scene.recorded().moves_since(0)[0].0, Seat(0));
}
