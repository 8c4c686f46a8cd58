//! lz-string's `compressToBase64`, which f-puzzles and SudokuPad pack their links with. It is LZW over
//! UTF-16 units, with codes that widen as the dictionary grows. The crate for it cannot limit its output.

use crate::Reason;
use crate::variant::error::{Error, Result};
use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};

const BASE64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The most units that a link may unpack to. A real puzzle has some thousands.
pub const MOST_UNITS: usize = 1 << 20;
/// The codes for a new unit of 8 bits, one of 16, and the end.
const NARROW: usize = 0;
const WIDE: usize = 1;
const END: usize = 2;

pub fn damaged() -> Error {
    Error::new(Reason::DamagedLink, "This link is damaged or cut short. Copy the whole of it.")
}

/// The form for addresses, which SudokuMaker uses, has a hyphen for the slash.
pub fn value_of(symbol: u8) -> Option<u8> {
    let symbol = if symbol == b'-' { b'/' } else { symbol };
    BASE64.iter().position(|&own| own == symbol).map(|value| value as u8)
}

/// How many bits a code has while there are this many.
fn width(codes: usize) -> u32 {
    codes.ilog2() + 1
}

/// Takes the six-bit values.
pub fn unpack(values: &[u8]) -> Result<String> {
    let mut place = 0;
    let mut read = |bits: u32| {
        (0..bits).try_fold(0, |number, bit| {
            let set = values.get(place / 6)? >> (5 - place % 6) & 1;
            place += 1;
            Some(number | usize::from(set) << bit)
        })
    };
    // Each code's word, as its place in the output.
    let (mut words, mut units, mut last) = (vec![(0, 0); END + 1], Vec::new(), None);
    while units.len() <= MOST_UNITS {
        let code = read(width(words.len())).ok_or_else(damaged)?;
        let start = units.len();
        match code {
            END => return Ok(String::from_utf16_lossy(&units)),
            NARROW | WIDE => {
                units.push(read(8 << code).ok_or_else(damaged)? as u16);
                words.push((start, 1));
                words.extend(last);
            }
            _ => {
                words.extend(last);
                let &(from, length) = words.get(code).ok_or_else(damaged)?;
                (from..from + length).for_each(|place| units.push(units[place]));
            }
        }
        last = Some((start, units.len() - start + 1));
    }
    Err(Error::new(
        Reason::TooLarge,
        "This link unpacks to over a million characters, which no puzzle has.",
    ))
}

pub fn pack(text: &str) -> String {
    let units: Vec<u16> = text.encode_utf16().collect();
    let mut bits = Vec::new();
    let mut write =
        |number: usize, width: u32| (0..width).for_each(|bit| bits.push(number >> bit & 1));
    // Each word is a shorter one's code and a unit. The empty word has the code of the end.
    let mut codes = BTreeMap::<(usize, u16), usize>::new();
    let (mut rest, mut last, mut count) = (&units[..], None, END + 1);
    while let [first, ..] = *rest {
        let size = width(count);
        let is_new = !codes.contains_key(&(END, first));
        for word in is_new.then_some(END).into_iter().chain(last) {
            codes.insert((word, first), count);
            count += 1;
        }
        let mut word = END;
        while let Some(&longer) = rest.first().and_then(|&unit| codes.get(&(word, unit))) {
            (word, rest) = (longer, &rest[1..]);
        }
        if is_new {
            let code = if first < 256 { NARROW } else { WIDE };
            write(code, size);
            write(first.into(), 8 << code);
        } else {
            write(word, size);
        }
        last = Some(word);
    }
    write(END, width(count));
    bits.resize((bits.len() / 6 + 1) * 6, 0);
    let symbol = |six: &[usize]| BASE64[six.iter().fold(0, |value, bit| value << 1 | bit)];
    let packed: String = bits.chunks(6).map(|six| char::from(symbol(six))).collect();
    let padding = packed.len().next_multiple_of(4) - packed.len();
    packed + &"=".repeat(padding)
}
