//! What a hint can say of a move of Splendor.

croupier_rules::causes! {
    hint_tokens_for_card(card) "These tokens bring you closer to card {card}.";
    hint_tokens_for_later() "These tokens bring you closer to a later card.";
    hint_spare_token(colour, card) "You can spare a {colour} token while saving for card {card}.";
    hint_spare_token_for_later(colour) "You can spare a {colour} token while saving for a later card.";
    hint_block_rival(card, seat) "Card {card} would take seat {seat} to the target.";
    hint_keep_card(card) "It keeps card {card} for you and away from the others.";
    hint_unseen_card() "It gives you a card that no rival has seen.";
    hint_power(card) "Card {card} has a power that cheapens later cards.";
    hint_bonus(card, colour) "Card {card} gives a {colour} bonus, which cheapens later cards.";
    hint_prestige(card, points, colour) "Card {card} gives {points} prestige and a {colour} bonus.";
    hint_noble(points) "This noble brings {points} prestige now.";
    hint_only_move() "No other move is legal.";
    hint_best_choice() "This choice leaves you best placed against your strongest rival.";
}
