// All that the page knows, and the ways in which its board changes. Views draw `state`, and hold none of it.
import { hasClues, hasWork, isBlank, isSolved, puzzleKey, sealOf } from './board.js';
import { withFittingSolution } from './edits.js';
import { NO_HISTORY, recorded, retraced } from './history.js';
import { language, t } from './language.js';
import { blankBoard, homeBoard, open } from './open.js';
import { ratingOf } from './state.js';
import { summaryOf } from './words.js';

/**
 * @import { Board, Mode, Opening } from './board.js'
 * @import { Choice, Notice, State } from './state.js'
 */

export class Store {
  /** @type {((state: State) => void)[]} */
  #listeners = [];
  #changes = 0;

  /** @param {import('./shelf.js').Shelf} shelf */
  constructor(shelf) {
    this.shelf = shelf;
    /** @type {State} */
    this.state = {
      board: blankBoard(),
      history: NO_HISTORY,
      settings: shelf.settings(),
      language,
      selection: [0],
      isReady: false,
      returns: 0,
    };
  }

  /** @param {(state: State) => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
  }

  /**
   * A listener may set more. It is never called within itself, but once again afterwards.
   * @param {Partial<State>} changes
   */
  set(changes) {
    this.state = { ...this.state, ...changes, trouble: this.shelf.storage.trouble };
    if (this.#changes++ > 0) return;
    try {
      for (let told = 0; told < this.#changes; ) {
        told = this.#changes;
        for (const listener of this.#listeners) listener(this.state);
      }
    } finally {
      this.#changes = 0;
    }
  }

  /**
   * Ends an action at the board: no dialog is open, and the board is in view and takes the next key.
   * @param {Partial<State>} [changes]
   */
  finish(changes) {
    this.set({ dialog: undefined, notice: undefined, returns: this.state.returns + 1, ...changes });
  }

  /**
   * @param {string} text
   * @param {Omit<Notice, 'text'>} [more]
   */
  say(text, more) {
    this.finish({ notice: { text, ...more } });
  }

  /** The board as any tab last stored it. The mode is this tab's own. */
  #latest() {
    const { board } = this.state;
    return { ...(this.shelf.load(board.id) ?? board), mode: board.mode };
  }

  /** Takes up what another tab has stored. */
  refresh() {
    this.shelf.storage.flush();
    const board = this.#latest();
    this.set({ board, history: this.shelf.historyOf(board), settings: this.shelf.settings() });
  }

  /** @param {Board} board */
  #rememberAsLast({ id }) {
    if (this.shelf.settings().last !== id && this.shelf.load(id)) this.shelf.changeSettings({ last: id });
  }

