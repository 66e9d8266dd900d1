//! Tables of components that are given as the text of a file.

use serde_json::{Value, json};

use crate::open;

const NOBLES: &str = "name,points,white,blue,green,red,black
Miller,2,3,0,0,0,0
Weaver,2,0,3,0,0,0
Cooper,4,0,0,3,3,3
";

fn nobles(text: &str) -> Result<Value, String> {
    let table = open("splendor", 2, json!({"nobles": text})).map_err(|error| error.to_string())?;
    Ok(table.options()["nobles"].clone())
}

#[test]
fn a_table_gives_the_same_rows_however_a_spreadsheet_saved_it() {
    let rows = json!([
        {"id": 1, "points": 2, "name": "Miller", "white": 3},
        {"id": 2, "points": 2, "name": "Weaver", "blue": 3},
        {"id": 3, "points": 4, "name": "Cooper", "green": 3, "red": 3, "black": 3},
    ]);
    for text in [
        NOBLES.to_owned(),
        NOBLES.replace(',', "\t"),
        NOBLES.replace(',', ";").replace('3', "3,00"),
        NOBLES.replace(",0", ","),
        NOBLES.replace("points,white,blue,green,red,black", "VP,Diamond,U,Green cost,Ruby,B"),
        format!("\u{feff}My nobles\r\n\r\n{}", NOBLES.replace('\n', "\r\n")),
        rows.to_string(),
    ] {
        assert_eq!(nobles(&text).as_ref(), Ok(&rows), "{text}");
    }
}

#[test]
fn a_bad_table_is_refused_with_the_row_or_column_at_fault() {
    for (text, fault) in [
        (
            format!("{NOBLES}\n\nSmith,1,13,0,0,0,0"),
            "row 7: white takes a whole number from 0 to 12",
        ),
        (format!("{NOBLES},8,3,3,3,3,3"), "row 5 is a row of totals"),
        (format!("{NOBLES}Smith,1,2"), "row 5 has 3 cells, and the header 7"),
        (NOBLES.replace("points", "worth"), r#"no column is called points, and "worth" may be it"#),
        (NOBLES.replace("green", "lime"), "no column is called green"),
        ("nobles.csv".to_owned(), "this is not a table"),
        (String::new(), "the file is empty"),
    ] {
        let refusal = nobles(&text).unwrap_err();
        assert!(refusal.starts_with(&format!("option nobles: {fault}")), "{refusal}");
    }
}
