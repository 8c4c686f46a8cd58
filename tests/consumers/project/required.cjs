const entries = {
  ...require('valid-sudoku'),
  ...require('valid-sudoku/methods'),
  ...require('valid-sudoku/solve'),
  ...require('valid-sudoku/text'),
};

import('./summarise.js').then(({ summarise }) => console.log(summarise(entries)));
