// Compiling one module partly for speed and partly for size. Stable Rust has no attribute for that, but LLVM
// takes a table of functions and their attributes.

/** The modules, by their last names, in which a large file spends next to none of its time. */
const COLD = [
  ...['formats', 'draw', 'drawings', 'clue', 'rules', 'explain', 'wording', 'schema', 'lookahead'],
  ...['votes', 'roles', 'frames', 'saved', 'error', 'fmt', 'panicking'],
];

/** With this, the symbol of a generic function names the types and closures that it is made for. */
export const MANGLING = '-Csymbol-mangling-version=v0';

/**
 * The table that has a function compiled for size if its symbol names a cold module.
 * @param {string} code LLVM's text of the module, unoptimised
 */
export function coldTable(code) {
  // A symbol has each name after its length.
  const names = COLD.map((name) => `${name.length}${name}`).join('|');
  const found = [...code.matchAll(new RegExp(`^define [^@]*@(_R\\w*(?:${names})\\w*)`, 'gm'))];
  return found.map(([, symbol]) => `${symbol},minsize\n${symbol},optsize\n`).join('');
}

/** LLVM names each function of the table that the compiler has inlined before it. That is no warning. */
export const withoutRemarks = (/** @type {string} */ log) =>
  log.replace(/^Function in CSV file at line \d+ does not exist\.\r?\n/gm, '');
