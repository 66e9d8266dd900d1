mod actions;
mod deal;
mod endings;
mod modules;
mod notation;
mod plain;
mod positions;
mod referee;
pub mod scene;
mod secrets;
mod turn_end;

mod properties {
    crate::tests::properties::hold_for!(super::referee::SplendorReferee);
}
