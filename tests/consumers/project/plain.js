// No bundler: the files are loaded as they are in the package, here and in a Worker.
import './node_modules/valid-sudoku/dist/esm/grid.js';

new Worker('worker.js', { type: 'module' }).onmessage = ({ data }) => {
  document.body.innerHTML = `<output>${data}</output><sudoku-grid givens="${'5'.padEnd(81, '.')}"></sudoku-grid>`;
};
