// The page's one store, kept in this browser's localStorage.
import { t } from './model/language.js';
import { Shelf } from './model/shelf.js';
import { SafeStorage } from './model/storage.js';
import { Store } from './model/store.js';

export const store = new Store(new Shelf(new SafeStorage(() => localStorage)));

/** Says why an action failed, within the dialog that it came from. */
export function refuse(/** @type {string} */ reply) {
  if (store.state.dialog) store.set({ reply });
  else store.say(reply);
}

/** @param {import('./model/state.js').State['dialog']} dialog */
export const showDialog = (dialog) => store.set({ dialog, reply: undefined });

/**
 * Uses a part of the page that is fetched only when it is needed, or says that it could not be.
 * @template Part
 * @param {Promise<Part>} part
 * @param {(part: Part) => unknown} use
 */
export const onDemand = (part, use) => part.then(use, () => store.say(t('notLoaded')));
