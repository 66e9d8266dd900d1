use croupier_rules::Seat;
use croupier_wire::pb::{Manner, event::Kind as Event};
use serde_json::{Value, json};

use super::test_session::*;
use crate::session::MOST_SEAT_CHANGES_OR_WITHDRAWALS;
use crate::{EntryKind, Operation, Outages, SeatChange, TokenHash};

fn against_bots() -> TestSession {
    let mut game = TestSession::new(SPLENDOR, 3, Value::Null);
    game.free(1, "random").unwrap();
    game.free(2, "random").unwrap();
    game
}

#[test]
fn the_players_pause_ends_when_the_last_of_them_has_gone_and_the_owners_holds() {
    let departures: [fn(&mut TestSession); 2] =
        [|game| game.play(0, "resign").unwrap(), |game| game.free(0, "random").unwrap()];
    for depart in departures {
        for by in [Some(0), None] {
            let mut game = against_bots();
            game.propose(by, Manner::Pause, None).unwrap();
            depart(&mut game);
            assert_eq!(game.info().paused, by.is_none());
            assert_eq!(game.move_bots().steps.is_empty(), by.is_none());
        }
    }
}

#[test]
fn a_stored_pause_with_no_player_left_ends_at_its_next_use() {
    let mut game = against_bots();
    game.propose(Some(0), Manner::Pause, None).unwrap();
    game.stored(EntryKind::Move, Some(0), "resign");
    assert!(game.session.needs_upkeep(&Outages::default()));
    assert!(!game.upkeep().info().paused);
}

#[test]
fn a_pause_that_was_the_last_proposal_allowed_can_be_ended() {
    let mut game = TestSession::new(SPLENDOR, 2, per_move(1000));
    for (seat, proposals) in [(0, 99), (1, 100)] {
        for _ in 0..proposals {
            game.propose(Some(seat), Manner::Abort, None).unwrap();
            game.answer(seat, false).unwrap();
        }
    }
    game.propose(Some(0), Manner::Pause, None).unwrap();
    game.answer(1, true).unwrap();
    assert_eq!(code(game.propose(Some(0), Manner::Abort, None)), "too_many_proposals");
    game.propose(Some(0), Manner::Resume, None).unwrap();
    game.answer(1, true).unwrap();
    assert!(!game.info().paused);
}

#[test]
fn a_rival_cannot_keep_a_game_paused_for_more_than_a_day_after_being_asked() {
    let mut game = TestSession::new(SPLENDOR, 2, per_move(1000));
    for _ in 0..2 {
        game.propose(Some(1), Manner::Pause, None).unwrap();
        game.answer(0, true).unwrap();
        game.wait(10 * 86_400_000).propose(Some(0), Manner::Resume, None).unwrap();
        game.wait(86_399_999).answer(1, false).unwrap();
        game.propose(Some(0), Manner::Resume, None).unwrap();
        assert!(game.info().paused);
        game.wait(1).propose(Some(0), Manner::Resume, None).unwrap();
        assert!(!game.info().paused);
    }
}

#[test]
fn a_player_cannot_add_time_before_the_rival_has_come() {
    let mut game = TestSession::new(SPLENDOR, 2, bank(10_000, 0));
    game.free(1, "").unwrap();
    assert_eq!(code(game.propose(Some(0), Manner::AddTime, None)), "seat_open");
    game.propose(None, Manner::AddTime, Some(0)).unwrap();
}

#[test]
fn a_player_cannot_stop_the_clock_by_leaving() {
    let leave = |game: &mut TestSession| game.change(Operation::Seat(SeatChange::Leave), token(1));
    let mut game = TestSession::new(SPLENDOR, 2, bank(10_000, 0));
    leave(&mut game.clone()).unwrap();
    assert_eq!(code(leave(game.choose(&[0]))), "seat_is_timed");
    leave(TestSession::new(SPLENDOR, 2, Value::Null).choose(&[0])).unwrap();
}

#[test]
fn offers_to_resume_cannot_make_the_log_grow_for_ever() {
    let mut game = TestSession::new(SPLENDOR, 2, Value::Null);
    game.propose(None, Manner::Pause, None).unwrap();
    let mut round = || game.propose(Some(0), Manner::Resume, None).and(game.answer(1, false));
    assert_eq!((0..200).filter(|_| round().is_ok()).count(), 100);
}

#[test]
fn an_offer_that_lapses_does_so_with_an_event() {
    let endings: [fn(&mut TestSession); 5] = [
        |game| _ = game.choose(&[1]),
        |game| _ = game.wait(1000).upkeep(),
        |game| game.play(2, "resign").unwrap(),
        |game| game.free(2, "").unwrap(),
        |game| game.propose(None, Manner::Pause, None).unwrap(),
    ];
    let mut offered = TestSession::new(WONDERS, 3, per_move(1000));
    offered.choose(&[0, 1, 2]).propose(Some(0), Manner::TakeBack, None).unwrap();
    let lapsed = Event::Lapsed(offered.info().offer.unwrap());
    for end in endings {
        let mut game = offered.clone();
        end(&mut game);
        assert_eq!((game.info().offer, &game.events()[0]), (None, &lapsed));
    }
    offered.answer(1, true).unwrap();
    for agree in [true, false] {
        let mut game = offered.clone();
        game.answer(2, agree).unwrap();
        assert!(matches!(game.events()[..], [Event::Granted(_) | Event::Declined(2)]));
    }
}

