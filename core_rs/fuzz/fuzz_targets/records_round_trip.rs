#![no_main]

use croupier_wire::registry::replay;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Ok(table) = replay(&String::from_utf8_lossy(data)) {
        let again = replay(&table.record()).unwrap();
        let seat = table.to_move().first();
        assert_eq!(again.update(seat, false), table.update(seat, false));
    }
});
