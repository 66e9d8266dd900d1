//! Confines the calling thread to some files, with Landlock.

use std::io;
use std::path::PathBuf;

use landlock::{
    ABI, Access, AccessFs, LandlockStatus, RestrictionStatus, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, make_bitflags, path_beneath_rules,
};

/// The first version that confines signals, from Linux 6.12. Older kernels enforce what they know.
const WITH_SIGNALS: ABI = ABI::V6;

/// Returns whether Landlock also keeps signals inside the sandbox.
pub fn restrict(readable: &[PathBuf], writable: &[PathBuf]) -> io::Result<bool> {
    let status = apply(readable, writable).map_err(io::Error::other)?;
    match status.landlock {
        LandlockStatus::Available { effective_abi, .. }
            if status.ruleset != RulesetStatus::NotEnforced && status.no_new_privs =>
        {
            Ok(effective_abi >= WITH_SIGNALS)
        }
        _ => Err(io::Error::other("this kernel has no Landlock, or has it turned off")),
    }
}

fn apply(readable: &[PathBuf], writable: &[PathBuf]) -> Result<RestrictionStatus, RulesetError> {
    let reading = AccessFs::from_read(WITH_SIGNALS);
    // A bot can make no symbolic link, so the runner can follow any path in a bot's folders.
    let writing = make_bitflags!(AccessFs::{
        WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    Ruleset::default()
        .handle_access(AccessFs::from_all(WITH_SIGNALS))?
        .scope(Scope::from_all(WITH_SIGNALS))?
        .create()?
        .add_rules(path_beneath_rules(readable, reading))?
        .add_rules(path_beneath_rules(writable, reading | writing))?
        .add_rules(path_beneath_rules(["/dev/null"], reading | writing))?
        .restrict_self()
}
