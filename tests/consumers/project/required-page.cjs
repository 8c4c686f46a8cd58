require('valid-sudoku/grid');
const { summarise } = require('./summarise.js');

const line = summarise({
  ...require('valid-sudoku'),
  ...require('valid-sudoku/methods'),
  ...require('valid-sudoku/solve'),
  ...require('valid-sudoku/text'),
});
document.body.innerHTML = `<output>${line}</output><sudoku-grid givens="${'5'.padEnd(81, '.')}"></sudoku-grid>`;
