/** Starts an inlined WebAssembly module, or throws an error that says what to change. */
export function instantiate<Exports>(
  initSync: (options: { module: BufferSource }) => Exports,
  base64: string,
): Exports {
  const binary = atob(base64);
  const module = new Uint8Array(binary.length);
  for (let index = 0; index < module.length; index++) module[index] = binary.charCodeAt(index);
  try {
    return initSync({ module });
  } catch (cause) {
    // Validation is allowed where compiling is not, which tells a policy from an old engine.
    const fix = globalThis.WebAssembly?.validate(module)
      ? "If a content security policy blocks it, add 'wasm-unsafe-eval' to script-src."
      : 'It needs WebAssembly with SIMD: Chrome 114, Firefox 89, Safari 16.4, Node 20 or later.';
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
