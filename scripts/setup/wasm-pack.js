// wasm-pack, for the test of the package that it makes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, prependToPath, runAside } from '../run.js';
import { ensureBindgen } from './bindgen.js';
import { cached } from './cache.js';

const VERSION = '0.15.1';

export async function ensureWasmPack() {
  // Unless this is on the path, wasm-pack downloads its own.
  await ensureBindgen();
  const installed = await cached('wasm-pack', VERSION, async (folder) => {
    announce('Compiling wasm-pack (once)');
    // It only starts other programs, so optimising it would be time lost.
    const quickly = ['--debug', '--config', 'profile.dev.debug=false'];
    await runAside('cargo', ['install', `wasm-pack@${VERSION}`, '--locked', '--root', folder, ...quickly], {
      advice: 'Could not compile wasm-pack. It needs a network and a C compiler: check both.',
    });
    // A stamp without a date keeps it from asking the network for a newer version.
    writeFileSync(join(folder, 'bin', 'wasm-pack.stamp'), '');
  });
  prependToPath(join(installed, 'bin'));
}
