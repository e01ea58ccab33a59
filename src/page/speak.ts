import { computed, signal } from '@preact/signals';
import { bestLanguage } from '../language/choose';
import { ENGLISH, type Language, spoken } from '../language/language';
import { settings } from '../storage/settings';
import { t } from './messages/speak';
import { showFailure } from './widgets/toasts';

const COMPILED = import.meta.glob<Language>('../language/compiled/*.js', { import: 'default' });

const loaderOf = (tag: string): (() => Promise<Language>) | undefined =>
  tag === ENGLISH.tag ? async () => ENGLISH : COMPILED[`../language/compiled/${tag}.js`];

/** Keeps the page in the chosen language. It resolves when the first one has arrived, or failed to. */
export function followLanguage(): Promise<void> {
  const ofBrowser = signal(navigator.languages);
  addEventListener('languagechange', () => {
    ofBrowser.value = navigator.languages;
  });
  const wanted = computed(() => {
    const { language } = settings.value;
    return loaderOf(language) ? language : bestLanguage(ofBrowser.value);
  });

  async function speak(tag: string): Promise<void> {
    const language = await loaderOf(tag)?.().catch(() => undefined);
    if (tag !== wanted.value) return;
    if (!language) return showFailure(t.notLoaded);
    spoken.value = language;
    document.documentElement.lang = tag;
  }
  return new Promise((resolve) => wanted.subscribe((tag) => void speak(tag).then(resolve)));
}
