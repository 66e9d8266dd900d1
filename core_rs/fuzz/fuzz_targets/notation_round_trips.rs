#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((pick, text)) = data.split_first_chunk() {
        croupier_fuzz::offer(*pick, croupier_wire::MoveForm::Text(&String::from_utf8_lossy(text)));
    }
});
