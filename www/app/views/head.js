// Above the board: the menu, the verdict, and the two modes or, on an empty board, the ways in.
import { pasteFromClipboard, pickFile } from '../actions/intake.js';
import { searchLonger, stopSearch } from '../actions/judging.js';
import { isBlank } from '../model/board.js';
import { EXAMPLES } from '../model/examples.js';
import { showDialog, store } from '../store.js';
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
export function drawHead({ board, trouble }, { kind, tone, text }) {
  for (const opener of document.getElementsByTagName('nav')[0].querySelectorAll('button'))
    opener.onclick = () => showDialog(Object(opener.dataset).opens);
  setText('unsaved', trouble ? `${TROUBLES[trouble]} ${REMEDY}` : '').hidden = !trouble;

  setControl('ways', isBlank(board));
  setControl('paste', true, pasteFromClipboard);
  setControl('read-photo', true, () => pickFile('picture'));
  setControl('example', true, () => store.open(EXAMPLES[0].work));
  for (const choice of setControl('modes', !isBlank(board)).querySelectorAll('button')) {
    choice.setAttribute('aria-pressed', `${choice.value === board.mode}`);
    choice.onclick = () => store.setMode(Object(choice).value);
  }

  setText('verdict', text).dataset.tone = tone;
  setControl('searching', kind === 'searching');
  setControl('search', /searching|undecided/.test(kind), kind === 'searching' ? stopSearch : searchLonger);
  setText('search', kind === 'searching' ? 'Stop' : 'Search longer');
}
