// Around `npm pack`. A git install needs the `prepare` script, the only one that every package manager
// runs there. In a tarball it would do nothing but make npm warn of an install script.
import { build } from './build/index.js';
import { editPackage, listEntries } from './build/listings.js';
import { main } from './run.js';

await main(async () => {
  if (process.argv.includes('after')) return listEntries();
  await build();
  editPackage((manifest) => delete manifest.scripts.prepare);
});
