#![no_main]

use croupier_rules::Seed;
use croupier_wire::registry::replay;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Ok(table) = replay(&String::from_utf8_lossy(data), Seed::Number(0)) {
        let again = replay(&table.record().into_json(), Seed::Number(0)).unwrap();
        let seat = table.to_move().first();
        let updates = [again, table].map(|table| {
            let mut update = Vec::new();
            table.write_update(seat, Default::default(), &mut update);
            update
        });
        assert_eq!(updates[0], updates[1]);
    }
});
