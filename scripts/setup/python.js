// The linters of the training scripts. They need Python, but none of the large packages that training does.
import { join } from 'node:path';
import { fingerprint } from '../fingerprint.js';
import { announce, Failure, findProgram, output, runAside } from '../run.js';
import { installWithApt } from './apt.js';
import { cached } from './cache.js';

const LINTERS = 'scripts/train/linters.txt';

function findPythonWithPip() {
  const python = findProgram('python3', 'python');
  return python && output(python, ['-m', 'pip', '--version']) ? python : undefined;
}

/** Gives the Python to run, and the environment in which it finds ruff and mypy. */
export async function ensurePythonLinters() {
  const advice = 'Checking scripts/train needs Python 3.11 or later, with pip (on Debian: python3-pip).';
  if (!findPythonWithPip()) installWithApt([['python3-pip']]);
  const python = findPythonWithPip();
  if (!python) throw new Failure(advice);
  const version = await runAside(python, ['-c', 'import sys; print(sys.implementation.cache_tag)'], {
    advice,
  });
  const key = `${version.trim()}-${fingerprint([LINTERS, 'scripts/train/requirements.txt'])}`;
  // A plain folder can be moved into its place in the cache, which a virtual environment cannot.
  const packages = await cached('python-linters', key, async (folder) => {
    announce('Installing ruff and mypy (once)');
    await runAside(python, ['-m', 'pip', 'install', '--no-compile', '--target', folder, '-r', LINTERS], {
      advice,
    });
  });
  return { python, env: { ...process.env, PYTHONPATH: packages }, mypyCache: join(packages, 'mypy-cache') };
}
