/** @internal 1 to 9 and then letters, with a dot for no digit. */
export const symbolOf = (digit: number) => '.123456789ABCDEFGHIJKLMNOP'[digit];

/** @internal */
export const flat = (digits: number[]) => digits.reduce((text, digit) => text + symbolOf(digit), '');
