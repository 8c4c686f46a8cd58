// Fetching the language that the setting names, or else the browser.
import { language, languageFor, speak } from '../model/language.js';
import { onDemand, store } from '../store.js';

const wanted = () => languageFor([store.state.settings.language, ...navigator.languages]);

/** @returns {Promise<import('../model/language.js').Language>} */
async function fetchLanguage(/** @type {string} */ code) {
  if (code === 'en') return { code };
  // The page's texts are beside its scripts, and the grid's are in the package.
  const [page, grid] = await Promise.all(
    ['.', '../lib'].map((folder) => import(new URL(`${folder}/locales/${code}.js`, import.meta.url).href)),
  );
  return { code, texts: page.default, reasons: page.reasons, strings: grid.default, hints: grid.hints };
}

let asked = language.code;

function follow() {
  if (asked === wanted()) return undefined;
  asked = wanted();
  return onDemand(fetchLanguage(asked), (fetched) => {
    if (fetched.code !== asked) return;
    speak(fetched);
    store.set({ language: fetched, notice: undefined });
  });
}

/** Ends once the page has its first language. */
export async function setUpLanguage() {
  store.subscribe(follow);
  await follow();
}
