use crate::{Error, GameOptions, OptionKind, OptionSpec};
use serde_json::{Value, json};

const fn spec(name: &'static str, kind: OptionKind) -> OptionSpec {
    OptionSpec { name, description: "", kind }
}

const SPECS: &[OptionSpec] = &[
    spec("quick", OptionKind::Flag),
    spec("goal", OptionKind::Number { min: 1, max: 9, default: Some(5) }),
    spec("rules", OptionKind::Choice(&["official", "house"])),
    spec("extras", OptionKind::List(&["cities", "orient"])),
];

fn read(options: Value) -> Result<GameOptions, Error> {
    GameOptions::read(SPECS, options.as_object().unwrap())
}

fn values(options: &GameOptions) -> Value {
    let (quick, goal) = (options.flag("quick"), options.number("goal"));
    json!([quick, goal, options.choice("rules"), options.list("extras")])
}

#[test]
fn an_option_that_is_missing_or_null_has_its_default() {
    let options = read(json!({"goal": null})).unwrap();
    assert_eq!(values(&options), json!([false, 5, "official", []]));
    assert!(options.into_json().is_empty());
}

#[test]
fn options_are_respelt_in_their_standard_form() {
    let given = json!({"QUICK": true, "Goal": 9.0, "rules": " House ", "extras": "Orient"});
    let options = read(given).unwrap();
    assert_eq!(values(&options), json!([true, 9, "house", ["orient"]]));
    let standard = json!({"quick": true, "goal": 9, "rules": "house", "extras": ["orient"]});
    assert_eq!(Value::from(options.into_json()), standard);
}

#[test]
fn a_bad_option_is_refused_with_what_would_do() {
    let number = "option goal takes a whole number from 1 to 9, not";
    let cases: [(Value, &str); 8] = [
        (json!({"gaol": 1}), "unknown option \"gaol\"; this game has quick, goal, rules, extras"),
        (json!({"quick": 1}), "option quick takes true or false, not \"1\""),
        (json!({"goal": 0}), &format!("{number} \"0\"")),
        (json!({"goal": 10}), &format!("{number} \"10\"")),
        (json!({"goal": 1.5}), &format!("{number} \"1.5\"")),
        (json!({"goal": 1, "GOAL": 2}), "option goal is given twice"),
        (json!({"rules": "mine"}), "option rules takes one of official, house, not \"mine\""),
        (json!({"extras": [1]}), "option extras takes a list of cities, orient, not \"[1]\""),
    ];
    for (options, words) in cases {
        assert_eq!(read(options).err(), Some(Error::Setup(words.into())));
    }
}

#[test]
fn a_long_value_is_cut_short_in_the_refusal() {
    let words = read(json!({"rules": "é".repeat(5000)})).unwrap_err().to_string();
    assert!(words.ends_with(&format!("not \"{}\"…", "é".repeat(60))), "{words}");
}
