//! Positions as a person types them.

use serde_json::{Value, json};

use crate::splendor::modules::{
    cities::Cities, marvel::Marvel, orient::Orient, strongholds::Strongholds,
    trading_posts::TradingPosts,
};
use crate::splendor::{Base, CardId, Gem, Module, Phase, Splendor};
use crate::tests::positions::{assert_reads_back, assert_refused, typed};
use crate::tests::splendor::scene::gems;
use crate::{Ending, FastRandom, Game, Random, Seat, Table};

/// Completes a position with the module's option, and with two seats unless it lists its own.
fn of<M: Module>(mut position: Value) -> Value {
    position["options"] = json!({"modules": M::NAME});
    position["options"].as_object_mut().unwrap().retain(|_, value| !value.is_null());
    if position["seats"].is_null() {
        position["seats"] = json!([{}, {}]);
    }
    position
}

fn table<M: Module>(position: Value) -> Table<Splendor<M>> {
    typed(of::<M>(position), 1).unwrap()
}

#[track_caller]
fn refuses<M: Module>(position: Value, cause: &str) {
    assert_refused::<Splendor<M>>(of::<M>(position), cause);
}

fn first_seat(seat: Value) -> Value {
    json!({"seats": [seat, {}]})
}

#[test]
fn the_bank_the_bonuses_and_the_prestige_follow_from_the_rest() {
    let table =
        table::<Base>(first_seat(json!({"tokens": "w w y", "cards": [8, 46, 16], "nobles": [3]})));
    let (state, player) = (table.state(), table.state().player(Seat(0)));
    assert_eq!(
        (state.bank, player.bonuses, player.prestige),
        (gems("WWUUUUGGGGRRRRKKKKYYYY"), gems("WWU"), 8)
    );
    assert_eq!([0, 1, 2].map(|deck| state.decks.size(deck)), [34, 25, 16]);
    assert_eq!(state.waiting_nobles.count_ones(), 2);
}

/// Checks that real states are accepted as positions when about `eighths`/8 of the seats' cards are
/// made unknown, some keeping their level.
fn check_states_with_unknown_cards<M: Module>(games: u64) {
    for number in 0..games {
        let random = &mut FastRandom::new(number);
        let seats = vec![json!({}); 2 + number as usize % 3];
        let mut table = typed::<Splendor<M>>(of::<M>(json!({"seats": seats})), number).unwrap();
        while let Some(seat) = table.to_move().first() {
            table.play_trusted(seat, table.game().random_action(table.state(), seat, random));
            if matches!(table.state().phase, Phase::Act | Phase::ReturnTokens)
                && random.below(20) > 0
            {
                continue;
            }
            let mut position: Value = serde_json::from_str(&table.position().into_json()).unwrap();
            let fields = position.as_object_mut().unwrap();
            fields.remove("decks");
            if fields.get("phase").is_some_and(|phase| phase == "choose_noble") {
                fields.remove("nobles");
            }
            let (eighths, has_levels) = (1 + random.below(8), random.below(2) == 0);
            for seat in position["seats"].as_array_mut().unwrap() {
                let cards = seat.get_mut("cards").and_then(Value::as_array_mut);
                for card in cards.into_iter().flatten().filter(|_| random.below(8) < eighths) {
                    let id = card.as_u64().unwrap();
                    let level = 1 + u8::from(id > 40) + u8::from(id > 70);
                    *card = if has_levels { json!({"deck": level}) } else { Value::Null };
                }
            }
            for seed in [random.next_u64(), random.next_u64()] {
                let typed = typed::<Splendor<M>>(position.clone(), seed)
                    .unwrap_or_else(|why| panic!("{why} with seed {seed} in {position}"));
                assert_reads_back(&typed);
            }
        }
    }
}

#[test]
fn a_real_state_is_accepted_for_every_seed_whichever_bought_cards_are_unknown() {
    check_states_with_unknown_cards::<Base>(100);
    check_states_with_unknown_cards::<TradingPosts>(20);
    check_states_with_unknown_cards::<Strongholds>(20);
}

