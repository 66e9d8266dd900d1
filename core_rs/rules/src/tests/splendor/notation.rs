//! Moves as text, as values and as action ids.

use crate::splendor::{CardId, Move, Splendor};
use crate::{Error, Game, Seat, Table, TableMove};

use super::scene::{Scene, gems, table_after};

fn read(text: &str) -> Result<String, Error> {
    let moves = Scene::new(2).game.parse(text)?;
    Ok(moves.iter().map(Move::to_string).collect::<Vec<_>>().join("; "))
}

/// Seat 0 holds `WWWUUUGGRRKK`, and must return two.
fn two_over_the_limit() -> Table<Splendor> {
    let wait = "reserve deck 1";
    table_after(2, &["take WUG", wait, "take WUG", wait, "take WRK", wait, "take URK"])
}

#[test]
fn reading_ignores_case_spaces_and_the_order_of_letters() {
    for (text, standard) in [
        ("TAKE guw", "take WUG"),
        (" take\tk  r W\r\n", "take WRK"),
        ("Reserve  17", "reserve 17"),
        ("reserve DECK 2", "reserve deck 2"),
        ("Buy 17", "buy 17"),
        ("buy 17 PAY yWw", "buy 17 pay WWY"),
        ("return yk", "return K; return Y"),
        ("NOBLE 3", "noble 3"),
        (" Pass ", "pass"),
    ] {
        assert_eq!(read(text).as_deref(), Ok(standard));
    }
}

#[test]
fn text_that_names_no_move_is_refused_with_the_cause() {
    for (text, cause) in [
        ("", "\"\" is not a move; moves look like \"take WUG\""),
        ("pass now", "\"pass now\" is not a move"),
        ("reserve deck", "\"reserve deck\" is not a move"),
        ("steal\n1", "\"steal\\n1\" is not a move"),
        ("take", "name the tokens by letter: W white, U blue"),
        ("return", "name the tokens by letter"),
        ("buy 1 pay", "name the tokens by letter"),
        ("take WUB", "'B' is not a gem; they are W white"),
        ("take 💎", "'💎' is not a gem"),
        ("take WWWWWWWWWWWWWWWWWWWWW", "a move names at most 20 white, not 21"),
        ("buy -1", "\"-1\" is not an id or level"),
        ("buy 0", "there is no card 0"),
        ("reserve 257", "there is no card 257"),
        ("noble 0", "there is no noble 0"),
        ("reserve deck 4", "there is no deck 4; the levels are 1 to 3"),
    ] {
        let answer = read(text);
        assert!(
            matches!(&answer, Err(Error::Notation(w)) if w.text().starts_with(cause)),
            "{answer:?}"
        );
    }
}

#[test]
fn a_typed_move_that_names_no_deck_or_card_is_refused() {
    let position = Scene::new(2).without_level_one_deck().play("reserve 2").tokens("RRK");
    let refusal = |mv| position.game.check(&position.state, Seat(1), mv).unwrap_err().to_string();
    for level in [0, 4, 255] {
        let words = format!("there is no deck {level}; the levels are 1 to 3");
        assert_eq!(refusal(Move::ReserveTop(level)), words);
    }
    assert_eq!(refusal(Move::Reserve(CardId::NONE)), "card 0 is not face up");
}

#[test]
fn returning_two_tokens_is_two_moves() {
    let mut table = two_over_the_limit();
    table.play_text(Seat(0), "return KW").unwrap();
    let returns: Vec<_> = table.history()[7..].iter().map(|(_, play)| play.to_string()).collect();
    assert_eq!(returns, ["return W", "return K"]);
    assert_eq!(table.state().players[0].tokens, gems("WWUUUGGRRK"));
    assert_eq!(table.latest(None).len(), 4, "two moves, each with its event");
}

#[test]
fn several_returns_are_played_whole_or_not_at_all() {
    let (mut table, before) = (two_over_the_limit(), two_over_the_limit());
    for (text, words) in [
        ("return KY", "you have no gold token to return"),
        ("return WUG", "that is 3 moves, but the turn ends after 2"),
    ] {
        assert_eq!(table.play_text(Seat(0), text), Err(Error::Illegal(words.into())));
        assert_eq!((table.state(), table.history()), (before.state(), before.history()));
        assert_eq!(table.latest(None), before.latest(None));
    }
}

#[test]
fn the_default_payment_is_recorded_without_its_tokens() {
    let table = table_after(2, &["take URK", "take WUG", "take WGR", "take WUG", "buy 1 pay RRK"]);
    assert_eq!(table.history()[4], (Seat(0), TableMove::Move(Move::Buy(CardId(1), None))));
}

#[test]
fn every_action_id_keeps_its_meaning() {
    let face_up = "1,2,3,4,41,42,43,44,71,72,73,74";
    let runs = [
        (0, "take ", "WUG,WUR,WUK,WGR,WGK,WRK,UGR,UGK,URK,GRK"),
        (10, "take ", "WU,WG,WR,WK,UG,UR,UK,GR,GK,RK"),
        (20, "take ", "W,U,G,R,K"),
        (25, "take ", "WW,UU,GG,RR,KK"),
        (30, "reserve ", face_up),
        (42, "reserve deck ", "1,2,3"),
        (45, "buy ", face_up),
        (57, "buy ", "30,10,20"),
        (60, "pass", ""),
        (61, "return ", "W,U,G,R,K,Y"),
        (67, "noble ", "1,2,3,4,5"),
    ];
    let Scene { game, state } = Scene::new(4).reserved(&[30, 10, 20]);
    let mut id = 0;
    for (first, verb, objects) in runs {
        assert_eq!(id, first);
        for object in objects.split(',') {
            let mv = game.move_of_id(&state, Seat(0), id).unwrap();
            assert_eq!(mv.to_string(), format!("{verb}{object}"), "action id {id}");
            id += 1;
        }
    }
    assert_eq!(game.action_count(), id);
}

#[test]
fn an_id_that_names_an_empty_place_is_refused() {
    let words = "action 57 names a place that is empty";
    assert_eq!(table_after(2, &[]).play_id(Seat(0), 57), Err(Error::Illegal(words.into())));
}
