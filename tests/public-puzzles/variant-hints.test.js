// The benchmark `hints --long` follows every one of these puzzles, with the same checks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hasPublicVariants } from '../../scripts/public-puzzles.js';
import { checkedInFull, needsNoTrial } from '../support/variant-hints.js';

for (const name of hasPublicVariants ? ['fpuzzles', 'solo', 'sudokupad'] : []) {
  test(`every step is true in a sample of ${name}, and some need no trial`, () => {
    const puzzles = checkedInFull(name, name === 'sudokupad' ? 40 : 10);
    assert.ok(puzzles.filter((puzzle) => needsNoTrial(puzzle)).length > 0);
  });
}
