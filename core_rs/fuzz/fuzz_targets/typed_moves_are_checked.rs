#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((pick, message)) = data.split_first_chunk() {
        croupier_fuzz::offer(*pick, croupier_wire::MoveForm::Typed(message));
    }
});
