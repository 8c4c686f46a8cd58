// Loads the page, or says plainly why it cannot run.
import { byId, create, messageOf } from '../dom.js';

import('./main.js').catch((error) => {
  const notice = create('p', `This page could not start. ${messageOf(error)}`);
  notice.className = 'notice';
  notice.setAttribute('role', 'alert');
  byId('desk', HTMLElement).replaceWith(notice);
  document.querySelector('nav')?.remove();
});
