// Gives `import module from './x.wasm?module'` the meaning that it has on Vercel's edge.
export function load(url, context, next) {
  if (!url.endsWith('.wasm?module')) return next(url, context);
  const source = `import { readFileSync } from 'node:fs';
    console.error(import.meta.url);
    export default new WebAssembly.Module(readFileSync(new URL(import.meta.url)));`;
  return { format: 'module', source, shortCircuit: true };
}