#[test]
fn unknown_cards_come_from_the_seed_and_leave_the_named_ones_in_place() {
    let position = json!({
        "market": [[null, 5], [41]], "decks": [[], [null, 42]],
        "seats": [{"reserved": [{"deck": 3}, 17, null], "cards": [{"deck": 2}, null]}, {}],
    });
    let states = [1, 1, 2].map(|seed| *typed::<Splendor>(position.clone(), seed).unwrap().state());
    assert!(states[0] == states[1] && states[0] != states[2]);
    for state in states {
        assert_eq!((state.market[1], state.market[4]), (CardId(5), CardId(41)));
        assert_eq!(state.decks.cards(1).iter().nth_back(1), Some(&CardId(42)));
        let [blind, seen, any] = state.players[0].reserved;
        assert!((71..=90).contains(&blind.card.0) && blind.blind_level == 3 && any.blind_level > 0);
        assert_eq!(
            (seen.card, seen.blind_level, state.players[0].cards.count()),
            (CardId(17), 0, 2)
        );
    }
}

#[test]
fn the_phase_the_last_round_and_the_end_follow_from_the_rest() {
    let full = table::<Base>(first_seat(json!({"tokens": "WWWWUUUUGGG"})));
    assert_eq!(full.state().phase, Phase::ReturnTokens);
    let mut winner = first_seat(json!({"cards": [74, 78, 82]}));
    assert_eq!(
        table::<Base>(winner.clone()).outcome().map(|it| it.ending()),
        Some(Ending::Completed)
    );
    winner["to_move"] = 1.into();
    let last_turn = table::<Base>(winner);
    assert!(last_turn.state().last_round && last_turn.outcome().is_none());
}

#[test]
fn a_card_that_cannot_be_where_it_is_is_refused() {
    let cases = [
        (json!({"market": [[17]], "seats": [{}, {"reserved": [17]}]}), "card 17 is in two places"),
        (json!({"decks": [[3, null, 3]]}), "card 3 is in two places"),
        (json!({"market": [[91]]}), "there is no card 91"),
        (json!({"market": [[41]]}), "card 41 is from the level-2 deck, not the level-1 deck"),
        (json!({"market": [[1, 2, 3, 4, 5]]}), "the level-1 deck has 4 places face up, not 5"),
        (
            json!({"market": [["empty"]]}),
            "a place of the market is empty, but the level-1 deck still has cards",
        ),
        (
            json!({"decks": [[], [], vec![Value::Null; 17]]}),
            "the level-3 deck lists 17 cards, but only 16 are left for it",
        ),
        (
            json!({"decks": [[], [], [], []]}),
            "the market and the decks have a list for each of 3 levels, not 4",
        ),
        (
            first_seat(json!({"reserved": [1, 2, 3, 4]})),
            "seat 0 has 4 reserved cards; the most is 3",
        ),
        (
            first_seat(json!({"cards": vec![json!({"deck": 3}); 17]})),
            "no card of the level-3 deck is left for an unknown one",
        ),
        (json!({"nobles": [1, 1]}), "the position has noble 1 twice"),
        (
            json!({"nobles": [11]}),
            "there is no noble 11 in the edition of 2014; it takes the option edition=2024",
        ),
        (
            json!({"nobles": [1, 2, 3], "seats": [{"nobles": [4]}, {}]}),
            "this game has 3 noble tiles, so noble 4 is one too many",
        ),
        (json!({"seats": [{"nobles": [4]}, {"nobles": [4]}]}), "noble 4 is in two places"),
    ];
    cases.into_iter().for_each(|(position, cause)| refuses::<Base>(position, cause));
}

