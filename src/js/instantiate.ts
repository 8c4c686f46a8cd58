/**
 * Undoes the build's `asText`. The 87 characters from `(` on are bytes 0 to 86, with `%` and `&`
 * standing in for the two that are unsafe. A `!` before one adds 87, and a `#` twice that.
 */
function decode(text: string): Uint8Array<ArrayBuffer> {
  const plain = text.replaceAll('%', '\\').replaceAll('&', '<');
  const bytes = new Uint8Array(plain.length);
  let length = 0;
  for (let index = 0; index < plain.length; index++) {
    const code = plain.charCodeAt(index);
    if (code < 40) bytes[length] = code === 33 ? 87 : 174;
    else bytes[length++] += code - 40;
  }
  return bytes.subarray(0, length);
}

/** Starts an inlined WebAssembly module, or throws an error that says what to change. */
export function instantiate<Exports>(
  initSync: (options: { module: BufferSource }) => Exports,
  inlined: string,
): Exports {
  const module = decode(inlined);
  try {
    return initSync({ module });
  } catch (cause) {
    // Validation is allowed where compiling is not, which tells a policy from an old engine.
    const fix = globalThis.WebAssembly?.validate(module)
      ? "If a content security policy blocks it, add 'wasm-unsafe-eval' to script-src."
      : 'It needs WebAssembly with SIMD: Chrome 114, Firefox 90, Safari 16.4, Node 20 or later.';
    throw new Error(`valid-sudoku could not start WebAssembly. ${fix}`, { cause });
  }
}

/** A view of a fixed buffer. Growing the memory detaches a view, so ask for it at each use. */
export function memoryView(memory: WebAssembly.Memory, address: number, length: number) {
  let view = new Uint8Array(0);
  return (): Uint8Array => {
    if (view.length === 0) view = new Uint8Array(memory.buffer, address, length);
    return view;
  };
}
