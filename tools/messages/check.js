// What can be wrong with a catalogue. That code asks for a key which exists, and with the right
// parameters, is left to the compiler.
import { posix } from 'node:path';
import { parseSync, Visitor } from 'vite';
import { OLD_BROWSER_KEY } from './old-browser.js';
import { parametersOf, tokensOf } from './parameters.js';

const entriesOf = (sections) =>
  Object.entries(sections).flatMap(([name, messages]) =>
    Object.entries(messages).map(([key, text]) => [`${name}.${key}`, text]),
  );

function syntaxFault(text) {
  if (typeof text !== 'string' || text.trim() === '') return 'is not a message';
  try {
    const isOpen = ({ cases }) => cases && !cases.some(({ key }) => key === 'other');
    if (tokensOf(text).some(isOpen)) return 'has no case "other"';
  } catch (error) {
    return `is not ICU: ${error.message.split('\n')[0]}`;
  }
  const strayTag = /<\/?\w+\/?>/.exec(text.replace(/<(\w+)>[^<]*<\/\1>/g, ''));
  if (strayTag) return `has ${strayTag[0]} unpaired, or inside another tag`;
  if (text.includes("'")) return 'has a straight apostrophe, which ICU takes for a quote; write ’';
  return null;
}

/** Faults that keep the catalogues from being compiled. */
export const syntaxFaults = ({ folder, english, translations }) =>
  Object.entries({ en: english, ...translations }).flatMap(([tag, sections]) =>
    entriesOf(sections).flatMap(([key, text]) => {
      const fault = syntaxFault(text);
      return fault ? `${folder}/${tag}.json: ${key} ${fault}` : [];
    }),
  );

/** Its parameters, and the cases that it selects between. */
function signatureOf(text) {
  const cases = tokensOf(text)
    .filter(({ type }) => type === 'select')
    .flatMap(({ arg, cases }) => cases.map(({ key }) => `${arg}=${key}`));
  const parameters = Object.entries(parametersOf(text)).map(([name, type]) => `${name}: ${type}`);
  return `{${[...parameters, ...new Set(cases.sort())].join(', ')}}`;
}

/** Keys that a translation lacks or has over, and messages whose parameters are not the English ones. */
export function translationFaults({ folder, english, translations }) {
  const originals = new Map(entriesOf(english));
  return Object.entries(translations).flatMap(([tag, sections]) => {
    const translated = new Map(entriesOf(sections));
    const faults = [...new Set([...originals.keys(), ...translated.keys()])].flatMap((key) => {
      if (!translated.has(key)) return `${key} is missing`;
      if (!originals.has(key)) return `${key} is not in the English`;
      const [wanted, found] = [originals, translated].map((each) => signatureOf(each.get(key)));
      return wanted === found ? [] : `${key} takes ${found}, but the English takes ${wanted}`;
    });
    return faults.map((fault) => `${folder}/${tag}.json: ${fault}`);
  });
}

/** The keys that a file names, the sections that it uses whole, and the messages that it prints uncalled. */
function usesIn(path, text) {
  const uses = { keys: [], tables: [], uncalled: [] };
  if (!text.includes('messages/')) return uses;
  const sections = new Map();
  const named = new Set();
  const isMessage = (node) => node.type === 'MemberExpression' && sections.has(node.object.name);
  const printed = (nodes) =>
    uses.uncalled.push(...nodes.filter(isMessage).map(({ start, end }) => text.slice(start, end)));
  const inChildren = ({ children }) => printed(children.flatMap((it) => it.expression ?? []));
  new Visitor({
    ImportDeclaration({ source, specifiers }) {
      if (!/\/messages\/[^/]+$/.test(source.value)) return;
      const [{ local, imported }] = specifiers;
      sections.set(local.name, posix.join(posix.dirname(path), source.value));
      named.add(local).add(imported);
    },
    MemberExpression(node) {
      if (!isMessage(node) || node.computed) return;
      named.add(node.object);
      uses.keys.push(`${sections.get(node.object.name)}.${node.property.name}`);
    },
    Identifier(node) {
      if (sections.has(node.name) && !named.has(node)) uses.tables.push(sections.get(node.name));
    },
    JSXElement: inChildren,
    JSXFragment: inChildren,
    TemplateLiteral: ({ expressions }) => printed(expressions),
  }).visit(parseSync(path, text).program);
  return uses;
}

/**
 * Keys that no code uses. `sources` has each file's path and text. In a section that is used whole,
 * as in `t[grade]()`, a key only has to be a word somewhere in the code.
 */
export function usageFaults(catalogues, sources) {
  const uses = sources.map(([path, text]) => ({ path, ...usesIn(path, text) }));
  const keys = new Set([OLD_BROWSER_KEY, ...uses.flatMap((each) => each.keys)]);
  const tables = new Set(uses.flatMap((each) => each.tables));
  const words = new Set(sources.flatMap(([, text]) => text.match(/\w+/g) ?? []));
  const unused = catalogues
    .filter(({ isDerived }) => !isDerived)
    .flatMap(({ folder, english }) =>
      entriesOf(english).flatMap(([id]) => {
        const [name, key] = id.split('.');
        const inTable = tables.has(`${folder}/${name}`) && words.has(key);
        return inTable || keys.has(`${folder}/${id}`) ? [] : `${folder}/en.json: ${id} is unused`;
      }),
    );
  const uncalled = uses.flatMap(({ path, uncalled }) =>
    uncalled.map((code) => `${path}: ${code} is shown without being called`),
  );
  return [...unused, ...uncalled];
}
