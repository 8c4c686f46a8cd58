// Fetching the language that the setting names, or else the browser.
import { language, languageFor, speak } from '../model/language.js';
import { onDemand, store } from '../store.js';

const wanted = () => languageFor([store.state.settings.language, ...navigator.languages]);

/** @param {string} code */
async function fetchLanguage(code) {
  // The page's texts are beside its scripts, and the grid's are in the package.
  const folders = code === 'en' ? [] : ['.', '../lib'];
  const [page, grid] = await Promise.all(
    folders.map((folder) => import(new URL(`${folder}/locales/${code}.js`, import.meta.url).href)),
  );
  if (code !== wanted()) return;
  speak({ code, texts: page?.default, reasons: page?.reasons, strings: grid?.default, hints: grid?.hints });
  store.set({ language, notice: undefined });
}

/** If this fails, `setUpLanguage` tries again, once there is a screen to say so on. */
export const fetchFirstLanguage = () => fetchLanguage(wanted()).catch(() => {});

export function setUpLanguage() {
  let asked = language.code;
  const follow = () => {
    if (asked === wanted()) return;
    asked = wanted();
    onDemand(fetchLanguage(asked), () => {});
  };
  store.subscribe(follow);
  follow();
}
