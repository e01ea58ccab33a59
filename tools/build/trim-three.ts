// three.js's renderer can draw anything, so a bundler must keep nearly all of it. The game draws
// plain meshes with its own shaders, and this plugin leaves out the code that it cannot reach.
import { readdirSync, readFileSync } from 'node:fs';
import { type Plugin, parseSync } from 'vite';
import { LEFT_OUT, STAND_INS } from './three-unused.js';

const FILES = ['three.core.js', 'three.module.js'];

/** As much of a node of the syntax tree as is needed here. */
interface Syntax {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly [field: string]: unknown;
}

/** Code that can only run if its name is mentioned somewhere: a class, a function, a method or a constant. */
interface Unit {
  readonly name: string;
  readonly node: Syntax;
  /** The names in it, outside its inner units. */
  readonly mentions: Set<string>;
  readonly inner: Unit[];
}

const isSyntax = (value: unknown): value is Syntax => typeof Object(value).type === 'string';

/** What lies at the end of some fields, if anything does. */
const at = <T = string>(node: unknown, ...fields: string[]): T | undefined =>
  fields.reduce((value, field) => Object(value)[field], node) as T | undefined;

/** The class that a test such as `object.isSprite` asks for. Only that class sets such a flag. */
function classAskedFor(test: unknown, classes: ReadonlySet<string>): string | undefined {
  const [left, right, operator] = ['left', 'right', 'operator'].map((field) => at(test, field));
  if (operator === '&&') return classAskedFor(left, classes) ?? classAskedFor(right, classes);
  if (operator === '===' && at<boolean>(right, 'value') === true)
    return classAskedFor(left, classes);
  const name = at(test, 'property', 'name')?.match(/^is(\w+)/)?.[1];
  return name && classes.has(name) ? name : undefined;
}

function unitName(node: Syntax, parent: Syntax, classes: ReadonlySet<string>): string | undefined {
  if (node === parent.consequent && parent.type === 'IfStatement')
    return classAskedFor(parent.test, classes);
  if (/^(Class|Function)Declaration$/.test(node.type)) return at(node, 'id', 'name');
  if (node.type === 'MethodDefinition' && node.kind !== 'constructor' && !node.computed)
    return at(node, 'key', 'name');

  const [left, right] = ['left', 'right'].map((side) => at(node, 'expression', side));
  // this.name = function () {}
  if (at(left, 'object', 'type') === 'ThisExpression' && at(right, 'type') === 'FunctionExpression')
    return at(left, 'property', 'name');
  if (parent.type !== 'Program' || at(node, 'declarations', '1')) return undefined;
  // const name = ..., name.field = ..., or name.prototype.field = ...
  const owner = at(left, 'object', 'object') ?? at(left, 'object');
  return at(node, 'declarations', '0', 'id', 'name') ?? at(owner, 'name');
}

function readUnit(name: string, root: Syntax, classes: ReadonlySet<string>): Unit {
  const standIn = STAND_INS.get(name);
  const unit: Unit = { name, node: root, mentions: new Set(standIn?.match(/\w+/g)), inner: [] };
  function visit(node: Syntax): void {
    if (/^(Import|ExportNamed)Declaration$/.test(node.type)) return;
    if (node.type === 'Identifier') unit.mentions.add(String(node.name));
    for (const part of Object.values(node).flat().filter(isSyntax)) {
      const partName = unitName(part, node, classes);
      if (partName) unit.inner.push(readUnit(partName, part, classes));
      else visit(part);
    }
  }
  if (!standIn && !LEFT_OUT.includes(name)) visit(root);
  return unit;
}

/** The units that `names` lead to. Any mention of a name counts, whichever object it is asked of. */
function reach(files: readonly Unit[], names: Set<string>): Set<Unit> {
  const reached = new Set(files);
  for (let before = 0; reached.size > before; ) {
    before = reached.size;
    for (const { mentions, inner } of reached) {
      for (const name of mentions) names.add(name);
      for (const unit of inner) if (names.has(unit.name)) reached.add(unit);
    }
  }
  return reached;
}

function rewrite(code: string, unit: Unit, reached: Set<Unit>, isTopLevel = false): string {
  const { name, node, inner } = unit;
  const declares = isTopLevel && node.type.endsWith('Declaration');
  // The file's list of exports still names it.
  if (!reached.has(unit)) return declares ? `let ${name};` : ';';
  if (STAND_INS.has(name)) return declares ? `const ${name} = ${STAND_INS.get(name)};` : ';';
  if (LEFT_OUT.includes(name)) {
    const body = at<Syntax>(node.value ?? at(node, 'expression', 'right') ?? node, 'body');
    return `${code.slice(node.start, body?.start)}{ throw Error('The build has left out ${name}'); };`;
  }
  let [text, from] = ['', node.start];
  for (const each of inner.toSorted((a, b) => a.node.start - b.node.start)) {
    text += code.slice(from, each.node.start);
    text += rewrite(code, each, reached, node.type === 'Program');
    from = each.node.end;
  }
  return text + code.slice(from, node.end);
}

/** Whatever the game imports from three.js, and every property that it asks of anything. */
function namesInSource(): Set<string> {
  const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => readFileSync(`src/${path}`, 'utf8'))
    .join();
  const uses = source.match(/\.\w+|\{[^{}]*\} from 'three'/g);
  return new Set(String(uses).match(/\w+/g));
}

/** The text of each of `FILES`, with only what the game can reach. */
function trim(): string[] {
  const texts = FILES.map((file) => readFileSync(`node_modules/three/build/${file}`, 'utf8'));
  const whole = texts.join('\n');
  for (const name of [...LEFT_OUT, ...STAND_INS.keys()]) {
    if (!new RegExp(`\\b${name}\\b`).test(whole)) throw new Error(`three.js no longer has ${name}`);
  }
  const classes = new Set(whole.match(/(?<=^class )\w+/gm));
  const files = FILES.map((file, index) =>
    readUnit(file, parseSync(file, texts[index]).program as unknown as Syntax, classes),
  );
  const reached = reach(files, namesInSource());
  return files.map((file, index) => rewrite(texts[index], file, reached));
}

export function trimThree(): Plugin {
  let texts: string[] | undefined;
  return {
    name: 'trim-three',
    apply: 'build',
    load: {
      filter: { id: /\/three\/build\// },
      handler(id) {
        texts ??= trim();
        return texts[FILES.findIndex((file) => id.endsWith(file))];
      },
    },
  };
}
