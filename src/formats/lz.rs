//! lz-string's `compressToBase64`, which f-puzzles and SudokuPad pack their links with. It is LZW over
//! UTF-16 units, with codes that widen as the dictionary grows. The crate for it cannot limit its output.

use crate::Reason;
use crate::variant::{
    error::{Error, Result},
    json::from_utf16,
};
use alloc::{string::String, vec, vec::Vec};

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

/// Takes the six-bit values. `None` if they are damaged or cut short.
pub fn unpack(values: &[u8]) -> Result<Option<String>> {
    let mut place = 0;
    let mut read = |bits: u32| {
        (0..bits).try_fold(0, |number, bit| {
            place += 1;
            Some(
                number
                    | usize::from(values.get((place - 1) / 6)? >> (5 - (place - 1) % 6) & 1) << bit,
            )
        })
    };
    // Each code's word, as its place in the output.
    let (mut words, mut units, mut last) = (vec![(0, 0); END + 1], Vec::new(), None);
    while units.len() <= MOST_UNITS {
        let Some(code) = read(width(words.len())) else { return Ok(None) };
        let start = units.len();
        match code {
            END => return Ok(Some(from_utf16(&units))),
            NARROW | WIDE => {
                let Some(unit) = read(8 << code) else { return Ok(None) };
                units.push(unit as u16);
                words.push((start, 1));
                words.extend(last);
            }
            _ => {
                words.extend(last);
                let Some(&(from, length)) = words.get(code) else { return Ok(None) };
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

/// A word of the dictionary, in a tree whose children are a linked list.
#[derive(Clone, Copy, Default)]
struct Node {
    unit: u16,
    code: usize,
    child: usize,
    sibling: usize,
    is_new: bool,
}

pub fn pack(text: &str) -> String {
    let (mut bits, mut nodes, mut codes) = (Vec::new(), vec![Node::default()], END + 1);
    let mut write =
        |number: usize, width: u32| (0..width).for_each(|bit| bits.push(number >> bit & 1));
    // How many codes the reader knows of, which lags behind.
    let mut known = END + 1;
    let mut emit = |node: Option<&mut Node>| {
        let Some(node) = node else {
            return write(END, width(known - usize::from(known > END + 1)));
        };
        let size = width(known - usize::from(known > END + 1));
        if core::mem::take(&mut node.is_new) {
            let code = if node.unit < 256 { NARROW } else { WIDE };
            write(code, size);
            write(node.unit.into(), 8 << code);
            known += 1;
        } else {
            write(node.code, size);
        }
        known += 1;
    };
    // The child for a unit, and whether it had to be added.
    let mut child = |nodes: &mut Vec<Node>, parent: usize, unit: u16| {
        let mut place = nodes[parent].child;
        while place != 0 && nodes[place].unit != unit {
            place = nodes[place].sibling;
        }
        if place != 0 {
            return (place, false);
        }
        nodes.push(Node {
            unit,
            code: codes,
            child: 0,
            sibling: nodes[parent].child,
            is_new: parent == 0,
        });
        (nodes[parent].child, codes) = (nodes.len() - 1, codes + 1);
        (nodes.len() - 1, true)
    };
    let mut word = 0;
    for unit in text.encode_utf16() {
        let (single, _) = child(&mut nodes, 0, unit);
        let (longer, is_added) = child(&mut nodes, word, unit);
        if is_added {
            emit(Some(&mut nodes[word]));
        }
        word = if is_added { single } else { longer };
    }
    if word != 0 {
        emit(Some(&mut nodes[word]));
    }
    emit(None);
    bits.resize((bits.len() / 6 + 1) * 6, 0);
    let mut packed = String::new();
    for six in bits.as_chunks::<6>().0 {
        packed.push(BASE64[six.iter().fold(0, |value, bit| value << 1 | bit) % 64].into());
    }
    while !packed.len().is_multiple_of(4) {
        packed += "=";
    }
    packed
}
