// The argument of a chain in English, one sentence for each thing that is forced.
import { aDigit, home, place, places, type Unit, unitName } from './names.js';
import type { Candidate } from './types.js';

/** A cell, which needs a digit, or a unit, which needs a place for one. */
type House = { cell: number } | (Unit & { digit: number });

/** As in src/logic/figure.rs. */
export type Remark =
  | { kind: 'suppose'; assumed: Candidate }
  | { kind: 'leaves'; house: House; cells: number[]; digit: number }
  | { kind: 'empties'; house: House }
  | { kind: 'clash'; one: Candidate; other: Candidate };

function sentence(remark: Remark): string {
  switch (remark.kind) {
    case 'suppose':
      return `Suppose ${place(remark.assumed.cell)} is ${remark.assumed.digit}`;
    case 'leaves': {
      const { house, cells, digit } = remark;
      return 'cell' in house
        ? `Then ${place(house.cell)} has only ${aDigit(digit)} left`
        : `Then the ${digit} of ${unitName(house)} must be at ${places(cells, 'or')}`;
    }
    case 'empties': {
      const { house } = remark;
      return 'cell' in house
        ? `But then ${place(house.cell)} has no digit left`
        : `But then ${unitName(house)} has no place left for ${aDigit(house.digit)}`;
    }
    case 'clash': {
      const { one, other } = remark;
      const cells = [one.cell, other.cell];
      return one.cell === other.cell
        ? `But ${place(one.cell)} cannot be both ${one.digit} and ${other.digit}`
        : `But ${places(cells)} share ${home(cells)}, so they cannot both be ${one.digit}`;
    }
  }
}

export const argument = (remarks: Remark[]) => remarks.map(sentence).join('. ');
