// Every conflict on the board. Choosing one selects its cell.
import { t } from '../model/texts.js';
import { store } from '../store.js';
import { Button, Dialog } from './parts.jsx';

/** @param {{ verdict: import('../model/verdict.js').Verdict }} props */
export const Conflicts = ({ verdict }) => (
  <Dialog id="conflicts" title={t('conflictList')}>
    <ul>
      {verdict.conflicts.map(({ text, cells }, place) => (
        <li key={place} class="row">
          <Button onClick={() => store.finish({ selection: [cells.at(-1) ?? 0] })}>{text}</Button>
        </li>
      ))}
    </ul>
  </Dialog>
);
