// Above the board: the menu and the verdict.
import { searchLonger, stopSearch } from '../actions/judging.js';
import { momentOf } from '../model/state.js';
import { showDialog, store } from '../store.js';
import { setControl, setText } from './controls.js';

/**
 * @import { State } from '../model/state.js'
 * @import { Verdict } from '../model/verdict.js'
 */

const TROUBLES = {
  blocked: 'This browser will not let the page save.',
  full: 'The browser’s storage is full, so the page cannot save.',
};
const REMEDY = 'Closing this tab will lose your changes: save them to a file under Boards.';

/**
 * What the button beside the verdict does, if anything.
 * @param {State} state
 * @param {Verdict} verdict
 * @returns {[label: string, run: () => void] | []}
 */
function offerFor({ board }, { kind, tone, conflicts, marks }) {
  if (conflicts.length > 1) return ['List', () => showDialog('conflicts')];
  if (kind === 'searching') return ['Stop', stopSearch];
  if (kind === 'undecided') return ['Search longer', searchLonger];
  if (tone !== 'multiple' || board.mode !== 'solve' || marks.differs.length > 0) return [];
  return ['Show where', () => store.finish({ remark: { about: momentOf(board), showsWhere: true } })];
}

/**
 * @param {State} state
 * @param {Verdict} verdict
 */
export function drawHead(state, verdict) {
  for (const opener of document.getElementsByTagName('nav')[0].querySelectorAll('button'))
    opener.onclick = () => showDialog(Object(opener.dataset).opens);
  setText('verdict', verdict.text).dataset.tone = verdict.tone;
  setControl('searching', verdict.kind === 'searching');
  const [label = '', run] = offerFor(state, verdict);
  setControl('further', run, run);
  setText('further', label);
  setText('unsaved', state.trouble ? `${TROUBLES[state.trouble]} ${REMEDY}` : '').hidden = !state.trouble;
}
