// The one place where the page says what just happened.
import { button, byId, create } from '../dom.js';

const notice = byId('notice', HTMLElement);

/**
 * @param {string} message
 * @param {{ label: string, run: () => void } | { text: string }} [offer] an action, or text to take
 */
export function notify(message, offer) {
  notice.replaceChildren(message);
  if (offer) notice.append(' ', 'text' in offer ? create('pre', offer.text) : button(offer.label, offer.run));
  notice.scrollIntoView({ block: 'nearest' });
}

export function clearNotice() {
  notice.replaceChildren();
}
