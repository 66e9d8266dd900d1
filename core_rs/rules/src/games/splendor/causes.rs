//! The codes and English texts of Splendor's refusals and tie-breaks, its modules included.

crate::causes! {
    modules_of_another_edition() "the option modules takes the edition of 2014: The Silk Road and The Sun Never Sets, the boxes of 2024, changed all four modules, and those versions are not played";
    cities_replace_target() "with the cities module there is no target, and there are no nobles";
    cities_need_module() "the option cities takes the cities module";
    too_few_tiles(players, least, option, given) "{players} players need {least} tiles of {option}, not {given}";

    no_such_deck(level, most) "there is no deck {level}; the levels are 1 to {most}";
    no_such_noble(noble) "there is no noble {noble}";
    no_such_city(city) "there is no city {city}";
    not_a_number(given) "{given} is not an id or level";
    tokens_missing(legend) "name the tokens by letter: {legend}";
    not_a_gem(given, legend) "{given} is not a gem; they are {legend}";
    colour_missing() "name one colour by its letter, as in \"colour W\"";
    too_many_named(most, colour, given) "a move names at most {most} {colour}, not {given}";
    empty_place(action) "action {action} names a place that is empty";

    gold_only_by_reserving(gold) "{gold} comes only by reserving";
    bad_take() "take three different colours, or two of one colour";
    too_few_for_two(colour, least, stock) "two {colour} needs {least} in the bank; it has {stock}";
    bank_lacks(colour) "the bank has no {colour}";
    take_more(colours, count) "the bank has {colours} colours, so take {count} different ones";
    card_not_face_up(card) "card {card} is not face up";
    deck_empty(level) "the level-{level} deck is empty";
    too_many_reserved(most) "a player holds at most {most} reserved cards";
    card_out_of_reach(card) "card {card} is neither face up nor reserved by you";
    cannot_afford(card, missing, count, gold) "for card {card} you lack {missing}, and have {count} {gold}";
    payment_not_held(paid, colour, held) "that pays {paid} {colour}; you have {held}";
    payment_not_exact(card, due, paid) "after bonuses card {card} costs {due}; that pays {paid}";
    must_return_tokens(held, most) "you hold {held} tokens and must first return down to {most}";
    nothing_to_return(most, held) "tokens are returned only above {most}; you hold {held}";
    not_a_bank_token() "only tokens from the bank can be returned";
    token_not_held(colour) "you have no {colour} token to return";
    must_choose_noble() "you must first choose which noble visits";
    no_noble_to_choose() "a noble is chosen only when several would visit after your action";
    noble_not_on_table(noble) "noble {noble} is not on the table";
    noble_not_met(noble, missing) "for noble {noble} your bonuses lack {missing}";
    cannot_pass() "passing is allowed only when no other move is";

    module_not_asking(given) "\"{given}\" is a move only when a module of the game asks for it";
    must_choose_city(examples) "you must now choose a city, as in {examples}";
    must_take_extra_token(examples) "you must now take your trading post's extra token, as in {examples}";
    must_use_stronghold(examples) "you must now place, move or evict a stronghold, as in {examples}";
    must_buy_guarded_card(examples) "you must now buy the card that your three strongholds guard, or pass, as in {examples}";
    card_guarded(seat, card) "a stronghold of seat {seat} guards card {card}";
    must_colour_joker(examples) "you must now give the joker a colour that you own, as in {examples}";
    must_take_free_card(examples) "you must now take a free card of the level below, as in {examples}";
    must_reserve_noble(examples) "you must now reserve a noble, as in {examples}";
    must_discard_cards(examples) "you must now discard cards of the colour to pay, jokers first, as in {examples}";
    orient_deck_empty(level) "the level-{level} Orient deck is empty";
    paid_with_cards(card, due) "card {card} is paid with cards: {due}";
    joker_needs_bonus() "a joker copies a bonus of yours, and you have none";
    noble_reserved(seat, noble) "seat {seat} has reserved noble {noble}";

    fewer_cards(above, below) "seat {above} has bought fewer cards than seat {below}";
    met_city(above, below) "seat {above} has met a city's demand, and seat {below} has not";
    won_gauntlet(above, below) "seat {above} has all that the gauntlet asks, and seat {below} has not";
    holds_avengers_tile(above, below) "seat {above} holds the Avengers tile, which breaks its tie with seat {below}";
}
