use std::collections::HashSet;

use crate::wonders::{Phase, SevenWonders, State};
use crate::{DealSource, Error, FastRandom, Game, Seat, Seats, Setup, Table};
use serde_json::{Value, json};

use super::scene::{hands_of, seeded, table};

const BOARDS: [&str; 3] = ["Gizah A", "Rhodos B", "Olympia A"];

fn boards(state: &State) -> Vec<&'static str> {
    state.cities.iter().filter_map(|city| Some(city.board?.board().name)).collect()
}

fn shuffles(players: usize, options: Value) -> impl Iterator<Item = State> {
    let game: SevenWonders = seeded(players, options).rules().unwrap();
    (0..100).map(move |number| game.shuffle(&mut FastRandom::new(number)))
}

fn good_deal() -> Value {
    json!({"boards": BOARDS, "hands": hands_of(table(3, json!({})).state(), 3)})
}

fn dealt(options: Value, deal: Value) -> Setup {
    Setup { chance: DealSource::Dealt(deal), ..seeded(3, options) }
}

#[track_caller]
fn assert_refused(setup: Setup, cause: &str) {
    let refusal = Table::<SevenWonders>::new(setup).err();
    assert!(matches!(&refusal, Some(Error::Setup(w)) if w.text().contains(cause)), "{refusal:?}");
}

#[test]
fn the_game_is_for_three_to_seven_players() {
    for players in [2, 8] {
        assert_refused(seeded(players, json!({})), &format!("takes 3 to 7 players, not {players}"));
    }
}

#[test]
fn each_seat_starts_with_three_coins_seven_cards_and_a_different_board() {
    for players in 3..=7 {
        for state in shuffles(players, json!({})) {
            let wonders = boards(&state).into_iter().map(|name| name.split(' ').next());
            assert_eq!(wonders.collect::<HashSet<_>>().len(), players);
            assert!(state.cities[..players].iter().all(|city| city.coins == 3));
            assert!(state.packs[0][..players].iter().all(|pack| pack.hand().len() == 7));
            assert_eq!(state.waiting, Seats::all(players));
        }
    }
}

#[test]
fn the_third_age_has_players_plus_two_of_the_ten_guilds() {
    for players in 3..=7 {
        let mut ever = HashSet::new();
        for state in shuffles(players, json!({})) {
            let cards = state.packs[2][..players].iter().flat_map(|pack| pack.cards);
            let guilds: HashSet<_> = cards.filter(|card| card.is_guild()).collect();
            assert_eq!(guilds.len(), players + 2);
            ever.extend(guilds);
        }
        assert_eq!(ever.len(), 10);
    }
}

#[test]
fn random_boards_come_on_either_side_unless_one_is_asked_for() {
    for (sides, expected) in [("random", [7, 7]), ("A", [7, 0]), ("b", [0, 7])] {
        let states = shuffles(3, json!({"sides": sides}));
        let ever: HashSet<_> = states.flat_map(|state| boards(&state)).collect();
        let count = |side| ever.iter().filter(|name| name.ends_with(side)).count();
        assert_eq!(['A', 'B'].map(count), expected);
    }
}

#[test]
fn the_creator_may_fix_the_boards() {
    assert_eq!(boards(table(3, json!({"boards": BOARDS})).state()), BOARDS);
}

#[test]
fn a_board_may_be_fixed_among_random_ones() {
    let options = json!({"boards": ["random", "Rhodos B", " Random", "random", "random", "random", "random"]});
    let mut first_seats = HashSet::new();
    for state in shuffles(7, options) {
        let dealt = boards(&state);
        let wonders: HashSet<_> = dealt.iter().map(|board| board.split(' ').next()).collect();
        assert_eq!((dealt[1], wonders.len()), ("Rhodos B", 7));
        first_seats.insert(dealt[0]);
    }
    assert_eq!(first_seats.len(), 12);

    let partly = |board| json!({"boards": ["random", board, "random"]});
    assert!(Table::<SevenWonders>::new(dealt(partly("Rhodos B"), good_deal())).is_ok());
    let others = "the deal's boards are not those that the options ask for";
    assert_refused(dealt(partly("Rhodos A"), good_deal()), others);
    let hands_alone = json!({"hands": good_deal()["hands"]});
    assert_refused(dealt(partly("Rhodos B"), hands_alone), "seat 0 needs a board");
}

