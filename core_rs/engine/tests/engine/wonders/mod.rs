mod bots;
mod brute_force;
mod deal;
mod notation;
mod plain;
mod position;
mod powers;
mod referee;
mod samples;
mod scoring;
mod secrets;
mod solvers;
mod trade;
mod turns;

mod properties {
    crate::properties::hold_for!(super::referee::WondersReferee, one_game_in: 2);
}
