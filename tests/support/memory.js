/** Imports an entry point for the first time, and gives a way to read its WebAssembly memory size. */
export async function importWithMemory(specifier) {
  const { Instance } = WebAssembly;
  let memory;
  WebAssembly.Instance = class extends Instance {
    constructor(...parts) {
      super(...parts);
      memory = this.exports.memory;
    }
  };
  try {
    return { ...(await import(specifier)), memorySize: () => memory.buffer.byteLength };
  } finally {
    WebAssembly.Instance = Instance;
  }
}
