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
  load: () => BufferSource | WebAssembly.Module,
): Exports {
  const module = load();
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
