// Installs the packed tarball outside the checkout, and uses it everywhere with no configuration.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ENTRIES, subpath } from '../../scripts/build/entries.js';
import { root } from '../../scripts/run.js';
import { EMPTY, HARD, PUZZLE, put, SOLVED } from '../support/boards.js';
import { assertShown, clickCell, press, useBrowser } from '../support/browser.js';
import { examples } from '../support/docs.js';
import { copySources, env, runnerIn } from './commands.js';

const EXPECTED = 'true false false 0,6 0,2 false 534678912 true';

const scratch = mkdtempSync(join(tmpdir(), 'valid-sudoku-'));
const project = join(scratch, 'project');
const tool = (name) => join(project, 'node_modules', '.bin', name);
cpSync(new URL('project', import.meta.url), project, { recursive: true });

const run = runnerIn(project);

describe('the packed package', () => {
  let tarball;
  before(() => {
    tarball = join(scratch, run('npm', ['pack', '--pack-destination', scratch], root).split('\n').at(-1));
    run('npm', ['ci', '--ignore-scripts', '--include=dev']);
    // A build would fail here, since rustup finds no toolchain.
    run('npm', ['install', tarball], project, { RUSTUP_HOME: scratch });
    run('node', ['install.js'], join(project, 'node_modules', 'bun'));
  });
  after(() => rmSync(scratch, { recursive: true, force: true }));
  const folder = join(project, 'node_modules', 'valid-sudoku');
  const installed = (path) => JSON.parse(readFileSync(join(folder, path)));
  const installedFiles = () =>
    readdirSync(folder, { recursive: true })
      .map((path) => join(folder, path))
      .filter((path) => statSync(path).isFile());

  test('installs at most 8 MB', (context) => {
    const size = installedFiles().reduce((sum, path) => sum + statSync(path).size, 0);
    context.diagnostic(`${size} bytes`);
    assert.ok(size <= 8_000_000, `${size} bytes`);
  });

  test('holds every page and picture that its manual links to', () => {
    const links = installedFiles()
      .filter((path) => path.endsWith('.md'))
      .flatMap((page) =>
        [...readFileSync(page, 'utf8').matchAll(/(?:\]\(|<img src=")([\w./-]+)[#)"]/g)].map(([, target]) =>
          join(dirname(page), target),
        ),
      );
    assert.ok(links.includes(join(folder, 'docs', 'api.md')));
    assert.deepEqual(
      links.filter((path) => !existsSync(path)),
      [],
    );
  });

  test('has no dependency and no install script', () => {
    const { scripts, ...manifest } = installed('package.json');
    assert.deepEqual(
      Object.keys(manifest).filter((key) => /dependencies/i.test(key)),
      ['devDependencies'],
    );
    assert.deepEqual(
      Object.keys(scripts).filter((name) => /install$|^prepare$/.test(name)),
      [],
    );
  });

  test('describes its element in a manifest', () => {
    const [element] = installed(installed('package.json').customElements).modules[0].declarations;
    const names = (list) =>
      list
        .map(({ name }) => name)
        .sort()
        .join(' ');
    assert.equal(element.tagName, 'sudoku-grid');
    assert.equal(
      names(element.attributes),
      'advance coordinates digit-first disabled feedback givens keypad multiple name readonly required state tidy-notes value',
    );
    assert.equal(names(element.events), 'change input rejected solved statechange');
    const used = readFileSync(join(root, 'src/js/grid/styles.css'), 'utf8').match(/--sudoku-[a-z-]+/g);
    assert.equal(names(element.cssProperties), [...new Set(used)].sort().join(' '));
  });

  test('installs its command', () => assert.equal(run(tool('valid-sudoku'), ['solve', PUZZLE]), SOLVED));

  test('passes publint', () => run('publint', ['run', tarball, '--strict'], root));
  test('passes arethetypeswrong', () => run('attw', [tarball], root));

  const runtimes = {
    'Node, by import': ['node', 'print.js'],
    'Node, by require': ['node', 'required.cjs'],
    Bun: [tool('bun'), 'print.js'],
    Deno: [tool('deno'), 'run', 'print.js'],
  };
  for (const [name, [command, ...args]] of Object.entries(runtimes)) {
    test(`runs in ${name}`, () => assert.equal(run(command, args), EXPECTED));
  }

  test('required and bundled for Node, runs without its folder', () => {
    run(tool('esbuild'), ['required.cjs', '--bundle', '--platform=node', `--outfile=${scratch}/alone.cjs`]);
    assert.equal(run('node', ['alone.cjs'], scratch), EXPECTED);
  });

  const typeScripts = [
    ['nodenext', 'nodenext', 'mts'],
    ['nodenext', 'nodenext', 'cts'],
    ['bundler', 'esnext', 'ts'],
  ];
  for (const [resolution, module, ending] of typeScripts) {
    test(`compiles and runs as .${ending} under ${resolution} resolution`, () => {
      copyFileSync(join(project, 'typed.ts'), join(project, `copy.${ending}`));
      run(tool('tsc'), ['--strict', '--module', module, '--moduleResolution', resolution, `copy.${ending}`]);
      assert.equal(run('node', [`copy.${ending.replace('t', 'j')}`]), '0,8 conflict true false true');
    });
  }

  for (const library of ['react', 'preact']) {
    test(`has JSX types for ${library}`, () => {
      const options = ['--noEmit', '--strict', '--module', 'nodenext', '--jsx', 'react-jsx'];
      run(tool('tsc'), [...options, '--jsxImportSource', library, 'typed.tsx']);
    });
  }

  for (const environment of ['node', 'jsdom']) {
    test(`runs in Jest's ${environment} environment`, () => {
      const { numPassedTests } = JSON.parse(
        run(tool('jest'), [`--env=${environment}`, '--json', 'jest.test.cjs']),
      );
      assert.equal(numPassedTests, 2);
    });
  }

  test('is harmless in server-side rendering, by React and by Vue', () => {
    assert.equal(run('node', ['server-render.js']).match(/<sudoku-grid givens="5\.{80}"/g).length, 2);
  });

  describe('in Chromium', () => {
    const open = useBrowser('chromium', project);

    async function assertWorks(page, output = EXPECTED) {
      await page.waitForSelector('sudoku-grid >>> input');
      await clickCell(page, 8);
      await press(page, '5');
      await assertShown(page, { invalid: [0, 8] });
      assert.equal(await page.$eval('output', (element) => element.textContent), output);
    }

    test('from a plain module script, and in a Worker', async () =>
      assertWorks(await open('bundled.html?plain.js')));

    for (const [way, script] of Object.entries({ imported: 'page.js', required: 'required-page.cjs' })) {
      test(`${way}, and bundled by esbuild`, async () => {
        run(tool('esbuild'), [script, '--bundle', '--minify', `--outfile=esbuild/${way}.js`]);
        await assertWorks(await open(`bundled.html?esbuild/${way}.js`));
      });

      test(`${way}, and bundled by webpack`, async () => {
        run(tool('webpack'), [`./${script}`, '--mode=production', `--output-path=webpack/${way}`]);
        await assertWorks(await open(`bundled.html?webpack/${way}/main.js`));
      });
    }

    test('built by Vite', async () => {
      run(tool('vite'), ['build', '--base=./']);
      await assertWorks(await open('dist/'));
    });

    test("from Vite's development server", async (context) => {
      const vite = spawn(tool('vite'), ['--host', '127.0.0.1'], {
        cwd: project,
        env,
        stdio: ['pipe', 'pipe', 'inherit'],
      });
      context.after(() => vite.kill());
      const address = await new Promise((resolve, reject) => {
        vite.stdout.on('data', (text) => /http:\S+/.test(text) && resolve(/http:\S+/.exec(text)[0]));
        vite.on('exit', () => reject(new Error('Vite stopped.')));
      });
      const page = await open('bundled.html?summarise.js');
      await page.goto(address);
      await assertWorks(page);
    });

    for (const framework of ['react', 'preact', 'vue', 'svelte', 'lit']) {
      test(`props come, go and change together in ${framework}`, async () => {
        run('node', ['compile-svelte.js']);
        run(tool('esbuild'), ['frameworks.js', '--bundle', '--outfile=frameworks/main.js']);
        const page = await open('bundled.html?frameworks/main.js');
        await page.waitForFunction(() => globalThis.renderEach);
        await page.evaluate(() =>
          document.body.append(Object.assign(document.createElement('form'), { id: 'f' })),
        );
        const absent = {
          givens: EMPTY,
          value: EMPTY,
          highlighted: [],
          marks: {},
          readonly: false,
          name: null,
          form: null,
        };
        const extras = { highlighted: [1], marks: { hint: [2] }, readonly: true, name: 'n', form: 'f' };
        const boards = { value: SOLVED, givens: PUZZLE };
        const states = [boards, { givens: HARD, value: put(HARD, { 1: 1 }) }];
        const scripts = [
          [{}, extras, {}],
          [boards, { ...boards, ...extras }, boards],
          [{ givens: PUZZLE, value: SOLVED }, {}],
          [...states.map((state) => ({ state })), { state: null }],
        ];
        for (const steps of scripts) {
          const expected = steps.map(({ state, ...props }) => ({ ...absent, ...props, ...state }));
          assert.deepEqual(await page.evaluate((...call) => renderEach(...call), framework, steps), expected);
        }
      });
    }

    const [example] = examples('docs/element.md', 'jsx');
    const game = `<Game givens="${'5'.padEnd(81, '.')}" />`;
    function bundleExample(name, code, ...options) {
      writeFileSync(join(project, `${name}.jsx`), example + code);
      run(tool('esbuild'), [`${name}.jsx`, '--bundle', '--jsx=automatic', '--outdir=example', ...options]);
    }

    test("the docs' React example runs", async () => {
      bundleExample(
        'mounted',
        `import { createRoot } from 'react-dom/client';
        createRoot(document.body.appendChild(document.createElement('div'))).render(${game});`,
      );
      await assertWorks(await open('bundled.html?example/mounted.js'), '79 to go');
    });

    test("the docs' React example is rendered by a server, and hydrated", async () => {
      const print = `import { renderToString } from 'react-dom/server'; console.log(renderToString(${game}));`;
      bundleExample('served', print, '--format=esm', '--packages=external');
      bundleExample(
        'hydrated',
        `import { useEffect } from 'react';
        import { hydrateRoot } from 'react-dom/client';
        console.error = (message) => reportError(new Error(message));
        function App() {
          useEffect(() => document.body.classList.add('hydrated'));
          return ${game};
        }
        hydrateRoot(document.querySelector('main'), <App />);`,
      );
      const markup = `<main>${run('node', ['example/served.js'])}</main><script src="example/hydrated.js"></script>`;
      writeFileSync(join(project, 'hydrated.html'), `<!doctype html><meta charset="utf-8">${markup}`);
      const page = await open('hydrated.html');
      await page.waitForSelector('.hydrated');
      await assertShown(page, { givens: [0] });
      await assertWorks(page, '79 to go');
    });

    test("the docs' React example passes strict TypeScript", () => {
      writeFileSync(
        join(project, 'game.tsx'),
        example.replace('({ givens })', '({ givens }: { givens: string })'),
      );
      run(tool('tsc'), ['--noEmit', '--strict', '--module', 'nodenext', '--jsx', 'react-jsx', 'game.tsx']);
    });

    test('as a controlled element in Angular, which can lock it', async () => {
      run(tool('esbuild'), ['angular.js', '--bundle', '--outfile=angular/main.js']);
      const page = await open('bundled.html?angular/main.js');
      await page.waitForSelector('sudoku-grid >>> [part~=given]');
      await clickCell(page, 1);
      await press(page, '3');
      await page.click('button');
      await page.waitForSelector('sudoku-grid[readonly]');
      await clickCell(page, 2);
      await press(page, '4');
      const board = '53'.padEnd(81, '.');
      await assertShown(page, { board });
      assert.equal(await page.$eval('output', (element) => element.textContent), board);
    });

    for (const framework of ['react', 'vue']) {
      test(`as a controlled element in ${framework}`, async () => {
        run(tool('esbuild'), [`${framework}.js`, '--bundle', `--outfile=${framework}/main.js`]);
        const page = await open(`bundled.html?${framework}/main.js`);
        await assertWorks(page, '5.......5'.padEnd(81, '.'));
        await press(page, 'Control+z');
        await assertShown(page, { invalid: [] });
      });
    }
  });

  test("runs in workerd, bundled as Cloudflare's tools do it", async () => {
    const imports = Object.keys(ENTRIES).map((entry) => `import 'valid-sudoku${subpath(entry).slice(1)}';`);
    writeFileSync(join(project, 'every-entry.js'), imports.join('\n'));
    const answer = async (conditions) => {
      const options = [`--conditions=${conditions}`, '--format=esm', '--loader:.wasm=copy', '--outdir=edge'];
      rmSync(join(project, 'edge'), { recursive: true, force: true });
      run(tool('esbuild'), ['edge.js', '--bundle', ...options]);
      const modules = readdirSync(join(project, 'edge')).filter((name) => name.endsWith('.wasm'));
      writeFileSync(
        join(project, 'edge', 'config.capnp'),
        `using Workerd = import "/workerd/workerd.capnp";
        const config :Workerd.Config = (services = [(name = "main", worker = (
          compatibilityDate = "2024-09-01",
          modules = [(name = "edge.js", esModule = embed "edge.js"),
            ${modules.map((name) => `(name = "${name}", wasm = embed "${name}")`)}]))]);`,
      );
      const { stdout, stderr } = spawnSync(tool('workerd'), ['test', 'edge/config.capnp'], { cwd: project });
      return `${stdout}${stderr}`;
    };
    assert.ok((await answer('workerd,worker,browser')).includes(`answer: ${EXPECTED}\n`));
    assert.match(await answer('worker,browser'), /This host forbids compiling it/);
  });

  test('runs under the edge-light condition, which imports each module with ?module', () => {
    const flags = ['--conditions=edge-light', '--no-warnings', '--loader=./wasm-module-loader.js'];
    const output = spawnSync('node', [...flags, 'print.js'], { cwd: project, encoding: 'utf8' });
    assert.equal(output.stdout.trim(), EXPECTED);
    assert.match(output.stderr, /index\.wasm\?module/);
  });

  test('gives an edge host the same exports, and elements that can be defined', async () => {
    for (const [entry, { element }] of Object.entries(ENTRIES).filter(([, { element }]) => element)) {
      const load = (host) => import(pathToFileURL(join(folder, 'dist', host, `${entry}.js`)));
      for (const exports of [await load('workerd'), await load('edge-light')]) {
        assert.deepEqual(Object.keys(exports), Object.keys(await load('esm')));
        assert.equal(exports[element].define('my-grid'), undefined);
      }
    }
  });

  describe('from a git URL', () => {
    const repository = join(scratch, 'repository');
    const url = `git+${pathToFileURL(repository)}`;

    // A repository of the files as they are now, committed or not.
    before(() => {
      copySources(repository);
      const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
      const commit = [...author, 'commit', '--no-gpg-sign', '-m', 'Snapshot'];
      for (const args of [['init'], ['add', '.'], commit]) run('git', args, repository);
    });

    const installers = {
      npm: ['npm', 'install', url],
      'Yarn 1': [tool('yarn'), 'add', '--cache-folder', join(scratch, 'yarn'), url],
    };
    for (const [name, [command, ...args]] of Object.entries(installers)) {
      test(`installs with ${name}`, () => {
        const user = join(scratch, `user of ${name}`);
        mkdirSync(user);
        writeFileSync(join(user, 'package.json'), '{ "type": "module" }');
        for (const file of ['print.js', 'imported.js', 'summarise.js'])
          copyFileSync(join(project, file), join(user, file));
        run(command, args, user);
        assert.equal(run('node', ['print.js'], user), EXPECTED);
      });
    }
  });
});
