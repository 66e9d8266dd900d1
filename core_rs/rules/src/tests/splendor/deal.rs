use crate::splendor::{Gem, Splendor};
use crate::{Error, Seat, Seats, Seed, Setup, Table};
use serde_json::{Value, json};

use super::scene::{dealt, ordered_deal, table_after};

fn shuffled(players: usize, seed: Seed) -> Table<Splendor> {
    Table::new(Setup::seeded(players, seed)).unwrap()
}

#[test]
fn the_game_is_for_two_to_four_players() {
    for players in [0, 1, 5] {
        let refusal = Table::<Splendor>::new(Setup::seeded(players, Seed::Number(1))).err();
        let words = format!("splendor takes 2 to 4 players, not {players}");
        assert_eq!(refusal, Some(Error::Setup(words.into())));
    }
}

#[test]
fn the_bank_has_four_five_or_seven_of_each_colour_and_always_five_gold() {
    for (players, each) in [(2, 4), (3, 5), (4, 7)] {
        let bank = table_after(players, &[]).state().bank;
        assert_eq!(Gem::ALL.map(|gem| bank.get(gem)), [each, each, each, each, each, 5]);
    }
}

#[test]
fn four_cards_lie_face_up_from_decks_of_40_30_and_20() {
    let table = shuffled(2, Seed::Number(1));
    let levels = table.state().market.map(|card| table.game().components().card(card).level);
    assert_eq!(levels, [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]);
    assert_eq!([0, 1, 2].map(|deck| table.state().decks.size(deck)), [36, 26, 16]);
}

#[test]
fn there_is_one_more_noble_than_players() {
    for players in 2..=4 {
        let state = *shuffled(players, Seed::Number(1)).state();
        assert_eq!(
            (0..5).filter_map(|place| state.waiting_noble(place).get()).count(),
            players + 1
        );
    }
}

#[test]
fn seat_zero_starts() {
    assert_eq!(shuffled(4, Seed::Number(1)).to_move(), Seats::only(Seat(0)));
}

#[test]
fn a_bad_deal_is_refused_with_the_cause() {
    let shape = "the deal is not one of splendor: ";
    let cases: [(&str, Value, &str); 10] = [
        ("/decks/0/0", json!(41), "card 41 does not belong in the level-1 deck"),
        ("/decks/1/0", json!(0), "card 0 does not belong in the level-2 deck"),
        ("/decks/1/0", json!(42), "the level-2 deck has card 42 twice"),
        ("/decks/2", json!(Vec::from_iter(71..90)), "the level-3 deck lacks card 90"),
        ("/nobles", json!([1, 2]), "a deal for 2 players has 3 nobles, not 2"),
        ("/nobles/0", json!(11), "there is no noble 11"),
        ("/nobles/0", json!(3), "the deal has noble 3 twice"),
        ("/decks", json!([[], []]), &format!("{shape}invalid length 2")),
        ("/decks/0/0", json!(300), &format!("{shape}invalid value: integer `300`")),
        ("", json!({"deck": []}), &format!("{shape}unknown field `deck`")),
    ];
    for (path, value, cause) in cases {
        let mut deal = ordered_deal(2);
        *deal.pointer_mut(path).unwrap() = value;
        let refusal = Table::<Splendor>::new(dealt(2, deal)).err();
        assert!(
            matches!(&refusal, Some(Error::Setup(w)) if w.text().starts_with(cause)),
            "{refusal:?}"
        );
    }
}

/// Checks a seed's decks, top first, and its nobles. Stored records depend on these never changing.
#[track_caller]
fn assert_deals(seed: Value, [first, second, third, nobles]: [&str; 4]) {
    let ids = |text: &str| text.split(' ').map(|id| id.parse().unwrap()).collect::<Vec<u8>>();
    let deal = json!({"decks": [ids(first), ids(second), ids(third)], "nobles": ids(nobles)});
    let expected = Table::<Splendor>::new(dealt(4, deal)).unwrap();
    assert_eq!(shuffled(4, Seed::from_json(&seed).unwrap()).state(), expected.state());
}

#[test]
fn seed_seven_always_gives_the_same_deal() {
    let deal = [
        "3 33 38 11 10 17 6 16 28 34 20 1 32 2 7 31 26 29 12 23 \
         39 24 35 9 8 21 13 40 5 25 14 15 18 30 22 36 4 37 27 19",
        "57 41 67 63 59 61 46 53 50 51 62 45 49 55 65 44 70 58 47 66 54 69 60 42 68 48 56 52 64 43",
        "86 73 84 83 77 76 82 74 81 78 89 90 87 88 72 85 80 75 79 71",
        "5 6 1 2 4",
    ];
    assert_deals(json!(7), deal);
}

#[test]
fn a_hex_seed_always_gives_the_same_deal() {
    let deal = [
        "26 12 31 34 7 35 8 17 40 21 23 24 9 2 38 11 5 37 1 6 \
         13 15 4 20 22 32 29 28 3 33 25 16 30 14 36 18 27 10 19 39",
        "67 61 49 43 70 53 68 62 56 60 66 44 57 65 46 63 64 54 42 59 69 58 52 47 51 41 45 50 48 55",
        "87 77 82 76 89 72 71 86 79 81 80 75 85 84 78 73 74 88 90 83",
        "10 4 6 2 1",
    ];
    assert_deals(json!("0123456789abcdef".repeat(4)), deal);
}
