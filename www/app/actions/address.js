// Which board an address stands for: this tab's, a link's, or the last that was worked on.

import { withMode } from '../model/board.js';
import { explained, t } from '../model/language.js';
import { blankBoard } from '../model/open.js';
import { store } from '../store.js';

/**
 * Throws what is wrong with the link.
 * @param {string} hash
 * @returns {Promise<{ work: import('../model/board.js').Work, shift?: string }>}
 */
async function workInLink(hash) {
  const own = (await import('../later/links.js')).workAt(hash);
  if (own && !own.variant) return { work: own };
  const { fromLink, read } = await import('../later/variants.js');
  return own ? { work: fromLink(own) } : read(hash.slice(1));
}

async function followAddress() {
  const [{ hash }, { id, mode }] = [location, Object(history.state)];
  store.set({ isReady: false });
  const hasOld = store.shelf.storage.keys().some((key) => /^valid-sudoku($|:link:)/.test(key));
  const unread =
    hasOld &&
    (await import('../later/links.js').then(
      ({ migrate }) => migrate(store.shelf),
      () => 1,
    ));
  let text = unread ? t('oldUnread') : '';
  // A reload, or Back, returns to the board that this entry of the history had, even where it has a link too.
  const own = typeof id === 'string' ? store.shelf.load(id) : undefined;
  if (hash.length > 1 && (!own || own.isDeleted)) {
    try {
      const { work, shift } = await workInLink(hash);
      const notice = shift ? { text: shift } : undefined;
      return hash === location.hash && store.open({ ...withMode(work), isShared: true }, { notice });
    } catch (error) {
      text = t('badLink', { reason: explained(error) });
    }
  }
  const changes = text ? { notice: { text } } : {};
  if (own && !own.isDeleted) store.show({ ...own, mode: mode ?? own.mode }, changes);
  // This tab's board may be a blank one, which is not stored.
  else if (typeof id === 'string' && !own && !hash) store.show(blankBoard(), changes);
  else store.showHome(changes);
}

export function setUpAddress() {
  /** @type {import('../model/board.js').Board | undefined} the board that the address was last set for */
  let known;
  store.subscribe(({ board, isReady }) => {
    const [entry, home] = [{ id: board.id, mode: board.mode }, location.pathname + location.search];
    if (!isReady) {
      known = undefined;
      return;
    }
    if (!known) history.replaceState(entry, '');
    else if (known.id !== board.id) history.pushState(entry, '', home);
    // Once the board is edited, the link no longer says what is on it.
    else if (known.mode !== board.mode || (location.hash && known.changed !== board.changed))
      history.replaceState(entry, '', home);
    known = board;
  });
  addEventListener('popstate', followAddress);
  return followAddress();
}
