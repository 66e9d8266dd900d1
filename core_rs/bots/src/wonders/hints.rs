//! What a hint can say of a move of 7 Wonders.

croupier_rules::causes! {
    hint_stage(card, effects) "It takes {card} from the others and builds a stage: {effects}.";
    hint_discard(coins, card) "It brings {coins} coins and keeps {card} from the others.";
    hint_build(card, effects) "{card} does the most for your city: {effects}.";
    hint_nothing_to_revive() "Nothing in the discard pile would help.";
    hint_board(board) "{board} is as good a board as any that is left.";
}
