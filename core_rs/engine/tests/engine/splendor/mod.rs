mod actions;
mod bots;
mod deal;
mod endings;
mod modules;
mod notation;
mod plain;
pub mod position;
mod referee;
mod secrets;
mod turn_end;

mod properties {
    crate::properties::hold_for!(super::referee::SplendorReferee);
}
