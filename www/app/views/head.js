// Above the board: the menu and the verdict.
import { searchLonger, stopSearch } from '../actions/judging.js';
import { showDialog } from '../store.js';
import { setControl, setText } from './controls.js';

const TROUBLES = {
  blocked: 'This browser will not let the page save.',
  full: 'The browser’s storage is full, so the page cannot save.',
};
const REMEDY = 'Closing this tab will lose your changes: save them to a file under Boards.';

/**
 * @param {import('../model/state.js').State} state
 * @param {import('../model/verdict.js').Verdict} verdict
 */
export function drawHead({ trouble }, { kind, tone, text }) {
  for (const opener of document.getElementsByTagName('nav')[0].querySelectorAll('button'))
    opener.onclick = () => showDialog(Object(opener.dataset).opens);
  setText('unsaved', trouble ? `${TROUBLES[trouble]} ${REMEDY}` : '').hidden = !trouble;

  setText('verdict', text).dataset.tone = tone;
  setControl('searching', kind === 'searching');
  setControl('further', /searching|undecided/.test(kind), kind === 'searching' ? stopSearch : searchLonger);
  setText('further', kind === 'searching' ? 'Stop' : 'Search longer');
}
