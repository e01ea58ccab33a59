// Holds each folder of src/ to what it may import, and the core to having no clock and no chance.
// `tsconfig.core.json` does the rest: it compiles the core without the browser's and Node's globals.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseSync, Visitor } from 'vite';

const PREACT = 'preact @preact/signals lucide';

/** Whatever a layer is not given here, folder or package, it may not import. */
const ALLOWED = {
  language: '@preact/signals-core',
  ecs: 'bitecs',
  game: 'ecs rules valibot',
  rules: 'ecs game valibot',
  replay: 'ecs game valibot fflate jsonc-parser assets',
  bot: 'ecs game',
  cli: 'game replay bot node package.json',
  audio: '',
  view: 'game audio looks three gsap shaders',
  looks: 'game rules audio view three',
  storage: 'game replay valibot idb @preact/signals',
  page: `game replay audio view storage ${PREACT} assets`,
  ui: `game replay bot audio view storage page ${PREACT} assets`,
  inspector: `ecs game replay view storage page ${PREACT} sugar-high @dagrejs/dagre`,
  workshop: `game replay bot audio view storage page ui valibot ${PREACT} lean-qr`,
  tictactoe: `game audio view storage page ui three valibot ${PREACT}`,
  studio: `game replay audio view storage page ui ${PREACT} assets mediabunny gifenc`,
  app: `game replay view storage page ui studio inspector workshop tictactoe ${PREACT}`,
};

/** Any layer but the ECS may have words. */
const mayImport = (layer, target) =>
  ALLOWED[layer].split(' ').includes(target) || (target === 'language' && layer !== 'ecs');

/** The only files outside `mechanics/` that may name a mechanic. */
const LISTS = ['game/mechanics.ts', 'game/schedule.ts', 'view/looks.ts', 'view/achievements.ts'];

const CORE = ['ecs', 'game', 'rules', 'replay', 'bot'];
/** The standard globals that give another answer on another day or machine, or reach those that do. */
const UNREPEATABLE = ['Date', 'Intl', 'Temporal', 'globalThis', 'eval', 'Function'];

/** A mechanic's folder holds two layers: its rules, and in `look/` all the rest. */
function layerOf(path) {
  const [top, folder, , file] = path.split('/');
  if (top !== 'src') return top;
  if (folder !== 'mechanics') return folder;
  return file === 'look' ? 'looks' : 'rules';
}

function targetOf(file, specifier) {
  if (specifier.startsWith('.')) return layerOf(posix.join(posix.dirname(file), specifier));
  return /^(@[^/]+\/)?[^/:]+/.exec(specifier)?.[0] ?? specifier;
}

/** What is wrong with one file, given by its path from the project's root. */
export function faultsIn(file, text) {
  const layer = layerOf(file);
  if (!(layer in ALLOWED)) return [`${layer} is no layer`];
  const faults = [];
  function checkImport(source) {
    if (typeof source.value !== 'string') return faults.push('an import must name its module');
    const target = targetOf(file, source.value);
    if (target !== layer && !mayImport(layer, target)) {
      faults.push(`${layer} may not import ${target}`);
    } else if (/\/mechanics\/\w+\//.test(source.value) && !LISTS.includes(file.slice(4))) {
      faults.push(`only ${LISTS.join(', ')} may import a mechanic`);
    }
  }
  const fromSource = ({ source }) => source && checkImport(source);
  let strayMaths = 0;
  new Visitor({
    ImportDeclaration: fromSource,
    ImportExpression: fromSource,
    TSImportType: fromSource,
    ExportNamedDeclaration: fromSource,
    ExportAllDeclaration: fromSource,
    Identifier({ name }) {
      if (name === 'Math') strayMaths++;
      if (CORE.includes(layer) && UNREPEATABLE.includes(name))
        faults.push(`the core may not use ${name}`);
    },
    MemberExpression({ object, property, computed }) {
      if (object.name === 'Math' && !computed && property.name !== 'random') strayMaths--;
    },
  }).visit(parseSync(file, text).program);
  if (CORE.includes(layer) && strayMaths > 0) faults.push('the core may not use Math.random');
  return faults;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const root = join(dirname(process.argv[1]), '..');
  for (const name of readdirSync(join(root, 'src'), { recursive: true })) {
    const file = `src/${name.replaceAll('\\', '/')}`;
    if (!/\.[jt]sx?$/.test(file) || /\/(messages|compiled)\//.test(file)) continue;
    for (const fault of faultsIn(file, readFileSync(join(root, file), 'utf8'))) {
      console.error(`${file}: ${fault}; see docs/architecture.md`);
      process.exitCode = 1;
    }
  }
}
