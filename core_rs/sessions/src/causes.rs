//! The codes and English texts of the service's refusals. Python reads them from `WORDINGS`.

croupier_rules::causes! {
    no_such_session(session: Input) "there is no session {session}";
    seat_token_missing() "this call needs a seat's token";
    seat_token_wrong() "that token holds no seat in this session";
    owner_token_missing() "this call needs the owner's token";
    owner_token_wrong() "that is not the owner's token";
    key_missing() "this call takes an API key, sent as 'authorization: Bearer KEY'";
    key_wrong() "this server does not know that API key";
    key_of_another_site() "that API key is not of the site that made this session";
    site_key_needed() "that API key only creates games; this call takes one of the server's site keys";
    rate_limited(most: Number) "this server allows a caller {most} calls a second";
    too_many_sessions(most: Number) "this server allows {most} unfinished sessions";
    name_too_long(most: Number, given: Number) "a name has at most {most} characters, not {given}";
    name_not_one_line() "a name is one line, with no control characters";
    time_out_of_range(field: Names, least: Number) "{field} is from {least} ms to 30 days";

    table_full() "every seat is taken";
    seat_taken(seat: Seat) "seat {seat} is taken";
    seat_open(seat: Seat) "seat {seat} is open; wait for a player or name a bot";
    no_player_in_seat(seat: Seat) "no player holds seat {seat}";
    player_not_seated() "that player holds no seat in this session";
    player_already_seated(seat: Seat) "that player already has seat {seat}";
    seen_hidden_cards() "this seat has seen hidden cards, so it can resign but not leave";
    seat_is_personal() "this seat belongs to a site's player, so it can resign but not leave";
    seat_is_timed() "this game is being played on the clock, so a seat can resign but not leave";
    too_many_side_steps(most: Number) "a session allows {most} changes of seat, and a seat as many withdrawals";

    not_started() "the game has not started";
    already_started() "the game has already started";
    paused() "the game is paused";
    not_paused() "the game is not paused";
    aborted() "the game was aborted";
    given_up(seat: Seat) "seat {seat} has given up";
    lost_on_time(seat: Seat) "seat {seat} has lost on time";
    decision_past(given: Number, seat: Seat, decision: Number) "the move answers decision {given}, but seat {seat} is at {decision}";
    decision_ahead(given: Number, seat: Seat, decision: Number) "the move answers decision {given}, but seat {seat} is at {decision}; the store may have lost steps";
    out_of_time(seat: Seat) "seat {seat} ran out of time for that decision";
    too_late_to_withdraw(seat: Seat) "seat {seat} has too little time left to choose again";
    hints_disabled() "hints are off in this session";
    rematch_too_soon() "a rematch waits until the game is over";
    record_too_soon() "the record shows the hidden cards, so it waits until the game is over";
    record_withheld() "the site has not released this game's record yet";

    owner_may_not(manner: English) "the creator of this session did not allow its owner to {manner}";
    players_may_not(manner: English) "the creator of this session did not allow its players to {manner}";
    no_clock() "this session has no clock to add time to";
    offer_open(seat: Seat) "seat {seat} has an offer open; answer that first";
    no_such_offer(number: Number) "offer {number} is not open";
    too_many_proposals(most: Number) "a seat, like the owner, may make {most} proposals in a session";
}
