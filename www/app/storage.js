// localStorage, which may be blocked or full. What cannot be written waits in memory, and is tried again.
import { byId } from '../dom.js';

/** @type {Map<string, string>} */
const unsaved = new Map();
let isBlocked = false;

function showTrouble() {
  const banner = byId('unsaved', HTMLElement);
  const cause = isBlocked
    ? 'This browser will not let the page save'
    : 'The browser’s storage is full, so the page cannot save';
  const text = `${cause}. Closing this tab will lose your changes: copy a link from Share to keep them.`;
  banner.hidden = !isBlocked && unsaved.size === 0;
  if (!banner.hidden && banner.textContent !== text) banner.textContent = text;
}

/**
 * @template Result
 * @param {(storage: Storage) => Result} task
 */
function attempt(task) {
  try {
    const result = task(localStorage);
    isBlocked = false;
    return result;
  } catch (error) {
    isBlocked = !/quota/i.test(`${error}`);
    return undefined;
  } finally {
    showTrouble();
  }
}

export const keys = () => [...new Set([...(attempt(Object.keys) ?? []), ...unsaved.keys()])];

/** @param {string} key */
export const read = (key) => unsaved.get(key) ?? attempt((storage) => storage.getItem(key)) ?? undefined;

function flush() {
  for (const [key, text] of unsaved) {
    attempt((storage) => {
      storage.setItem(key, text);
      unsaved.delete(key);
    });
  }
}

/**
 * Says whether it is now really stored.
 * @param {string} key
 * @param {unknown} value
 */
export function write(key, value) {
  unsaved.set(key, JSON.stringify(value));
  flush();
  return !unsaved.has(key);
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(key));
  flush();
}

// Another tab may have made room.
addEventListener('storage', flush);
