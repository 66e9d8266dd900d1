use crate::splendor::Splendor;
use crate::{Ending, Error, Seat, Seats, Table, TableEvent, TableMove};

use crate::tests::splendor::scene::table_after;

fn result(table: &Table<Splendor>) -> Option<(Ending, Vec<u8>)> {
    table.outcome().map(|outcome| (outcome.ending, outcome.ranks().to_vec()))
}

#[test]
fn a_move_out_of_turn_names_who_is_awaited() {
    let mut table = table_after(3, &["take WUG"]);
    let refusal = Error::OutOfTurn("it is not seat 2's turn; the game waits for seat 1".into());
    assert_eq!(table.play_text(Seat(2), "take WUG"), Err(refusal.clone()));
    assert_eq!(table.play_text(Seat(2), "return WU"), Err(refusal.clone()));
    assert_eq!(table.play_id(Seat(2), 0), Err(refusal));
    table.legal(Seat(2), |action| panic!("{action:?} is offered out of turn"));
}

#[test]
fn a_seat_that_is_not_at_the_table_can_do_nothing() {
    let mut table = table_after(2, &[]);
    let refusal =
        |seat| Error::Setup(format!("there is no seat {seat}; the seats are 0 to 1").into());
    assert_eq!(table.seat(-1), Err(refusal(-1)));
    for seat in [2, 8, 255] {
        for text in ["take WUG", "return WU", "resign", "forfeit", "withdraw"] {
            assert_eq!(table.play_text(Seat(seat), text), Err(refusal(seat.into())));
        }
        assert_eq!(table.play_id(Seat(seat), 0), Err(refusal(seat.into())));
        table.legal(Seat(seat), |action| panic!("{action:?} is offered to nobody"));
    }
    assert_eq!(table.history(), []);
}

#[test]
fn an_action_id_plays_its_move_and_must_be_in_range() {
    let mut table = table_after(2, &[]);
    for id in [-1, 72, 256] {
        let words = format!("there is no action id {id}; the ids are 0 to 71");
        assert_eq!(table.play_id(Seat(0), id), Err(Error::Notation(words.into())));
    }
    table.play_id(Seat(0), 31).unwrap();
    assert_eq!(table.history(), table_after(2, &["reserve 2"]).history());
}

#[test]
fn a_move_has_at_most_200_bytes() {
    let mut table = table_after(2, &[]);
    let refusal = Error::Notation("a move has at most 200 bytes, not 201".into());
    assert_eq!(table.play_text(Seat(0), &format!("{:201}", "take WUG")), Err(refusal));
    assert_eq!(table.play_text(Seat(0), &format!("{:200}", "take WUG")), Ok(()));
}

#[test]
fn an_open_move_cannot_be_withdrawn() {
    let refusal = Error::Illegal("a move in Splendor cannot be withdrawn".into());
    assert_eq!(table_after(2, &["take WUG"]).play_text(Seat(0), "withdraw"), Err(refusal));
}

#[test]
fn giving_up_at_a_table_of_two_ends_the_game_even_out_of_turn() {
    for (text, play) in [(" Resign ", TableMove::Resign), ("forfeit", TableMove::Forfeit)] {
        let mut table = table_after(2, &[]);
        table.play_text(Seat(1), text).unwrap();
        assert_eq!(result(&table), Some((Ending::Conceded, vec![1, 2])));
        let ended = TableEvent::Ended(table.outcome().unwrap());
        assert_eq!(table.latest(None), [TableEvent::Played(Seat(1), play), ended]);
    }
}

#[test]
fn a_finished_game_takes_no_more_moves() {
    let mut table = table_after(2, &["resign"]);
    assert_eq!(table.to_move(), Seats::NONE);
    for (seat, text) in [(0, "take WUG"), (1, "resign"), (1, "withdraw")] {
        let refusal = Error::OutOfTurn("the game is over".into());
        assert_eq!(table.play_text(Seat(seat), text), Err(refusal));
    }
}

#[test]
fn at_a_larger_table_a_seat_that_gave_up_is_played_on_and_ranks_last() {
    let setup = table_after(3, &[]).setup().with_option("max_rounds", 3);
    let mut table = Table::<Splendor>::new(setup).unwrap();
    table.play(Seat(1), TableMove::Resign).unwrap();
    // Only seat 1 buys no card, so it would win a tie by having the fewest cards.
    let rounds = [
        ["take URK", "take WGK", "take UU"],
        ["take WGR", "take WGR", "take WUG"],
        ["buy 1", "take WRK", "buy 2"],
    ];
    for (seat, text) in Seat::all(3).cycle().zip(rounds.as_flattened()) {
        table.play_text(seat, text).unwrap();
    }
    assert_eq!(result(&table), Some((Ending::RoundLimit, vec![1, 3, 1])));
}

#[test]
fn the_earlier_a_seat_gave_up_the_lower_it_ranks() {
    let mut table = table_after(4, &[]);
    for (seat, play) in [(2, TableMove::Forfeit), (0, TableMove::Resign), (3, TableMove::Resign)] {
        assert_eq!(result(&table), None);
        table.play(Seat(seat), play).unwrap();
    }
    assert_eq!(table.conceded(), [2, 0, 3].map(Seat));
    assert_eq!(result(&table), Some((Ending::Conceded, vec![3, 1, 4, 2])));
    assert_eq!(result(&Table::from_record(table.record()).unwrap()), result(&table));
}

#[test]
fn a_seat_gives_up_only_once() {
    let refusal = Error::OutOfTurn("seat 0 has already given up".into());
    assert_eq!(table_after(3, &["resign"]).play(Seat(0), TableMove::Forfeit), Err(refusal));
}

#[test]
fn a_seats_decisions_are_numbered_by_its_own_moves() {
    let table = table_after(2, &["take WUG", "take WUG", "reserve 1"]);
    assert_eq!([0, 1].map(|seat| table.decision(Seat(seat))), [2, 1]);
}

#[test]
fn a_rewound_table_is_the_table_as_it_was() {
    let moves = ["take WUG", "reserve deck 1", "reserve 41", "resign"];
    let table = table_after(2, &moves);
    for count in 0..=moves.len() {
        let (rewound, then) = (table.rewound(count).unwrap(), table_after(2, &moves[..count]));
        assert_eq!((rewound.state(), rewound.history()), (then.state(), then.history()));
        assert_eq!((rewound.outcome(), rewound.latest(None)), (then.outcome(), then.latest(None)));
    }
    let refusal = Error::Setup("the game has 4 moves, so it has no move 5".into());
    assert_eq!(table.rewound(5).err(), Some(refusal));
}
