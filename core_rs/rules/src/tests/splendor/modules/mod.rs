//! The four modules and Marvel. Gems are written in the base game's letters, save in Marvel's moves.

mod cities;
mod marvel;
mod orient;
mod plain;
mod play;
mod referee;
mod set_up;
mod strongholds;
mod trading_posts;