#[test]
fn taking_back_the_purchase_of_a_card_reserved_from_a_deck_exposes_it() {
    let mut game = TestSession::with(SPLENDOR, 2, Value::Null, |opening| {
        let rich = json!({"tokens": "WWUUGGRRK", "cards": [1, 9, 17, 25, 33, 2, 10, 18, 26, 34]});
        let position = json!({"format": 1, "seats": [rich, {}]});
        let record = json!({"format": 2, "game": SPLENDOR, "players": 2, "position": position});
        opening["record"] = record.to_string().into();
    });
    game.play(0, "reserve deck 1").unwrap();
    game.choose(&[1, 0]).propose(None, Manner::TakeBack, Some(0)).unwrap();
    let hidden = game.session.table().position(None).unwrap();
    assert!(!game.info().cards_exposed);

    let position: Value = serde_json::from_str(&hidden).unwrap();
    let reserved = &position["seats"][0]["reserved"][0];
    game.play(0, &format!("buy {}", reserved.get("card").unwrap_or(reserved))).unwrap();
    game.propose(None, Manner::TakeBack, Some(0)).unwrap();
    assert!(game.info().cards_exposed);
    // A takeback of this kind must not reshuffle, because stored logs' later moves depend on the
    // cards.
    assert!(!game.session.record(false).contains("shuffles"));
}

#[test]
fn an_open_seat_can_be_filled_when_changes_of_seat_have_run_out() {
    let mut game = TestSession::new(SPLENDOR, 2, Value::Null);
    game.free(1, "random").unwrap();
    while game.free(0, "").is_ok() && game.session.seat_changes < MOST_SEAT_CHANGES_OR_WITHDRAWALS {
        game.join(0, None).unwrap();
    }
    assert!(!game.info().seats[0].taken);
    game.clone().free(0, "random").unwrap();
    game.join(0, None).unwrap();
    assert_eq!(code(game.free(0, "")), "too_many_side_steps");
}

#[test]
fn one_seats_withdrawals_use_up_nothing_of_the_others() {
    let mut game = TestSession::new(WONDERS, 3, Value::Null);
    let text = game.update(0).legal_moves.swap_remove(0).text;
    for _ in 0..MOST_SEAT_CHANGES_OR_WITHDRAWALS {
        game.stored(EntryKind::Move, Some(0), &text);
        game.stored(EntryKind::Move, Some(0), "withdraw");
    }
    game.choose(&[0, 1]);
    assert_eq!([0, 1].map(|seat| game.can_withdraw(seat)), [false, true]);
    assert_eq!(code(game.play(0, "withdraw")), "too_many_side_steps");
    game.play(1, "withdraw").unwrap();
    game.free(0, "random").unwrap();
}

#[test]
fn a_sites_player_may_decline_a_game_that_was_started_without_it() {
    let mut game = TestSession::with(SPLENDOR, 2, Value::Null, |opening| {
        for seat in 0..2 {
            opening["seats"][seat]["player_id"] = format!("u{seat}").into();
            opening["seats"][seat]["awaited"] = true.into();
        }
    });
    let leave =
        |game: &mut TestSession, seat| game.change(Operation::Seat(SeatChange::Leave), token(seat));
    assert_eq!(code(leave(game.choose(&[0]), 0)), "seat_is_personal");
    leave(&mut game, 1).unwrap();
}

#[test]
fn only_a_game_that_waits_with_no_clock_or_pause_is_abandoned() {
    let is_abandoned = |game: &mut TestSession, idle_ms| {
        let idle_before_ms = game.wait(100).now_ms - idle_ms;
        game.change(Operation::Abandon { idle_before_ms }, TokenHash::NONE).unwrap();
        game.info().abandoned
    };
    assert!(!is_abandoned(TestSession::new(SPLENDOR, 2, per_move(1000)).choose(&[0]), 50));
    let mut game = TestSession::new(SPLENDOR, 2, Value::Null);
    assert!(!is_abandoned(game.choose(&[0]), 100));
    game.propose(None, Manner::Pause, None).unwrap();
    assert!(!is_abandoned(&mut game, 50));
    game.propose(None, Manner::Resume, None).unwrap();

    assert!(is_abandoned(&mut game, 50));
    assert!(matches!(game.events()[..], [Event::Abandoned(_)]));
    assert!(game.info().aborted && game.info().result.is_none());
    assert_eq!(game.recorded().moves_since(0)[0].0, Seat(0));
}
