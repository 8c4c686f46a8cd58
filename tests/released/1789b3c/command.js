// A user's script, written against the command of release 1789b3c. Edit it only for an upgrade step.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const SOLVED = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';

const manifest = createRequire(import.meta.url).resolve('valid-sudoku/package.json');
const { bin } = JSON.parse(readFileSync(manifest, 'utf8'));
const cwd = mkdtempSync(join(tmpdir(), 'released-'));
process.on('exit', () => rmSync(cwd, { recursive: true }));

function run(words, expectedStatus, input = '') {
  const args = [join(dirname(manifest), bin['valid-sudoku']), ...words.split(' ')];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, input, encoding: 'utf8' });
  assert.equal(status, expectedStatus, `${words}\n${stdout}${stderr}`);
  return stdout;
}
const records = (text) => text.trim().split('\n').map((line) => JSON.parse(line));

const write = (name, ...lines) => writeFileSync(join(cwd, name), `${lines.join('\n')}\n`);
const read = (name) => readFileSync(join(cwd, name), 'utf8');
const SMALL = '1.....2..3.....4';
const RELABELLED = PUZZLE.replace(/[12]/g, (digit) => 3 - digit);

write('answers.jsonl', ...[
  { model: 'a', prompt: `Solve ${SMALL}`, response: '<answer>1243342143122134</answer>' },
  { model: 'a', prompt: `Solve ${SMALL}`, response: 'No idea' },
  { model: 'b', prompt: `Solve ${SMALL}`, response: 'It is 1243342143122143.' },
].map((record) => JSON.stringify(record)));
assert.match(run('check answers.jsonl --group-by model', 1), /^3 records: 1 sound, 2 faulty$[\s\S]*^a .* 50\.0%\nb .* 0\.0%$/m);
assert.deepEqual(
  records(run('check answers.jsonl --json --fields model --puzzle-field prompt --answer-field response', 1)).map(({ fields, size, attemptVerdict }) => [fields.model, size, attemptVerdict]),
  [['a', 4, 'correct'], ['a', 4, 'missing'], ['b', 4, 'changed-givens']],
);
run('check --strict', 1, JSON.stringify({ givens: SMALL, fog: true }));
const cages = [{ type: 'cage', cells: [0, 1], sum: 3 }, { type: 'cage', cells: [2, 3], sum: 6 }];
assert.match(run('check', 1, JSON.stringify({ size: 4, rules: cages })), /add up to 9, not 10/);

write('train.csv', 'puzzle', PUZZLE, RELABELLED);
write('test.csv', 'puzzle', RELABELLED);
assert.match(run('check train.csv --unique --keep clean.csv --histogram', 1), /^ +easy +1 +#+$/m);
assert.equal(read('clean.csv'), `puzzle\n${PUZZLE}\n`);
assert.deepEqual(records(run('check train.csv --unique --json', 1))[1].repeats, { file: 'train.csv', line: 2 });
assert.deepEqual(records(run('check clean.csv --exclude test.csv --json', 1))[0].repeats, { file: 'test.csv', line: 2 });

run('annotate clean.csv --add solution,score,level,clues,verdict --output rated.csv', 0);
assert.equal(read('rated.csv'), `puzzle,solution,score,level,clues,verdict\n${PUZZLE},${SOLVED},1.2,easy,30,unique\n`);
const [one, other] = records(run('annotate --add canonical', 0, [PUZZLE, RELABELLED].map((puzzle) => `${JSON.stringify({ puzzle })}\n`).join('')));
assert.deepEqual([one.canonical.length, one.canonical], [81, other.canonical]);

assert.equal(run('convert --to line', 0, run(`convert --to json ${PUZZLE}`, 0)), `${PUZZLE}\n`);
assert.match(run(`convert --to svg ${PUZZLE}`, 0), /^<svg /);
assert.equal(run('generate --level easy --seed a --clues 40', 0), '..5..2.3771....2..26....8.148629.5.3....63....7..8..429421.83.....9.4158.5..36.24\n');
assert.equal(run('solve', 0, run('generate --size 6 --kind killer --level hard --seed week-12', 0)), '352164164325521643643512236451415236\n');
assert.match(run('generate --size 4 --to svg', 0), /^<svg /);
console.log('works');
