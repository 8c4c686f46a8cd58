// The list of boards, and a choice among a few. A deleted board stays under "Deleted" until it is removed for good.
import { useLayoutEffect, useState } from 'preact/hooks';
import { download } from '../actions/download.js';
import { pickFile } from '../actions/intake.js';
import { writeBackup } from '../model/backup.js';
import { counted, sentences, summaryOf } from '../model/words.js';
import { store } from '../store.js';
import { Likeness } from './likeness.jsx';
import { Button, Dialog } from './parts.jsx';

/**
 * @import { Board } from '../model/board.js'
 * @import { Props } from './parts.jsx'
 */

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** @param {import('../model/state.js').Choice & { isCurrent?: boolean }} props */
const BoardButton = ({ work, title, detail, choose, isCurrent }) => (
  <Button class="board" aria-current={isCurrent || undefined} onClick={choose}>
    <Likeness work={work} />
    <span>
      <strong>{title}</strong> <span>{detail}</span>
    </span>
  </Button>
);

export const Offer = (/** @type {Props} */ { state: { offer } }) => (
  <Dialog id="offer" title={offer?.title ?? ''}>
    <ul id="offers" class="boards">
      {offer?.choices.map((choice, place) => (
        <li key={place}>
          <BoardButton {...choice} />
        </li>
      ))}
    </ul>
  </Dialog>
);

/** @param {Board[]} deleted */
function purge(deleted) {
  if (!confirm(`Remove ${counted(deleted.length, 'deleted board')} for good? This cannot be undone.`)) return;
  for (const { id } of deleted) store.shelf.remove(id);
  store.set({ reply: 'Removed.' });
}

function saveAll() {
  download(new Blob([writeBackup(store.shelf)], { type: 'application/json' }), 'sudoku-boards.json');
  store.set({ reply: 'Saved them all as sudoku-boards.json.' });
}

/** @param {Props} props */
export function Library({ state }) {
  const boards = store.shelf.boards();
  const [kept, deleted] = [false, true].map((isDeleted) =>
    boards.filter((board) => Boolean(board.isDeleted) === isDeleted),
  );
  const unread = store.shelf.ids().length - boards.length;
  const [moved, setMoved] = useState({ id: '' });
  // The same board's button takes the step back.
  useLayoutEffect(() => document.getElementById(`toggle-${moved.id}`)?.focus(), [moved]);

  /** @param {Board} board */
  function row(board) {
    const [{ id, isDeleted }, title] = [board, summaryOf(board)];
    const detail = DATE.format(board.changed) + (board.isShared ? ', from a link' : '');
    const verb = isDeleted ? 'Restore' : 'Delete';
    const choose = () => {
      store.setDeleted(id, false);
      store.show(store.shelf.load(id) ?? board);
    };
    const toggle = () => {
      store.setDeleted(id, !isDeleted);
      store.set({ reply: isDeleted ? 'Restored.' : 'Deleted. You can restore it below.' });
      setMoved({ id });
    };
    return (
      <li key={id} data-board={id}>
        <BoardButton
          work={board}
          title={title}
          detail={detail}
          choose={choose}
          isCurrent={id === state.board.id}
        />
        <Button id={`toggle-${id}`} aria-label={`${verb}: ${title}`} onClick={toggle}>
          {verb}
        </Button>
      </li>
    );
  }

  const usual =
    kept.length > 0
      ? 'They are kept in this browser, which may clear them. A file keeps them safe.'
      : 'Each board that you type or open is kept here.';
  return (
    <Dialog id="library" title="Your boards">
      <p id="library-note" class="aside" role="status">
        {sentences(
          state.reply ?? usual,
          unread > 0 && `${unread} more cannot be read by this version, and stay as they are.`,
        )}
      </p>
      <div class="buttons">
        <Button id="save-all" disabled={boards.length + unread === 0} onClick={saveAll}>
          Save all to a file
        </Button>
        <Button id="load-all" onClick={() => pickFile('any')}>
          Load a file…
        </Button>
      </div>
      <ul id="kept" class="boards">
        {kept.map(row)}
      </ul>
      {deleted.length > 0 && (
        <section id="bin" aria-labelledby="bin-title">
          <h3 id="bin-title">Deleted</h3>
          <ul id="deleted" class="boards">
            {deleted.map(row)}
          </ul>
          <Button id="purge" onClick={() => purge(deleted)}>
            Remove these for good…
          </Button>
        </section>
      )}
    </Dialog>
  );
}
