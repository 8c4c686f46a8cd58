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

function advice(module: BufferSource | WebAssembly.Module, cause: string): string {
  if (/CSP|security policy/i.test(cause))
    return "A content security policy blocks it: add 'wasm-unsafe-eval' to script-src.";
  if (/disallowed/.test(cause))
    return "This host forbids compiling it: bundle with the condition 'workerd' or 'edge-light'.";
  const isTooOld = module instanceof Uint8Array && !globalThis.WebAssembly?.validate(module);
  return isTooOld
    ? 'It needs WebAssembly with SIMD: Chrome 115, Firefox 90, Safari 16.4, Node 20 or later.'
    : cause;
}

/** Starts a WebAssembly module, or throws an error that says why not. Edge hosts pass a compiled one. */
export function instantiate<Exports>(
  initSync: (options: { module: BufferSource | WebAssembly.Module }) => Exports,
  inlined: string | WebAssembly.Module,
): Exports {
  const module = typeof inlined === 'string' ? decode(inlined) : inlined;
  try {
    return initSync({ module });
  } catch (cause) {
    throw new Error(`valid-sudoku could not start WebAssembly. ${advice(module, `${cause}`)}`, { cause });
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
