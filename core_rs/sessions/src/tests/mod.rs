mod clocks;
mod creation;
mod hints;
mod manners;
mod model;
mod outages;
mod test_session;
