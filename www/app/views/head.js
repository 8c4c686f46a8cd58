// Above the board: the menu and the verdict.

import { searchLonger, stopSearch } from '../actions/judging.js';
import { isBlank } from '../model/board.js';
import { sentences, t } from '../model/language.js';
import { momentOf } from '../model/state.js';
import { showDialog, store } from '../store.js';
import { later } from './buttons.js';
import { setControl, setText } from './controls.js';

/**
 * @import { State } from '../model/state.js'
 * @import { Verdict } from '../model/verdict.js'
 */

/**
 * What the button beside the verdict does, if anything.
 * @param {State} state
 * @param {Verdict} verdict
 * @returns {[label: string, run: () => void] | []}
 */
function offerFor({ board }, { kind, tone, conflicts, marks }) {
  if (conflicts.length > 1) return [t('list'), () => showDialog('conflicts')];
  if (isBlank(board)) return [t('newPuzzle'), later('playNext')];
  if (kind === 'searching') return [t('stop'), stopSearch];
  if (kind === 'undecided') return [t('searchLonger'), searchLonger];
  if (tone !== 'multiple' || board.mode !== 'solve' || marks.differs.length > 0) return [];
  return [t('showWhere'), () => store.finish({ remark: { about: momentOf(board), showsWhere: true } })];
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
  setText('unsaved', state.trouble ? sentences(t(state.trouble), t('saveToFile')) : '').hidden =
    !state.trouble;
}
