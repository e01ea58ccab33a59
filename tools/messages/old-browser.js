// A browser that is too old cannot run the compiled messages. So the page itself carries the one
// sentence that it needs, in every language, and assets/public/browser-check.js picks one.
import { readCatalogue } from './catalogues.js';

const FOLDER = 'src/app/messages';

/** No TypeScript uses this key. */
export const OLD_BROWSER_KEY = `${FOLDER}/old-browser.tooOld`;

export async function oldBrowserTags() {
  const { english, translations } = await readCatalogue(FOLDER);
  return Object.entries({ en: english, ...translations }).flatMap(([lang, sections]) => {
    const content = sections['old-browser']?.tooOld;
    return content
      ? { tag: 'meta', attrs: { name: 'too-old', lang, content }, injectTo: 'head' }
      : [];
  });
}
