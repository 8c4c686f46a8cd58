//! Knowing a file that is not text by its first bytes.

use crate::text::error::FileKind;

/// Enough to hold any of the signatures.
pub const LENGTH: usize = 12;

pub fn file_kind(start: &[u8]) -> Option<FileKind> {
    use FileKind::*;
    const SIGNATURES: [(&[u8], FileKind); 16] = [
        (b"PK\x03\x04", Zip),
        (b"%PDF-", Pdf),
        (b"\x89PNG", Picture),
        (b"\xff\xd8\xff", Picture),
        (b"GIF87a", Picture),
        (b"GIF89a", Picture),
        (b"II*\0", Picture),
        (b"MM\0*", Picture),
        (b"\x1f\x8b", Compressed),
        (b"BZh9", Compressed),
        (b"\xfd7zXZ", Compressed),
        (b"7z\xbc\xaf", Compressed),
        (b"\x28\xb5\x2f\xfd", Compressed),
        (b"\xd0\xcf\x11\xe0", Data),
        (b"PAR1\x15", Data),
        (b"SQLite forma", Data),
    ];
    match start {
        // WebP; HEIC and AVIF; BMP.
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', ..]
        | [0, 0, _, _, b'f', b't', b'y', b'p', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, ..] => Some(Picture),
        _ => SIGNATURES.iter().find(|(bytes, _)| start.starts_with(bytes)).map(|found| found.1),
    }
}
