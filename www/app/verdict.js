// The live verdict, and the marks that go with it or with the last question that was asked.
import { byId, messageOf } from '../dom.js';
import { SudokuGrid } from '../lib/grid.js';
import { EMPTY, wholeBoard } from './board.js';
import { current, grid, onChange } from './session.js';
import { ask } from './solver.js';
import { settings } from './store.js';
import { ofEntering, ofSolving } from './verdict-words.js';

/**
 * @import { Board } from './board.js'
 * @import { Judgement, Verdict } from './verdict-words.js'
 * @typedef {{ kind: string, text: string, marks?: Record<string, number[]>, highlighted?: number[] }} Answer
 */

const line = byId('verdict', HTMLElement);

/** @type {{ givens: string, judgement: Judgement } | undefined} */
let judged;
/** @type {{ about: Board, answer: Answer } | undefined} */
let asked;
/** @type {((judgement?: Judgement) => void)[]} */
const listeners = [];

/** @param {(judgement?: Judgement) => void} listener hears of each verdict, with none while it is awaited */
export function onVerdict(listener) {
  listeners.push(listener);
}

export const judgement = () => (judged?.givens === current().givens ? judged.judgement : undefined);

/** @param {Board} board */
const isSamePuzzle = (board) =>
  ['id', 'mode', 'givens'].every((key) => Object(board)[key] === Object(current())[key]);

/** @param {Board} board */
export const isCurrent = (board) => isSamePuzzle(board) && wholeBoard(board) === wholeBoard(current());

/**
 * A small grid to look at.
 * @param {string} name
 * @param {string} givens
 * @param {string} value
 * @param {number[]} [differs]
 */
export function exhibit(name, givens, value, differs) {
  const settings = { state: { givens, value }, marks: { differs }, strings: { grid: name } };
  return Object.assign(new SudokuGrid(), { readonly: true, keypad: 'off' }, settings);
}

/** A wrong entry stays marked until it is changed. */
function wrongCells() {
  if (!asked || !isSamePuzzle(asked.about)) return [];
  const [then, now] = [wholeBoard(asked.about), wholeBoard(current())];
  return (asked.answer.marks?.wrong ?? []).filter((cell) => then[cell] === now[cell]);
}

/** @param {Verdict} verdict */
function draw({ kind, text, differs, highlighted }) {
  const answer = asked && isCurrent(asked.about) ? asked.answer : undefined;
  const said = answer?.text ? `${answer.text}${kind === 'multiple' ? ` ${text}` : ''}` : text;
  if (line.textContent !== said) line.textContent = said;
  grid.dataset.verdict = answer?.kind === 'failed' && kind === 'solved' ? 'failed' : kind;
  line.dataset.tone = answer?.text && kind !== 'multiple' ? answer.kind : kind;
  grid.marks = { differs, ...answer?.marks, wrong: wrongCells() };
  grid.highlighted = answer?.highlighted ?? highlighted;

  const analysis = judgement()?.analysis;
  const both = differs && analysis?.status === 'multiple' ? analysis.solutions : [];
  const holder = byId('both-grids', HTMLElement);
  if (holder.dataset.shows !== current().givens + both) {
    holder.dataset.shows = current().givens + both;
    if (holder.contains(document.activeElement)) grid.focus();
    holder.replaceChildren(
      ...both.map((value, place) => exhibit(`Solution ${place + 1}`, current().givens, value, differs)),
    );
  }
  byId('both', HTMLElement).hidden = both.length === 0;
  for (const listener of listeners) listener(judgement());
}

function drawJudged() {
  const [board, known] = [current(), judgement()];
  if (!known) return;
  draw(
    board.mode === 'enter' ? ofEntering(board.givens, known) : ofSolving(board, known, grid.report.solved),
  );
}

/**
 * Shows the answer to a question, unless the board has changed by then.
 * @param {(board: Board) => Promise<Answer>} question
 */
export async function showAnswer(question) {
  const about = current();
  const answer = await question(about).catch((error) => ({ kind: 'failed', text: messageOf(error) }));
  if (!isCurrent(about)) return;
  asked = { about, answer };
  drawJudged();
}

/** @param {Board} board */
async function update(board) {
  const { givens } = board;
  if (givens === EMPTY) return draw({ kind: 'empty', text: 'Type or paste a puzzle.' });
  if (!judgement()) {
    draw({ kind: 'checking', text: 'Checking…' });
    try {
      const result = await ask('judge', givens);
      // The user may have typed on since this was asked.
      if (current().givens !== givens) return;
      judged = { givens, judgement: result };
    } catch (error) {
      return draw({ kind: 'failed', text: messageOf(error) });
    }
  }
  drawJudged();
  const hasSolution = /unique|multiple/.test(`${judgement()?.analysis.status}`);
  if (
    settings().mistakes &&
    current().mode === 'solve' &&
    hasSolution &&
    !(asked && isCurrent(asked.about))
  ) {
    showAnswer(async (about) => ({
      kind: '',
      text: '',
      marks: { wrong: await ask('findMistakes', about.givens, wholeBoard(about)) },
    }));
  }
}

export function forgetAnswer() {
  asked = undefined;
}

export function setUpVerdict() {
  onChange(update);
}
