import { isValid, type Report, validate } from './pkg/valid_sudoku.js';

export const valid: boolean = isValid('');
export const report: Report = validate('');
export const unit: 'row' | 'column' | 'box' = report.conflicts[0].unit;
// @ts-expect-error
isValid(5);
// @ts-expect-error
validate([]);
// @ts-expect-error
validate('').nothing;
