mod clocks;
mod creation;
mod hints;
mod manners;
mod model;
mod no_shows;
mod outages;
mod test_session;
