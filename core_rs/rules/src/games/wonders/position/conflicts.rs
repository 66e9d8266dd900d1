//! Checks that conflicts between neighbours can have given a table's conflict tokens.

use crate::wonders::{AGES, City, causes};
use crate::{Error, refuse};

/// The conflicts of two neighbours. By age: 1 if the first won, -1 if it lost, and 0 for a tie.
type Conflicts = [i8; AGES];

pub(super) fn check_conflicts(cities: &[City]) -> Result<(), Error> {
    let mut won = 0;
    for age in 0..AGES {
        let victories: usize = cities.iter().map(|city| usize::from(city.victories[age])).sum();
        if victories > cities.len() {
            refuse!(Setup: causes::too_many_victories_at_table(victories, age + 1, cities.len()));
        }
        won += victories;
    }
    let lost: usize = cities.iter().map(|city| usize::from(city.defeats)).sum();
    if won != lost {
        refuse!(Setup: causes::conflicts_unpaired(won, lost));
    }
    if !all_conflicts().any(|closing| can_follow(cities, closing, closing)) {
        refuse!(Setup: causes::conflicts_do_not_fit());
    }
    Ok(())
}

fn all_conflicts() -> impl Iterator<Item = Conflicts> {
    (0..27).map(|number| [1, 3, 9].map(|place| [0, 1, -1][number / place % 3]))
}

/// Whether a row of cities can have its tokens, given the conflicts at both ends of the row.
fn can_follow(cities: &[City], before: Conflicts, closing: Conflicts) -> bool {
    let Some((city, rest)) = cities.split_first() else { return before == closing };
    let gives_its_tokens = |after: &Conflicts| {
        let count =
            |age: usize, sign: i8| u8::from(before[age] == -sign) + u8::from(after[age] == sign);
        (0..AGES).all(|age| count(age, 1) == city.victories[age])
            && (0..AGES).map(|age| count(age, -1)).sum::<u8>() == city.defeats
    };
    all_conflicts().filter(gives_its_tokens).any(|after| can_follow(rest, after, closing))
}
