//! The view that follows a seat's own move, worked out from that seat's view alone.

use croupier_rules::{Error, Seed, refuse};

use crate::{MoveForm, from_view, pb};

/// Plays a move in an encoded view. Cards that the move would turn up are left unknown, and rivals'
/// secret choices stay unrevealed. `options` are those of [`from_view()`].
pub fn preview(encoded: &[u8], options: Option<&str>, mv: MoveForm) -> Result<pb::View, Error> {
    // Any seed will do, as nothing that it deals is shown.
    let mut table = from_view(encoded, options, Seed::Number(0))?;
    let before = from_view::decode(encoded)?;
    let Some(seat) = before.seat else { refuse!(Setup, "a spectator's view has no move to make") };
    let seat = table.seat(seat.into())?;
    // A position knows nothing of a pause, so the sample would take the move.
    if before.to_move.is_empty() && before.result.is_none() {
        refuse!(OutOfTurn, "nobody is to move in this view, as when its session is paused");
    }
    // The sample has filled any blank that an earlier preview left with a card that is made up.
    if table.view(Some(seat)).table != before.table {
        refuse!(
            Setup,
            "the view does not show all that its seat knows of a game with these options; give a view that is not itself a preview, and any custom components as options"
        );
    }
    table.play(seat, mv)?;
    Ok(table.foreseen_view(&before, seat))
}
