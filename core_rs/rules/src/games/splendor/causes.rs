//! The codes and English texts of Splendor's refusals and tie-breaks, its modules included.

crate::causes! {
    modules_of_another_edition() "the option modules takes the edition of 2014: The Silk Road and The Sun Never Sets, the boxes of 2024, changed all four modules, and those versions are not played";
    cities_replace_target() "with the cities module there is no target, and there are no nobles";
    cities_need_module() "the option cities takes the cities module";
    too_few_tiles(players: Number, least: Number, option: Option, given: Number) "{players} players need {least} tiles of {option}, not {given}";
    too_many_tokens(colour: Gem, most: Number) "the seats hold more than the game's {most} {colour} tokens";
    over_token_limit(seat: Seat, held: Number, most: Number) "seat {seat} holds {held} tokens; the most is {most}";
    too_many_bonuses(colour: Gem) "too few {colour} cards are left for the seats' bonuses";
    prestige_does_not_fit(seat: Seat, points: Number) "no cards that are left give seat {seat} its bonuses and {points} prestige";
    noble_not_earned(seat: Seat, missing: Gems) "seat {seat} has a noble for which its bonuses lack {missing}";
    goal_before_turn(seat: Seat) "seat {seat} has reached the goal, so the game ends before it moves again";
    deck_not_empty(level: Number) "a place of the market is empty, but the level-{level} deck still has cards";

    no_such_deck(level: Input, most: Number) "there is no deck {level}; the levels are 1 to {most}";
    no_such_noble(noble: Input) "there is no noble {noble}";
    no_such_city(city: Input) "there is no city {city}";
    not_a_number(given: Input) "{given} is not an id or level";
    tokens_missing(legend: English) "name the tokens by letter: {legend}";
    not_a_gem(given: Input, legend: English) "{given} is not a gem; they are {legend}";
    colour_missing() "name one colour by its letter, as in \"colour W\"";
    too_many_named(most: Number, colour: Gem, given: Number) "a move names at most {most} {colour}, not {given}";
    empty_place(action: Number) "action {action} names a place that is empty";

    gold_only_by_reserving(gold: Gem) "{gold} comes only by reserving";
    bad_take() "take three different colours, or two of one colour";
    bad_take_with_third_token() "take three different colours, or two of one colour; after two, your trading post's third token is a move of its own";
    too_few_for_two(colour: Gem, least: Number, stock: Number) "two {colour} needs {least} in the bank; it has {stock}";
    bank_lacks(colour: Gem) "the bank has no {colour}";
    take_more(colours: Number, count: Number) "the bank has {colours} colours, so take {count} different ones";
    card_not_face_up(card: Card) "card {card} is not face up";
    deck_empty(level: Number) "the level-{level} deck is empty";
    too_many_reserved(most: Number) "a player holds at most {most} reserved cards";
    card_out_of_reach(card: Card) "card {card} is neither face up nor reserved by you";
    cannot_afford(card: Card, missing: Gems, count: Number, gold: Gem) "for card {card} you lack {missing}, and have {count} {gold}";
    cannot_afford_with_gold_cards(card: Card, missing: Gems, count: Number, cards: Number, short: Number) "for card {card} you lack {missing}; with {count} gold, and gold cards: {cards}, you are {short} short";
    cannot_afford_with_double_gold(card: Card, missing: Gems, needed: Number, count: Number) "for card {card} you lack {missing}; at two of a colour for each, that takes {needed} gold, and you have {count}";
    payment_not_held(paid: Number, colour: Gem, held: Number) "that pays {paid} {colour}; you have {held}";
    payment_not_exact(card: Card, due: Gems, paid: Gems) "after bonuses card {card} costs {due}; that pays {paid}";
    must_return_tokens(held: Number, most: Number) "you hold {held} tokens and must first return down to {most}";
    nothing_to_return(most: Number, held: Number) "tokens are returned only above {most}; you hold {held}";
    not_a_bank_token() "only tokens from the bank can be returned";
    token_not_held(colour: Gem) "you have no {colour} token to return";
    must_choose_noble() "you must first choose which noble visits";
    no_noble_to_choose() "a noble is chosen only when several would visit after your action";
    noble_not_on_table(noble: Noble) "noble {noble} is not on the table";
    noble_not_met(noble: Noble, missing: Gems) "for noble {noble} your bonuses lack {missing}";
    cannot_pass() "passing is allowed only when no other move is";

    module_not_asking(given: Moves) "\"{given}\" is a move only when a module of the game asks for it";
    must_choose_city(examples: Moves) "you must now choose a city, as in {examples}";
    must_take_extra_token(examples: Moves) "you must now take your trading post's extra token, as in {examples}";
    third_token_differs(colour: Gem) "the third token cannot be {colour}, like the two that you took";
    must_use_stronghold(examples: Moves) "you must now place, move or evict a stronghold, as in {examples}";
    must_buy_guarded_card(examples: Moves) "you must now buy the card that your three strongholds guard, or pass, as in {examples}";
    card_guarded(seat: Seat, card: Card) "a stronghold of seat {seat} guards card {card}";
    must_colour_joker(examples: Moves) "you must now give the joker a colour that you own, as in {examples}";
    must_take_free_card(examples: Moves) "you must now take a free card of the level below, as in {examples}";
    must_reserve_noble(examples: Moves) "you must now reserve a noble, as in {examples}";
    must_discard_cards(examples: Moves) "you must now discard cards of the colour to pay, jokers first, as in {examples}";
    orient_deck_empty(level: Number) "the level-{level} Orient deck is empty";
    paid_with_cards(card: Card, due: Gems, missing: Gems) "card {card} is paid with cards: {due}; your bonuses lack {missing}";
    joker_needs_bonus() "a joker copies a bonus of yours, and you have none";
    noble_reserved(seat: Seat, noble: Noble) "seat {seat} has reserved noble {noble}";

    fewer_cards(above: Seat, below: Seat) "seat {above} has bought fewer cards than seat {below}";
    met_city(above: Seat, below: Seat) "seat {above} has met a city's demand, and seat {below} has not";
    won_gauntlet(above: Seat, below: Seat) "seat {above} has all that the gauntlet asks, and seat {below} has not";
    holds_avengers_tile(above: Seat, below: Seat) "seat {above} holds the Avengers tile, which breaks its tie with seat {below}";
}
