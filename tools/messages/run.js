// Compiles the catalogues. With --check, an unfinished translation or an unused key is a fault too.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathsIn, ROOT, readCatalogues } from './catalogues.js';
import { syntaxFaults, translationFaults, usageFaults } from './check.js';
import { compileCatalogues } from './compile.js';

function stopAt(faults) {
  if (faults.length === 0) return;
  console.error([...faults, 'See docs/languages.md.'].join('\n'));
  process.exit(1);
}

const catalogues = await readCatalogues().catch((error) => stopAt([error.message]));
stopAt(catalogues.flatMap(syntaxFaults));
compileCatalogues(catalogues);

if (process.argv.includes('--check')) {
  const sources = pathsIn('src')
    .filter((path) => /\.tsx?$/.test(path) && !path.includes('/messages/'))
    .map((path) => [path, readFileSync(join(ROOT, path), 'utf8')]);
  stopAt([...catalogues.flatMap(translationFaults), ...usageFaults(catalogues, sources)]);
}
