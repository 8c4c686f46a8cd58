const entries = ['', '/methods', '/solve', '/text'].map((path) => require(`valid-sudoku${path}`));

import('./summarise.js').then(({ summarise }) => console.log(summarise(Object.assign({}, ...entries))));