  /**
   * @param {Board} edited
   * @param {import('./history.js').History} history
   * @param {Partial<State>} [changes]
   */
  #keep(edited, history, changes) {
    const board = {
      ...edited,
      changed: Date.now(),
      isDeleted: undefined,
      isExample: undefined,
      isPaused: undefined,
    };
    if (puzzleKey(board) !== puzzleKey(this.state.board)) board.level = undefined;
    if (!isBlank(board) || this.shelf.load(board.id)) this.shelf.save(board, history);
    this.#rememberAsLast(board);
    this.set({ board, history, notice: undefined, ...changes });
  }

  /**
   * Changes the board and saves it. A change to what is written on it is one undo step.
   * @param {(stored: Board) => Partial<Board>} change
   * @param {Partial<State>} [changes] to the rest of the state, at the same time
   */
  edit(change, changes) {
    const stored = this.#latest();
    const next = withFittingSolution(stored, { ...stored, ...change(stored) });
    if (puzzleKey(next) !== puzzleKey(stored)) next.isShared = undefined;
    this.#keep(next, recorded(this.shelf.historyOf(stored), stored, next), changes);
  }

  /**
   * Changes what is known about a stored board. That is no edit, and no undo step.
   * @param {string} id
   * @param {(stored: Board) => Partial<Board>} change
   */
  amend(id, change) {
    const board = this.shelf.load(id);
    if (!board) return;
    this.shelf.save({ ...board, ...change(board) });
    this.refresh();
  }

  /**
   * Keeps with the board what the screen shows of it: its level, and that it is solved.
   * @param {import('./verdict.js').Verdict} verdict
   */
  takeNote({ play, tone }) {
    const { board } = this.state;
    const level = ratingOf(this.state)?.level;
    if (level && level !== board.level) this.amend(board.id, () => ({ level }));
    if (play && tone === 'solved' && !isSolved(board))
      this.amend(board.id, () => ({ solved: sealOf(board) }));
  }

  /** @param {'undo' | 'redo'} way */
  retrace(way) {
    const stored = this.#latest();
    const result = retraced(this.shelf.historyOf(stored), stored, way);
    if (result?.board.mode === stored.mode) this.#keep(result.board, result.history);
    else if (result) this.say(t(stored.mode === 'solve' ? 'stepOfClues' : 'stepOfEntries'));
  }

  /** @param {Mode} mode */
  setMode(mode) {
    if (mode === 'solve' && !hasClues(this.state.board)) return this.say(t('noPuzzleYet'));
    this.edit(() => ({ mode }));
    this.finish({ draft: undefined, selection: this.state.selection.slice(-1) });
  }

  /** @param {Partial<State['settings']>} changes */
  changeSettings(changes) {
    this.shelf.changeSettings(changes);
    this.refresh();
  }

  /**
   * @param {Board} board
   * @param {Partial<State>} [changes]
   */
  show(board, changes) {
    if (!board.isShared && !board.isExample) this.#rememberAsLast(board);
    const fresh = board.id !== this.state.board.id && { selection: [0], draft: undefined };
    this.finish({ board, history: this.shelf.historyOf(board), isReady: true, ...fresh, ...changes });
  }

  /** @param {Partial<State>} [changes] */
  showHome(changes) {
    this.show(homeBoard(this.shelf.boards(), this.shelf.settings().last), changes);
  }

  /**
   * Shows work from outside as it came. Where there is saved work on its puzzle, it offers both.
   * @param {Opening} work
   * @param {{ notice?: Notice, isQuiet?: boolean, liftsFog?: boolean }} [options] a quiet opening offers no saved work
   */
  open(work, { notice, isQuiet, liftsFog } = {}) {
    const { board, isNew, saved } = open(work, this.shelf.boards());
    if (isNew && saved.length === 0 && work.hasFog && !liftsFog) {
      const choose = () => this.open(work, { notice, isQuiet, liftsFog: true });
      const choices = [{ work: blankBoard(), title: t('liftFog'), detail: t('noFog'), choose }];
      if (!this.state.isReady) this.showHome();
      return this.set({ dialog: 'offer', offer: { title: t('fog'), choices } });
    }
    this.shelf.save(board);
    if (saved.length === 0 || isQuiet) return this.show(board, { notice });
    const title = t(work.isShared ? 'openAsSent' : 'startAfresh');
    /** @type {Choice[]} */
    const choices = saved.map((own) => ({
      work: own,
      title: t('continueWork'),
      detail: summaryOf(own),
      choose: () => {
        // A bare copy of the puzzle would only crowd the list. A friend's work stays.
        const isUntouched = this.shelf.load(board.id)?.changed === board.changed;
        if (isNew && isUntouched && !hasWork(board)) this.shelf.remove(board.id);
        this.#rememberAsLast(own);
        this.show(this.shelf.load(own.id) ?? own);
      },
    }));
    choices.push({ work, title, detail: summaryOf(work), choose: () => this.finish({ notice }) });
    this.show(board, { dialog: 'offer', offer: { title: t('savedWork'), choices } });
  }

  /**
   * @param {string} id
   * @param {boolean} isDeleted
   */
  setDeleted(id, isDeleted) {
    this.amend(id, () => ({ isDeleted: isDeleted || undefined }));
    if (isDeleted && id === this.state.board.id) this.showHome({ dialog: this.state.dialog });
  }
}
