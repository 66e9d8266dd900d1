//! The codes and English texts of the refusals and tie-breaks of 7 Wonders.

crate::causes! {
    unknown_card(given: Input, nearest: Names) "there is no card {given}; the nearest name is {nearest}";
    no_such_board(given: Input, nearest: Names) "there is no board {given}; the nearest name, with its side, is {nearest}";
    of_another_edition(name: Names, edition: Year, played: Year) "{name} takes the option edition={edition}; this game has the edition of {played}";
    boards_set_twice() "set only one of sides, boards and choose_boards";
    wrong_board_count(players: Number, given: Number) "{players} players need {players} boards, not {given}";
    same_board(board: Board, twin: Board) "{twin} and {board} are the same board";
    board_missing(seat: Seat) "seat {seat} needs a board";
    too_many_stages(board: Board, most: Number, given: Number) "{board} has {most} stages, not {given}";
    too_many_coins(seat: Seat, coins: Number, most: Number) "seat {seat} has {coins} coins; the most is {most}";
    card_not_dealt(card: Card, players: Number, place: English) "{place} has no {card} for {players} players";
    card_in_two_places(card: Card, players: Number, place: English) "{card} is in two places, but {place} has one for {players} players";
    card_too_often(card: Card, copies: Number, players: Number, place: English) "{card} is in too many places; {place} has {copies} for {players} players";
    too_many_guilds(guilds: Number, players: Number, most: Number) "the position has {guilds} guilds; {players} players use {most}";
    too_many_conflicts(seat: Seat, tokens: Number, most: Number) "seat {seat} has {tokens} conflict tokens after {most} conflicts; is the age or the phase missing?";
    too_many_victories(seat: Seat, most: Number, age: Number) "seat {seat} has over {most} victory tokens of age {age}";
    conflicts_unpaired(victories: Number, defeats: Number) "a conflict gives a victory token and a defeat token, but the table has {victories} and {defeats}";
    too_many_victories_at_table(victories: Number, age: Number, most: Number) "the table has {victories} victory tokens of age {age}, which has {most} conflicts";
    conflicts_do_not_fit() "no conflicts between neighbours give these tokens; are the seats in their order around the table?";
    too_many_cards(seat: Seat, cards: Number, most: Number) "seat {seat} has {cards} cards, but with its stages it can have built {most}";

    takes_no_payment() "only build and stage take a payment";
    bad_payment() "a payment is written as \"left 2 right 0\", in coins";
    payment_too_large(coins: Number) "no payment is as large as {coins} coins";

    must_choose_board() "you must first choose a board";
    board_taken(board: Board) "another seat has a side of {board}";
    boards_settled() "the boards are already settled";
    must_revive() "you must now revive a discarded card, or pass";
    cannot_revive() "only Halikarnassos revives or passes, after a stage with that power";
    card_not_in_pile(card: Card) "{card} is not in the discard pile";
    card_not_in_hand(card: Card) "{card} is not in your hand";
    already_built(card: Card) "your city already has {card}";
    wonder_complete() "your wonder is complete";
    no_free_build() "a free build takes the second stage of Olympia A";
    free_is_build(card: Card) "this edition has no move \"free\"; \"build {card}\" costs nothing when Olympia makes it free";
    free_build_used() "you have had this age's free build";
    nothing_to_pay() "that is free for you, and coins cannot be given away";
    goods_out_of_reach(building: Building, goods: Resources) "{building} needs {goods}, more than you make or can buy next door";
    no_such_purchase(building: Building, paid: Payment, cheapest: Payment) "no purchase for {building} comes to {paid}; the cheapest is {cheapest}";
    too_few_coins(building: Building, due: Number, held: Number) "the coins for {building} come to {due}; you have {held}";
    nothing_to_withdraw() "you have no choice waiting to be revealed";

    copies_guild(card: Card) "copies the {card}";
    more_coins(above: Seat, below: Seat) "seat {above} has more coins than seat {below}";
}
