//! A loop written out in full.

/// Repeats a block for each listed value. For WebAssembly the compiler leaves short loops rolled,
/// which keeps arrays of vectors in memory when they could be in registers.
macro_rules! unrolled {
    ($name:ident in [$($value:literal),+] $body:block) => {
        $({
            let $name: usize = $value;
            $body
        })+
    };
}

pub(crate) use unrolled;
