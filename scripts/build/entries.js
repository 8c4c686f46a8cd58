// What the package is made of. tests/scripts/entries.test.js checks Cargo.toml and package.json against it.
// To add an entry point, add its line here, and that test says what those two lack.
//
// Two things in package.json are easy to undo by accident. It has no `sideEffects: false`, or bundlers would drop the
// import that registers an element. Its script `prepare` builds an install from git, and is left out of a tarball, where
// npm would warn of it.

/**
 * The WebAssembly modules, each with what to optimise it for. NAME is built with the Cargo feature
 * `js-NAME`, which only adds exports. Those that can do without `std`, which drops the code that formats
 * a panic. They are built in this order, which starts with those that the page needs first.
 * @type {Record<string, import('./module/compile.js').Goal>}
 */
export const MODULES = {
  grid: 'size',
  solve: 'speed',
  logic: 'lean',
  text: 'size',
  index: 'lean',
  batch: 'mixed',
  variants: 'compact',
  formats: 'size',
  'variant-grid': 'size',
  svg: 'size',
  scan: 'speed',
  methods: 'speed',
};

/**
 * The entry points. NAME is bundled from src/js/NAME.ts. `kB` limits its gzipped size, to guard against
 * accidents: keep it about a tenth above the real size. `element` is the class, if that is all that it exports.
 * `imports` names the entry points that it loads, in place of holding a copy of them. Imports run before
 * the code that names them, so what has to run before those is a bundle of its own, the `prelude`.
 * @type {Record<string, { modules: string[], imports?: string[], prelude?: string, kB: number, element?: string }>}
 */
// biome-ignore format: a table
export const ENTRIES = {
  index:          { modules: ['index'], kB: 9 },
  text:           { modules: ['text'], kB: 97 },
  solve:          { modules: ['solve'], kB: 19 },
  methods:        { modules: ['methods'], kB: 14 },
  batch:          { modules: ['batch'], kB: 425 },
  logic:          { modules: ['logic'], kB: 54 },
  scan:           { modules: ['scan'], kB: 345 },
  grid:           { modules: ['grid', 'text'], kB: 140, element: 'SudokuGrid' },
  'grid/light':   { modules: ['grid'], kB: 48, element: 'SudokuGrid' },
  variants:       { modules: ['formats', 'variants'], kB: 410 },
  'variant-grid': { modules: [], imports: ['variants', 'variant-grid/light'], prelude: 'variant-grid/reader', kB: 1, element: 'SudokuVariantGrid' },
  'variant-grid/light': { modules: ['variant-grid'], kB: 125, element: 'SudokuVariantGrid' },
  svg:            { modules: ['svg'], kB: 51 },
};

/** The files in dist that are no entry points, each with the entry points that it is made of or imports. */
export const PROGRAMS = {
  'cli.js': ['batch', 'logic', 'svg', 'text', 'variants'],
  'valid-sudoku.js': ['index', 'grid/light'],
};

/** The path after the package's name, as in `exports`. */
export const subpath = (/** @type {string} */ entry) => (entry === 'index' ? '.' : `./${entry}`);

/** The folder in src/js of each element, and the entry point that registers it. */
export const ELEMENTS = { grid: 'grid/light', 'variant-grid': 'variant-grid/light' };
