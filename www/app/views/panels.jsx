// Which dialog and panels show, in the three places that index.html keeps for them.
import { render } from 'preact';
import { byId } from '../../dom.js';
import { hintOf, isSetting } from '../model/state.js';
import { About, Solution, TwoSolutions } from './about.jsx';
import { Corners } from './corners.jsx';
import { HintPanel } from './hint.jsx';
import { Library, Offer } from './library.jsx';
import { NewBoard } from './new-board.jsx';
import { lazy } from './parts.jsx';
import { Picture, Review } from './photo.jsx';
import { ReportPanel } from './report.jsx';
import { Settings } from './settings.jsx';

const Rules = lazy(async () => (await import('../later/variants.js')).Rules);
const SetterBar = lazy(async () => (await import('../later/variants.js')).SetterBar);
const DIALOGS = {
  open: NewBoard,
  offer: Offer,
  library: Library,
  share: lazy(async () => (await import('../later/share.js')).Share),
  settings: Settings,
  solution: Solution,
  corners: Corners,
};

/**
 * @param {import('../model/state.js').State} state
 * @param {import('../model/verdict.js').Verdict} verdict
 */
export function drawPanels(state, { marks }) {
  const { board, dialog, photo, report } = state;
  const [Dialog, hint, hasPicture] = [dialog && DIALOGS[dialog], hintOf(state), photo?.about === board.id];
  const places = {
    tools: (
      <>
        {hint && <HintPanel state={state} />}
        {!hint && (board.doubts || hasPicture) && <Review state={state} />}
        {isSetting(board) && <SetterBar state={state} />}
      </>
    ),
    panels: (
      <>
        {hasPicture && <Picture state={state} />}
        {board.variant && <About state={state} />}
        {isSetting(board) && <Rules state={state} />}
        {marks.differs?.length > 0 && <TwoSolutions state={state} />}
        {report && <ReportPanel state={state} />}
      </>
    ),
    dialogs: Dialog && <Dialog state={state} />,
  };
  for (const [id, views] of Object.entries(places)) render(views, byId(id, HTMLElement));
}
