// Real answers of language models, against a grader that shares nothing with the product.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { checkStream } from 'valid-sudoku/batch';
import { publicFolder } from '../../scripts/public-puzzles.js';

/** The last run of so many lines that each hold so many cells. */
function lastGrid(text, size) {
  const rows = text.split('\n').map((line) => (/[a-z]{2}/i.test(line) ? [] : (line.match(/[\d_]/g) ?? [])));
  const end = rows.findLastIndex(
    (_, last) =>
      last >= size - 1 && rows.slice(last + 1 - size, last + 1).every((row) => row.length === size),
  );
  return end < 0 ? [] : rows.slice(end + 1 - size, end + 1).flat();
}

function isRight({ question, expected_answer, response }) {
  const size = expected_answer.split('\n').length;
  const spoken = response.replace(/<think>.*?(<\/think>|$)/gs, '');
  const cells = lastGrid(
    [...spoken.matchAll(/<answer>((?:(?!<answer>).)*?)<\/answer>/gs)].at(-1)?.[1] ?? spoken,
    size,
  );
  const side = Math.sqrt(size);
  const places = cells.flatMap((digit, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    return [`r${row}`, `c${column}`, `b${Math.floor(row / side)}${Math.floor(column / side)}`].map(
      (unit) => `${unit}=${digit}`,
    );
  });
  const keepsGivens = lastGrid(question, size).every((given, cell) => given === '_' || given === cells[cell]);
  return (
    keepsGivens &&
    cells.every((digit) => digit >= 1 && digit <= size) &&
    new Set(places).size === 3 * size * size
  );
}

const folder = publicFolder('answers');
if (folder) {
  test('no wrong or absent answer passes, and 99% of the right ones do', async (context) => {
    const text = readFileSync(join(folder, 'answers.jsonl'), 'utf8');
    const [right, tally] = [
      text
        .trim()
        .split('\n')
        .map((line) => isRight(JSON.parse(line))),
      {},
    ];
    for await (const { line, size = 9, attemptVerdict } of checkStream(new Blob([text]), {
      variants: true,
    })) {
      const key = `${size} ${right[line - 1]} ${attemptVerdict === 'correct'}`;
      tally[key] = (tally[key] ?? 0) + 1;
    }
    context.diagnostic(JSON.stringify(tally));
    assert.equal(
      Object.values(tally).reduce((sum, count) => sum + count),
      right.length,
    );
    for (const size of [4, 9]) {
      assert.equal(tally[`${size} false true`], undefined);
      assert.ok(tally[`${size} true true`] >= 99 * (tally[`${size} true false`] ?? 0));
    }
  });
}
