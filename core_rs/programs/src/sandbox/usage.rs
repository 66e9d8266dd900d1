//! Measures the memory and the disk that a sandbox holds, and stops a sandbox that holds too much.

use std::collections::BTreeMap;
use std::fs::{self, Metadata, Permissions};
use std::io::ErrorKind;
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::{Sandbox, SandboxSettings};
use crate::process_tree::threads_of;

const INTERVAL: Duration = Duration::from_millis(20);
/// A child shares its parent's memory until it runs its own program, and is counted twice until
/// then. So a bot is stopped for up to twice its limit only after this many measurements in a row.
const MEASUREMENTS_OVER: u32 = 5;
/// Each file counts as at least one block, so that the limit on bytes also limits files.
const BLOCK: u64 = 4096;
/// Unread data in a pipe or a socket is the kernel's memory, so each counts as a full buffer.
const PIPE_BYTES: u64 = 64 << 10;
const SOCKET_BYTES: u64 = 256 << 10;
const TOO_MUCH: u64 = u64::MAX / 4;

pub fn monitor(sandbox: &Sandbox, settings: &SandboxSettings) {
    let (memory, disk) = (settings.memory_bytes, settings.disk_bytes);
    let (mut times_over, mut buffers, mut disk_due) = (0, 0, Instant::now());
    while !sandbox.has_ended(INTERVAL) {
        let processes: Vec<_> = sandbox.processes().into_iter().filter_map(living_thread).collect();
        let used = buffers + processes.iter().map(|(_, bytes)| bytes).sum::<u64>();
        times_over = if used > memory { times_over + 1 } else { 0 };
        if used > 2 * memory || times_over >= MEASUREMENTS_OVER {
            sandbox.stop(Some(format!("it used over {} MB of memory", memory >> 20)));
        }
        let began = Instant::now();
        if began >= disk_due {
            let open = open_files(processes.iter().map(|(thread, _)| thread), settings);
            buffers = open.buffer_bytes;
            if open_and_measure(&settings.writable, disk) + open.deleted_bytes > disk {
                sandbox.stop(Some(format!("it used over {} MB of disk", disk >> 20)));
            }
            disk_due = began + 5 * began.elapsed();
        }
    }
}

/// The folder in `/proc` of a living thread of a process, and the bytes of the process's own memory.
/// The first thread may have ended, and then tells nothing.
fn living_thread(pid: i32) -> Option<(PathBuf, u64)> {
    threads_of(pid).find_map(|thread| {
        let status = String::from_utf8_lossy(&fs::read(thread.join("status")).ok()?).into_owned();
        let bytes_of = |field: &str| {
            let value = status.lines().find_map(|line| line.strip_prefix(field))?;
            Some(value.trim().strip_suffix(" kB")?.parse::<u64>().ok()? << 10)
        };
        let others = ["VmPTE:", "VmSwap:"].into_iter().filter_map(bytes_of);
        Some((thread, bytes_of("RssAnon:")? + others.sum::<u64>()))
    })
}

/// Returns the bytes in the folders, or some number above `most`. It also lets the owner list every
/// folder and run every file, as a bot can create them with any mode and cannot change a mode.
pub fn open_and_measure(folders: &[PathBuf], most: u64) -> u64 {
    let (mut waiting, mut bytes) = (folders.to_vec(), 0);
    while let Some(path) = waiting.pop().filter(|_| bytes <= most) {
        let about = match fs::symlink_metadata(&path) {
            Ok(about) => about,
            // A path too long to follow could hide any amount.
            Err(error) if error.kind() == ErrorKind::InvalidFilename => return TOO_MUCH,
            Err(_) => continue,
        };
        bytes += bytes_on_disk(&about);
        if about.mode() & 0o700 != 0o700 {
            let _ = fs::set_permissions(&path, Permissions::from_mode(0o700));
        }
        if about.is_dir() {
            waiting.extend(fs::read_dir(path).into_iter().flatten().flatten().map(|it| it.path()));
        }
    }
    bytes
}

/// What processes hold through their open files, beyond their own memory and their folders.
struct OpenFiles {
    /// Of the deleted files that they keep open or mapped.
    deleted_bytes: u64,
    buffer_bytes: u64,
}

fn open_files<'a>(
    threads: impl Iterator<Item = &'a PathBuf>,
    settings: &SandboxSettings,
) -> OpenFiles {
    let (mut by_inode, mut buffers) = (BTreeMap::new(), BTreeMap::new());
    for thread in threads {
        let open = match fs::read_dir(thread.join("fd")) {
            Ok(open) => open,
            // A process that runs an unreadable file hides its open files. So does one that is
            // ending, which by then has no memory.
            Err(error) if error.kind() == ErrorKind::PermissionDenied && has_memory(thread) => {
                return OpenFiles { deleted_bytes: TOO_MUCH, buffer_bytes: 0 };
            }
            Err(_) => continue,
        };
        for about in open.flatten().filter_map(|it| fs::metadata(it.path()).ok()) {
            match about.file_type() {
                kind if kind.is_fifo() => buffers.insert(about.ino(), PIPE_BYTES),
                kind if kind.is_socket() => buffers.insert(about.ino(), SOCKET_BYTES),
                _ if about.nlink() == 0 => by_inode.insert(about.ino(), bytes_on_disk(&about)),
                _ => None,
            };
        }
        let maps = fs::read(thread.join("maps")).unwrap_or_default();
        for line in String::from_utf8_lossy(&maps).lines().filter(|it| it.ends_with("(deleted)")) {
            let is_own = settings.writable.iter().any(|it| line.contains(&*it.to_string_lossy()));
            if let Some(inode) =
                line.split(' ').nth(4).and_then(|it| it.parse().ok()).filter(|_| is_own)
            {
                // Its size cannot be read, so it counts as half of the largest possible file.
                by_inode.entry(inode).or_insert(settings.disk_bytes / 2);
            }
        }
    }
    OpenFiles { deleted_bytes: by_inode.values().sum(), buffer_bytes: buffers.values().sum() }
}

fn has_memory(thread: &std::path::Path) -> bool {
    fs::read(thread.join("statm")).is_ok_and(|sizes| !sizes.starts_with(b"0 "))
}

fn bytes_on_disk(about: &Metadata) -> u64 {
    (about.blocks() * 512).max(BLOCK)
}
