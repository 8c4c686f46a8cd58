// The board on the screen: one of the two elements, driven through its public interface. The second is fetched on demand.

import { byId } from '../../dom.js';
import { SudokuGrid } from '../../lib/grid/light.js';
import { gridState } from '../model/board.js';
import { typed } from '../model/edits.js';
import { explained, sentences, t } from '../model/language.js';
import { blankBoard } from '../model/open.js';
import { isGuessed } from '../model/sentences.js';
import { hintOf, momentOf } from '../model/state.js';
import { store } from '../store.js';

/**
 * @import { SudokuVariantGrid } from '../../lib/variant-grid.js'
 * @import { State } from '../model/state.js'
 */

/** @param {unknown} error */
const giveUp = (error) =>
  store.show(blankBoard(), { notice: { text: sentences(t('notShown'), explained(error)) } });

class Grid {
  #classic = this.#prepared(new SudokuGrid());
  /** @type {SudokuVariantGrid | undefined} */
  #other;
  /** @type {SudokuGrid | SudokuVariantGrid} */
  element = this.#classic;
  /** @type {{ key: string, report: import('../model/conflicts.js').Report } | undefined} what the element has */
  #shown;
  /** @type {Record<string, string | undefined>} the JSON of each property that the element was last given */
  #given = {};
  /** The element tells of the page's own changes too. */
  #isDrawing = false;
  /** The board and the mode that the element's tool was chosen for. */
  #task = '';
  #keys = '';

  /**
   * @template {SudokuGrid | SudokuVariantGrid} Element
   * @param {Element} element
   */
  #prepared(element) {
    Object.assign(element, { id: 'grid', keypad: 'external', multiple: true, coordinates: true });
    /** @type {HTMLElement} */
    const target = element;
    target.addEventListener('statechange', () => this.#hearSelection());
    target.addEventListener('input', () => {
      const { board } = store.state;
      const { state, report } = element;
      this.#hearSelection();
      this.#shown = undefined;
      store.edit((stored) => typed(stored, board, state, report.conflictCells));
    });
    return element;
  }

  /** The tool and the chosen key are the element's own, and the keypad is drawn from them. */
  #hearSelection() {
    const { selection, tool, chosenKey } = this.element;
    const isKnown = `${selection}` === `${store.state.selection}` && this.#keys === `${tool} ${chosenKey}`;
    this.#keys = `${tool} ${chosenKey}`;
    if (!this.#isDrawing && !isKnown) store.set({ selection });
  }

  /** The element draws itself anew for each property that is set, so only those that have changed are. */
  #give(/** @type {object} */ properties) {
    for (const [name, value] of Object.entries(properties)) {
      const json = JSON.stringify([value]);
      if (this.#given[name] !== json) Object.assign(this.element, { [name]: value });
      this.#given[name] = json;
    }
  }

  /** Clues above and below the board would make it higher than its square. */
  #fit() {
    const { element } = this;
    element.style.width = '';
    const { offsetWidth: width, offsetHeight: height } = element;
    if (height > 1.02 * width) element.style.width = `${(100 * width) / height}%`;
  }

  async #loadOther() {
    const { SudokuVariantGrid } = await import('../../lib/variant-grid.js');
    this.#other ??= this.#prepared(new SudokuVariantGrid());
    store.finish({ notice: store.state.notice, dialog: store.state.dialog });
  }

  /**
   * Gives the element's report on the board, once it shows it.
   * @param {State} state
   */
  show({ board, history, settings, language, selection, isReady }) {
    const wanted = board.variant ? this.#other : this.#classic;
    this.#isDrawing = true;
    try {
      // What is typed meanwhile must not go into the wrong board.
      (wanted ?? this.element).readonly = !wanted || !isReady;
      if (!wanted) return void this.#loadOther().catch(giveUp);
      if (!wanted.isConnected) byId('board', HTMLElement).replaceChildren(wanted);
      if (this.element !== wanted || this.#task !== board.id + board.mode) {
        this.#given = {};
        Object.assign(wanted, { tool: 'digit', digitFirst: false });
      }
      this.#task = board.id + board.mode;
      this.element = wanted;
      const [key, isSolving] = [momentOf(board) + board.doubts, board.mode === 'solve'];
      if (this.#shown?.key !== key) {
        wanted.state = gridState(board);
        this.#shown = { key, report: wanted.report };
        if (board.variant) this.#fit();
      }
      if (`${wanted.selection}` !== `${selection}`) wanted.selection = selection;
      if (wanted.lang !== language.code)
        Object.assign(wanted, { lang: language.code, strings: language.strings });
      this.#give({
        history: {
          canUndo: history.done.length > 0,
          canRedo: history.undone.length > 0,
          undo: () => store.retrace('undo'),
          redo: () => store.retrace('redo'),
        },
        advance: settings.advance && !isSolving,
        tidyNotes: settings.tidy && isSolving,
        // Whoever reviews a picture taps cells to look at them.
        digitFirst: settings.digitFirst && isSolving && !board.doubts,
        feedback: settings.duplicates || !isSolving ? 'on' : 'off',
        ...(board.variant && { symbols: settings.numbers ? 'numbers' : 'letters' }),
      });
      return this.#shown.report;
    } catch (error) {
      return void giveUp(error);
    } finally {
      this.#isDrawing = false;
    }
  }

  /**
   * @param {State} state
   * @param {import('../model/verdict.js').Verdict} verdict
   */
  mark(state, { kind, tone, marks, highlighted, highlightedRules }) {
    const [{ element }, hint] = [this, hintOf(state)];
    const step = hint?.steps[hint.place];
    Object.assign(element.dataset, { mode: state.board.mode, verdict: kind });
    element.classList.toggle('won', tone === 'solved' && state.board.mode === 'solve');
    element.classList.toggle('unsure', tone === 'undecided' && isGuessed(state.board));
    this.#give({
      marks: { ...marks, selected: state.draft?.isGathering ? state.draft.cells : [] },
      highlighted: hint && !step ? hint.area.cells : highlighted,
      step,
      ...(element === this.#other && { highlightedRules }),
    });
  }

  focus() {
    this.element.focus({ preventScroll: true });
  }
}

export const grid = new Grid();
