mod brute_force;
mod deal;
mod names;
mod notation;
mod plain;
mod positions;
mod powers;
mod referee;
mod samples;
mod scene;
mod scoring;
mod second_edition;
mod secrets;
mod solvers;
mod trade;
mod turns;

mod properties {
    crate::tests::properties::hold_for!(super::referee::WondersReferee<2010>, one_game_in: 2);
}

mod properties_of_the_second_edition {
    crate::tests::properties::hold_for!(super::referee::WondersReferee<2020>, one_game_in: 2);
}
