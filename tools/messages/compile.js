// Turns the catalogues into plain functions, so that the page parses no message. Each English section
// becomes a typed module in its catalogue's folder, and each other language one module of its own.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/compile-module.js';
import { exists, pathsIn, ROOT, translatedTags } from './catalogues.js';
import { MADE_UP, madeUp } from './made-up.js';
import { parametersOf, TAG } from './parameters.js';

const HEADING = '// Compiled by `npm run messages`. Do not edit.';
const COMPILED = /\/messages\/[^/]+\.ts$|^src\/language\/compiled\/./;

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

const sectionName = (folder, name) => `${folder.slice('src/'.length, -'messages'.length)}${name}`;

const compile = (locale, messages) =>
  compileModule(new MessageFormat(locale, { strictPluralKeys: false }), messages).replace(
    /^export default /m,
    'const compiled = ',
  );

const hasTags = (message) => Object.values(parametersOf(message)).includes(TAG);

function typeOf(message) {
  const fields = Object.entries(parametersOf(message)).map(([name, type]) => `${name}: ${type}`);
  const values = fields.length > 0 ? `values: { ${fields.join('; ')} }` : '';
  return hasTags(message) ? `<Part>(${values}) => (string | Part)[]` : `(${values}) => string`;
}

function englishModule(folder, name, messages) {
  const runtime = posix.relative(folder, 'src/language');
  const entries = Object.entries(messages).map(([key, text]) => [JSON.stringify(key), text]);
  const tagged = entries.filter(([, text]) => hasTags(text));
  return [
    HEADING,
    '// @ts-nocheck',
    `import { section } from '${runtime}/language';`,
    ...(tagged.length > 0 ? [`import { rich, type Tag } from '${runtime}/rich';`] : []),
    compile('en', messages),
    'export const t: {',
    ...entries.map(
      ([key, text]) => `  /** ${text.replaceAll('*/', '* /')} */\n  ${key}: ${typeOf(text)};`,
    ),
    `} = /* @__PURE__ */ section('${sectionName(folder, name)}', compiled);`,
    ...tagged.map(([key]) => `t[${key}] = rich(t[${key}]);`),
  ].join('\n');
}

function languageModule({ tag, locale }, catalogues, sectionsOf) {
  const sections = catalogues.flatMap((catalogue) =>
    Object.entries(sectionsOf(catalogue)).map(([name, messages]) => [
      sectionName(catalogue.folder, name),
      messages,
    ]),
  );
  return [
    HEADING,
    compile(locale, Object.fromEntries(sections)),
    `export default { tag: '${tag}', locale: '${locale}', sections: compiled };`,
  ].join('\n');
}

export function compileCatalogues(catalogues) {
  const files = new Map();
  for (const { folder, english } of catalogues) {
    for (const [name, messages] of Object.entries(english)) {
      files.set(`${folder}/${name}.ts`, englishModule(folder, name, messages));
    }
  }
  const addLanguage = (language, sectionsOf) =>
    files.set(
      `src/language/compiled/${language.tag}.js`,
      languageModule(language, catalogues, sectionsOf),
    );
  for (const tag of translatedTags()) {
    addLanguage({ tag, locale: tag }, ({ translations }) => translations[tag]);
  }
  addLanguage(MADE_UP, ({ english }) => mapValues(english, (each) => mapValues(each, madeUp)));

  for (const path of pathsIn('src')) {
    if (COMPILED.test(path) && !files.has(path)) rmSync(join(ROOT, path));
  }
  for (const [path, text] of files) {
    // A file that has not changed is left alone, so that a development server does not reload it.
    if (exists(path) && readFileSync(join(ROOT, path), 'utf8') === text) continue;
    mkdirSync(dirname(join(ROOT, path)), { recursive: true });
    writeFileSync(join(ROOT, path), text);
  }
}
