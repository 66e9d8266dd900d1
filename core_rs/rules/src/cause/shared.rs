//! The causes that all games share.

crate::causes! {
    other(detail: English) "{detail}";

    unknown_game(given: Input, games: Names) "unknown game {given}; the games are {games}";
    wrong_player_count(game: Names, least: Number, most: Number, given: Number) "{game} takes {least} to {most} players, not {given}";
    unknown_option(given: Input, options: Names) "unknown option {given}; this game has {options}";
    bad_option(option: Option, expected: English, given: Input) "option {option} takes {expected}, not {given}";
    bad_seed() "a seed is an integer from 0 to 2^64 - 1, or 64 hex digits";
    unknown_bot(given: Input, bots: Names) "unknown bot {given}; the built-in bots are {bots}";
    no_such_seat(seat: Input, last: Number) "there is no seat {seat}; the seats are 0 to {last}";
    no_such_move(moves: Number, given: Number) "the game has {moves} moves, so it has no move {given}";

    not_a_move(given: Input, examples: Moves) "{given} is not a move; moves look like {examples}";
    move_too_long(most: Number, given: Number) "a move has at most {most} bytes, not {given}";
    no_such_action(action: Input, last: Number) "there is no action id {action}; the ids are 0 to {last}";
    no_such_card(given: Input) "there is no card {given}";
    move_of_another_game(game: English) "that is not a move of {game}";

    game_over() "the game is over";
    not_your_turn(seat: Seat, to_move: Seats) "it is not seat {seat}'s turn; the game waits for {to_move}";
    already_given_up(seat: Seat) "seat {seat} has already given up";
    turn_ends_sooner(moves: Number, allowed: Number) "that is {moves} moves, but the turn ends after {allowed}";
    cannot_withdraw(game: English) "a move in {game} cannot be withdrawn";
    nothing_to_take_back(seat: Seat) "seat {seat} has had no turn to take back";
    given_up_since(seat: Seat) "seat {seat} has given up since that turn, which cannot be taken back";

    dropped_out(above: Seat, below: Seat) "seat {below} dropped out while seat {above} was still playing";
}