#[test]
fn tokens_turns_and_phases_that_no_game_reaches_are_refused() {
    let cases = [
        (
            first_seat(json!({"tokens": "WWWWW"})),
            "the seats hold more than the game's 4 white tokens",
        ),
        (
            first_seat(json!({"tokens": "B"})),
            "'B' is not a gem; they are W white, U blue, G green, R red, K black and Y gold",
        ),
        (
            json!({"seats": [{}, {"tokens": "WWWWUUUUGGG"}]}),
            "seat 1 holds 11 tokens; the most is 10",
        ),
        (json!({"to_move": 2}), "there is no seat 2 to move"),
        (json!({"round": 0}), "there is no round 0; the rounds are 1 to 200"),
        (json!({"round": 201, "to_move": 1}), "there is no round 201; the rounds are 1 to 200"),
        (json!({"passes_in_a_row": 3}), "2 players cannot have passed 3 times in a row"),
        (json!({"phase": "return_tokens"}), "seat 0 holds at most 10 tokens, so it returns none"),
        (json!({"phase": "choose_noble"}), "seat 0 has nothing to choose in phase choose_noble"),
        (json!({"phase": "over"}), "the phase is over, but nothing has ended the game"),
        (
            json!({"phase": "act", "last_round": true}),
            "the game is over (completed), so its phase is not act",
        ),
        (
            json!({"phase": "stronghold"}),
            "the phase stronghold belongs to strongholds, which is not being played",
        ),
        (json!({"cities": [1]}), "the field cities belongs to cities, which is not being played"),
        (json!({"owed": "U"}), "the field owed belongs to the phase discard"),
    ];
    cases.into_iter().for_each(|(position, cause)| refuses::<Base>(position, cause));
}

#[test]
fn trading_posts_and_marvels_tile_and_time_token_follow_from_the_cards() {
    let posts = table::<TradingPosts>(first_seat(json!({"cards": [33, 34, 35, 1, 2]})));
    assert_eq!(
        (posts.state().extra.posts[0], posts.game().score(posts.state(), Seat(0))),
        (0b10010, 2)
    );
    let marvel = table::<Marvel>(first_seat(json!({"cards": [71, 6]})));
    let player = marvel.state().player(Seat(0));
    assert_eq!(
        (marvel.state().extra.tile, player.prestige, player.tokens.get(Gem::Time)),
        (Some(Seat(0)), 6, 1)
    );
}

#[test]
fn a_modules_pieces_that_cannot_be_where_they_are_are_refused() {
    refuses::<Cities>(json!({"cities": [1, 2]}), "city 1 and 2 are sides of one tile");
    refuses::<Cities>(json!({"seats": [{"city": 3}, {"city": 3}]}), "city 3 is in two places");
    refuses::<Cities>(
        json!({"to_move": 1, "seats": [{}, {"city": 3}]}),
        "seat 1 has a city, so it has had its last turn",
    );
    refuses::<TradingPosts>(
        json!({"phase": "extra_token", "colours_offered": "Y"}),
        "colours_offered names gold, or a colour that the bank lacks",
    );
    let guarded = |first: Value, second: Value| json!({"market": [[1, 2, 3, 4]], "seats": [{"strongholds": first}, {"strongholds": second}]});
    refuses::<Strongholds>(
        guarded(json!([5]), json!([])),
        "a stronghold of seat 0 is on card 5, which is not face up",
    );
    refuses::<Strongholds>(
        guarded(json!([1]), json!([1])),
        "card 1 has strongholds of both seat 0 and seat 1",
    );
    refuses::<Strongholds>(
        guarded(json!([1, 1, 2, 2]), json!([])),
        "seat 0 has 3 strongholds, not 4",
    );
    refuses::<Orient>(
        first_seat(json!({"cards": [91]})),
        "card 91 is a joker; give its colour in the jokers of seat 0",
    );
    refuses::<Orient>(
        first_seat(json!({"cards": [1], "jokers": {"1": "W"}})),
        "card 1 is not a joker that seat 0 has bought",
    );
    refuses::<Orient>(
        json!({"phase": "free_card", "free_card_level": 2}),
        "the seat to move has no card that brings a free one of level 2",
    );
    refuses::<Marvel>(
        json!({"seats": [{"cards": [71, 6]}, {"cards": [75, 7]}]}),
        "seat 0 and seat 1 both have 3 tags; give avengers_tile to one",
    );
    refuses::<Marvel>(
        first_seat(json!({"avengers_tile": true})),
        "the Avengers tile takes 3 tags, which seat 0 does not have",
    );
}
