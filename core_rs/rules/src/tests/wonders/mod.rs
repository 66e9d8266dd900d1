mod brute_force;
mod deal;
mod notation;
mod plain;
mod positions;
mod powers;
mod referee;
mod samples;
mod scene;
mod scoring;
mod secrets;
mod solvers;
mod trade;
mod turns;

mod properties {
    crate::tests::properties::hold_for!(super::referee::WondersReferee, one_game_in: 2);
}
