// The list of boards, and a choice among a few. A deleted board stays under "Deleted" until it is removed for good.

import { useLayoutEffect, useState } from 'preact/hooks';
import { download } from '../actions/download.js';
import { pickFile } from '../actions/intake.js';
import { writeBackup } from '../model/backup.js';
import { isSolved } from '../model/board.js';
import { kindOf } from '../model/kind.js';
import { facts, language, sentences, t } from '../model/texts.js';
import { capitalised, durationOf, summaryOf } from '../model/words.js';
import { store } from '../store.js';
import { Likeness } from './likeness.jsx';
import { Button, Dialog } from './parts.jsx';

/**
 * @import { Board } from '../model/board.js'
 * @import { Props } from './parts.jsx'
 */

/** The browser's own region says how to write a date, if it has the page's language. */
function dateOf(/** @type {number} */ time) {
  const locale = navigator.languages.find((tag) => tag.startsWith(language.code)) ?? language.code;
  return new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

/** @param {import('../model/state.js').Choice & { isCurrent?: boolean }} props */
const BoardButton = ({ work, title, detail, choose, isCurrent }) => (
  <Button class="board row" aria-current={isCurrent || undefined} onClick={choose}>
    <Likeness work={work} />
    <span>
      {isSolved(work) ? <strong data-tone="solved">✓ {title}</strong> : <strong>{title}</strong>}{' '}
      <span class="aside">{detail}</span>
    </span>
  </Button>
);

export const Offer = (/** @type {Props} */ { state: { offer } }) => (
  <Dialog id="offer" title={offer?.title ?? ''}>
    <ul id="offers" class="boards">
      {offer?.choices.map((choice, place) => (
        <li key={place} class="row">
          <BoardButton {...choice} />
        </li>
      ))}
    </ul>
  </Dialog>
);

/** @param {Board[]} deleted */
function purge(deleted) {
  if (!confirm(t('confirmPurge', { count: deleted.length }))) return;
  for (const { id } of deleted) store.shelf.remove(id);
  store.set({ reply: t('purged') });
}

function saveAll() {
  const name = 'sudoku-boards.json';
  download(new Blob([writeBackup(store.shelf)], { type: 'application/json' }), name);
  store.set({ reply: t('savedAll', { name }) });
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
    const { id, isDeleted, variant, level, time } = board;
    const kind = facts(capitalised(t(kindOf(board))), level && t(level));
    const title = variant?.title || kind;
    const progress = facts(summaryOf(board, variant?.title && kind), time && durationOf(time));
    const detail = `${progress}\n${facts(dateOf(board.changed), board.isShared && t('fromLink'))}`;
    const verb = t(isDeleted ? 'restore' : 'delete');
    const choose = () => {
      store.setDeleted(id, false);
      store.show(store.shelf.load(id) ?? board);
    };
    const toggle = () => {
      store.setDeleted(id, !isDeleted);
      store.set({ reply: t(isDeleted ? 'restored' : 'deleted') });
      setMoved({ id });
    };
    return (
      <li key={id} class="row" data-board={id}>
        <BoardButton
          work={board}
          title={title}
          detail={detail}
          choose={choose}
          isCurrent={id === state.board.id}
        />
        <Button
          id={`toggle-${id}`}
          aria-label={t('labelled', { label: verb, text: summaryOf(board) })}
          onClick={toggle}
        >
          {verb}
        </Button>
      </li>
    );
  }

  const note = state.reply ?? t(kept.length > 0 ? 'keptHere' : 'noneKept');
  return (
    <Dialog id="library" title={t('yourBoards')}>
      <p id="library-note" class="aside" role="status">
        {sentences(note, unread > 0 && t('moreUnread', { count: unread }))}
      </p>
      <div class="buttons">
        <Button disabled={boards.length + unread === 0} onClick={saveAll} text="saveAll" />
        <Button onClick={() => pickFile('any')} text="loadFile" />
      </div>
      <ul id="kept" class="boards">
        {kept.map(row)}
      </ul>
      {deleted.length > 0 && (
        <section aria-labelledby="bin-title">
          <h3 id="bin-title">{t('bin')}</h3>
          <ul class="boards">{deleted.map(row)}</ul>
          <Button onClick={() => purge(deleted)} text="purge" />
        </section>
      )}
    </Dialog>
  );
}
