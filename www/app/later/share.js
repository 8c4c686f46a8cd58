// The one dialog that needs `valid-sudoku/text`.
export { Share } from '../views/share.jsx';
