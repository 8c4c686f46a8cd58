// A user's script, written against the command of release 17b520c. Edit it only for an upgrade step.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';

const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const SOLVED = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';

const manifest = createRequire(import.meta.url).resolve('valid-sudoku/package.json');
const { bin, version } = JSON.parse(readFileSync(manifest, 'utf8'));
const cwd = mkdtempSync(join(tmpdir(), 'released-'));
process.on('exit', () => rmSync(cwd, { recursive: true }));

function run(words, expectedStatus, input = '') {
  const args = [join(dirname(manifest), bin['valid-sudoku']), ...words.split(' ')];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, input, encoding: 'utf8' });
  assert.equal(status, expectedStatus, `${words}\n${stdout}${stderr}`);
  return stdout;
}
const records = (text) => text.trim().split('\n').map((line) => JSON.parse(line));

const [header, sound, faulty] = ['puzzle,solution\n', `${PUZZLE},${SOLVED}\n`, `${PUZZLE},NaN\n`];
writeFileSync(join(cwd, 'in.csv.gz'), gzipSync(header + sound + faulty));
assert.match(run('check in.csv.gz --keep good.csv --reject bad.csv.gz --jobs 2', 1), /^in\.csv\.gz:3: .*\nRead as .*\n2 records: 1 sound, 1 faulty/);
assert.equal(readFileSync(join(cwd, 'good.csv'), 'utf8'), header + sound);
assert.equal(`${gunzipSync(readFileSync(join(cwd, 'bad.csv.gz')))}`, header + faulty);
assert.deepEqual(
  records(run('check --json good.csv -', 1, header + faulty)).map(({ file, line, puzzleVerdict, attemptVerdict }) => [file, line, puzzleVerdict, attemptVerdict]),
  [['good.csv', 2, 'unique', 'correct'], ['<stdin>', 2, 'unique', 'missing']],
);
run(`check ${PUZZLE}`, 0);
run(`check --rules-only ${'.'.repeat(81)}`, 0);
run('check', 2, 'only words');
run('check --no-such-option', 2);

const cage = { givens: '.234341221434321', rules: [{ type: 'cage', cells: [0, 1], sum: 3 }], fog: true };
const [checked] = records(run('check --json', 3, JSON.stringify(cage)));
assert.deepEqual([checked.puzzleVerdict, checked.board, checked.unchecked.length], ['unique', cage.givens, 1]);
run('check --box 3x2 --rules-only', 1, `1${'.'.repeat(12)}1${'.'.repeat(22)}`);
assert.equal(run('solve --size 4 --alphabet from-A', 0, 'A...\n..B.\n.C..\n...D\n'), '1243342143122134\n');
assert.equal(run('solve', 1, `${PUZZLE}\n${'.'.repeat(81)}\n`), `${SOLVED}\n`);
assert.equal(run('solve 2x2:a2_3_4_3_4_1_2_2_1_4_3_4_3_2_1', 0), '1234341221434321\n');

for (const style of ['line', 'rows', 'boxed', 'tsv']) {
  assert.equal(run('convert --to line', 0, run(`convert --to ${style} ${PUZZLE}`, 0)), `${PUZZLE}\n`);
}
assert.equal(run(`rate ${PUZZLE}`, 0), `${PUZZLE} 1.2 easy\n`);
assert.equal(run('generate --level hard --symmetry rotate --seed a --count 2', 0), '.3...4..2....6.7..2.6.8....9.184.................523.6....3.6.8..5.2....7..9...5.\n34...7.5..9..6.423..8.....74..5.8...............6.3..15.....6..734.2..1..6.3...74\n');
assert.equal(run('--version', 0), `${version}\n`);
assert.match(run('--help', 0), /check/);
console.log('works');
