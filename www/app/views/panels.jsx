// Which dialog and panels show, in the three places that index.html keeps for them, and the timer.
import { render } from 'preact';
import { byId } from '../../dom.js';
import { hintOf, isReviewing, isSetting } from '../model/state.js';
import { About, Solution } from './about.jsx';
import { Conflicts } from './conflicts.jsx';
import { HintPanel } from './hint.jsx';
import { Library, Offer } from './library.jsx';
import { More } from './more.jsx';
import { NewBoard } from './new-board.jsx';
import { lazy } from './parts.jsx';
import { Picture, Review } from './photo.jsx';
import { ReportPanel } from './report.jsx';
import { drawTimer } from './timer.js';

const Rules = lazy(async () => (await import('../later/variants.js')).Rules);
const SetterBar = lazy(async () => (await import('../later/variants.js')).SetterBar);
const DIALOGS = {
  open: NewBoard,
  offer: Offer,
  library: Library,
  share: lazy(async () => (await import('../later/share.js')).Share),
  more: More,
  solution: Solution,
  conflicts: Conflicts,
  corners: lazy(async () => (await import('../later/variants.js')).Corners),
};

/** What takes the place of the usual buttons. */
function toolFor(/** @type {import('../model/state.js').State} */ state) {
  if (hintOf(state)) return HintPanel;
  if (isReviewing(state)) return Review;
  return isSetting(state) ? SetterBar : undefined;
}

/**
 * @param {import('../model/state.js').State} state
 * @param {import('../model/verdict.js').Verdict} verdict
 */
export function drawPanels(state, verdict) {
  const { board, dialog, photo, report } = state;
  const Dialog = dialog && DIALOGS[dialog];
  const Tool = toolFor(state);
  const places = {
    tools: Tool && <Tool state={state} />,
    panels: (
      <>
        {photo?.about === board.id && <Picture state={state} />}
        {board.variant && <About state={state} />}
        {isSetting(state) && <Rules state={state} />}
        {report && <ReportPanel state={state} />}
      </>
    ),
    dialogs: Dialog && <Dialog state={state} verdict={verdict} />,
  };
  for (const [id, views] of Object.entries(places)) render(views, byId(id, HTMLElement));
  drawTimer(state, verdict);
}