#[test]
fn the_players_may_choose_different_boards_in_turn() {
    let mut table = table(3, json!({"choose_boards": true}));
    let illegal = |words: &str| Err(Error::Illegal(words.into()));
    assert_eq!(table.play_text(Seat(0), "pass"), illegal("you must first choose a board"));
    for (seat, board) in Seat::all(3).zip(BOARDS) {
        assert_eq!(table.to_move(), Seats::only(seat));
        if seat > Seat(0) {
            let taken = illegal("another seat has a side of Gizah B");
            assert_eq!(table.play_text(seat, "board Gizah B"), taken);
        }
        table.play_text(seat, &format!("board {board}")).unwrap();
    }
    assert_eq!((boards(table.state()), table.state().phase), (BOARDS.to_vec(), Phase::ChooseCard));
    let settled = illegal("the boards are already settled");
    assert_eq!(table.play_text(Seat(0), "board Babylon A"), settled);
}

#[test]
fn bad_options_are_refused_with_the_cause() {
    for (options, cause) in [
        (json!({"rules": "duel"}), "option rules takes one of official, house"),
        (json!({"raw_price": 10}), "option raw_price takes a whole number from 0 to 9"),
        (json!({"boards": ["Gizah A"]}), "3 players need 3 boards, not 1"),
        (json!({"boards": ["Gizah A", "Gizah B", "Rhodos A"]}), "are the same board"),
        (json!({"boards": BOARDS, "sides": "A"}), "set only one of"),
        (json!({"boards": BOARDS, "choose_boards": true}), "set only one of"),
        (json!({"sides": "B", "choose_boards": true}), "set only one of"),
    ] {
        assert_refused(seeded(3, options), cause);
    }
}

#[test]
fn a_written_deal_is_dealt_as_written() {
    let table = Table::<SevenWonders>::new(dealt(json!({}), good_deal())).unwrap();
    let state = table.state();
    assert_eq!(json!({"boards": boards(state), "hands": hands_of(state, 3)}), good_deal());
}

#[test]
fn a_bad_deal_is_refused_with_the_cause() {
    let second = good_deal()["hands"][0][0][1].clone();
    for (path, value, cause) in [
        ("/hands/0/0/0", json!("Bath"), "there is no card \"Bath\""),
        ("/hands/0/0/0", json!("Tavern"), "age 1 for 3 players has no further Tavern"),
        ("/hands/0/0/0", second, "age 1 for 3 players has no further"),
        ("/hands/1/0/0", json!("Spies Guild"), "age 2 for 3 players has no further Spies Guild"),
        ("/hands/1/2", json!(["Loom"]), "age 2 needs 3 hands of 7 cards"),
        ("/hands/2", json!([]), "age 3 needs 3 hands of 7 cards"),
        ("/hands", json!([[], []]), "a deal has hands for 3 ages, not 2"),
        ("/boards", json!([]), "3 players need 3 boards, not 0"),
        ("/boards/1", json!("Gizah B"), "Gizah A and Gizah B are the same board"),
        ("/boards/1", json!("Atlantis A"), "there is no board \"Atlantis A\""),
        ("", json!({"hand": []}), "unknown field `hand`"),
    ] {
        let mut deal = good_deal();
        *deal.pointer_mut(path).unwrap() = value;
        assert_refused(dealt(json!({}), deal), cause);
    }
}

#[test]
fn a_deal_with_a_guild_too_many_is_refused() {
    let text = good_deal().to_string();
    let mut guilds = crate::wonders::Edition::of_year(2010).cards().filter(|id| id.is_guild());
    let spare = guilds.find(|id| !text.contains(id.card().name)).unwrap();
    let deal = serde_json::from_str(&text.replace("Palace", spare.card().name)).unwrap();
    assert_refused(dealt(json!({}), deal), "age 3 lacks Palace");
}

#[test]
fn a_deals_boards_must_agree_with_the_options() {
    let others = json!({"boards": ["Gizah B", "Rhodos B", "Olympia A"]});
    for options in [json!({"sides": "A"}), others] {
        assert_refused(dealt(options, good_deal()), "not those that the options ask for");
    }
    assert_refused(dealt(json!({"choose_boards": true}), good_deal()), "a deal names no boards");
}

/// Stored records depend on this deal never changing.
#[test]
fn seed_seven_always_gives_the_same_deal() {
    let state = *table(3, json!({})).state();
    let numbers = state.packs.map(|packs| {
        let cards = packs[..3].iter().flat_map(|pack| pack.cards);
        Vec::from_iter(cards.map(|card| card.number().to_string())).join(" ")
    });
    let hands = [
        "2 9 8 17 15 5 13 14 19 12 26 11 23 21 22 27 25 24 1 18 7",
        "38 28 30 44 43 33 46 36 39 45 40 34 35 41 31 47 12 13 11 29 37",
        "69 50 55 62 75 57 63 51 68 48 64 54 56 71 70 52 61 65 59 53 60",
    ];
    assert_eq!(numbers, hands);
    assert_eq!(boards(&state), ["Alexandria A", "Ephesos B", "Olympia B"]);
}
