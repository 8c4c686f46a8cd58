// The live verdict, and the marks that go with it or with the last question that was asked.
import { byId, messageOf } from '../dom.js';
import { hasClues, puzzleKey, wholeBoard } from './board.js';
import { exhibit, grid } from './grids.js';
import { current, onChange } from './session.js';
import { judge, mistakesIn, stopSearch } from './solver.js';
import { settings } from './store.js';
import { ofConflicts, ofEntering, ofSolving, ofWrongEntries } from './verdict-words.js';

/**
 * @import { Board } from './board.js'
 * @import { Judgement, Verdict } from './verdict-words.js'
 * @typedef {{ kind: string, text: string, marks?: Record<string, number[]>, highlighted?: number[] }} Answer
 */

const [line, searchButton] = [byId('verdict', HTMLElement), byId('search', HTMLElement)];

/** In milliseconds: when a search shows that it is running, and how long a first and a longer one may run. */
const [NOTICEABLE, FIRST_SEARCH, LONGER_SEARCH] = [400, 10_000, 120_000];

/** @type {{ key: string, isNoticeable: boolean } | undefined} */
let search;

/** @type {{ key: string, judgement: Judgement } | undefined} */
let judged;
/** @type {{ about: Board, answer: Answer } | undefined} */
let asked;
/** @type {((judgement?: Judgement) => void)[]} */
const listeners = [];

/** @param {(judgement?: Judgement) => void} listener hears of each verdict, with none while it is awaited */
export function onVerdict(listener) {
  listeners.push(listener);
}

export const judgement = () => (judged?.key === puzzleKey(current()) ? judged.judgement : undefined);

/** @param {Board} board */
const isSamePuzzle = (board) =>
  board.id === current().id && board.mode === current().mode && puzzleKey(board) === puzzleKey(current());

/** @param {Board} board */
export const isCurrent = (board) => isSamePuzzle(board) && wholeBoard(board) === wholeBoard(current());

/** A wrong entry stays marked until it is changed. */
function wrongCells() {
  if (!asked || !isSamePuzzle(asked.about)) return [];
  const [then, now] = [wholeBoard(asked.about), wholeBoard(current())];
  return (asked.answer.marks?.wrong ?? []).filter((cell) => then[cell] === now[cell]);
}

/** By hand, since `:state(conflict)::part(status)` would restyle every cell. */
function colourStatus() {
  const part = (/** @type {string} */ name) => grid.shadowRoot?.querySelector(`[part~=${name}]`);
  Object(part('status')).style.color = part('conflict') ? 'var(--bad)' : 'var(--muted)';
}

/**
 * The headline. It agrees with the marks: what is ringed comes first, and nothing is green beside a mark.
 * @param {Verdict} verdict
 * @param {Answer} [answer]
 */
function headline({ kind, text, tone = kind }, answer) {
  const isLive = grid.feedback === 'on';
  const ringed = isLive && ofConflicts(grid.report);
  if (ringed)
    return { tone: 'conflict', text: answer?.kind === 'conflict' ? `${ringed} ${answer.text}` : ringed };
  const struck = wrongCells().length;
  if (struck > 0 && answer?.kind !== 'conflict') return { tone: 'conflict', text: ofWrongEntries(struck) };

  const plain = answer?.text ? `${answer.text}${kind === 'multiple' ? ` ${text}` : ''}` : text;
  const isDoubtful = current().variant?.unchecked?.length && !/empty|checking|searching|failed/.test(kind);
  const said = isDoubtful ? `By the checked rules only: ${plain.replace(' Well done!', '')}` : plain;
  if (answer?.text && (kind !== 'multiple' || struck > 0)) return { tone: answer.kind, text: said };
  return { tone: tone === 'unique' && !isLive ? 'neutral' : tone, text: said };
}

/** @param {Verdict} verdict */
function draw(verdict) {
  const { kind, differs, highlighted } = verdict;
  const answer = asked && isCurrent(asked.about) ? asked.answer : undefined;
  const { tone, text } = headline(verdict, answer);
  if (line.textContent !== text) line.textContent = text;
  line.dataset.tone = tone;
  grid.dataset.verdict = answer?.kind === 'failed' && kind === 'solved' ? 'failed' : kind;
  grid.classList.toggle('won', grid.dataset.verdict === 'solved' && current().mode === 'solve');
  colourStatus();
  if (document.activeElement === searchButton && !/searching|undecided/.test(kind)) grid.focus();
  searchButton.hidden = !/searching|undecided/.test(kind);
  searchButton.textContent = kind === 'searching' ? 'Stop' : 'Search longer';
  byId('searching', HTMLElement).hidden = kind !== 'searching';
  const unchecked = current().variant?.unchecked ?? [];
  const caveat = byId('caveat', HTMLElement);
  const warning = unchecked.length > 0 ? `Not checked: ${unchecked.join('; ')}.` : '';
  if (caveat.textContent !== warning) caveat.textContent = warning;
  grid.marks = { differs, ...answer?.marks, wrong: wrongCells() };
  grid.highlighted = answer?.highlighted ?? highlighted;

  const analysis = judgement()?.analysis;
  const both = differs && analysis?.status === 'multiple' ? analysis.solutions : [];
  const holder = byId('both-grids', HTMLElement);
  if (holder.dataset.shows !== puzzleKey(current()) + both) {
    holder.dataset.shows = puzzleKey(current()) + both;
    if (holder.contains(document.activeElement)) grid.focus();
    holder.replaceChildren(
      ...both.map((value, place) => exhibit(`Solution ${place + 1}`, current(), value, differs)),
    );
  }
  byId('both', HTMLElement).hidden = both.length === 0;
  for (const listener of listeners) listener(judgement());
}

function drawJudged() {
  const [board, known] = [current(), judgement()];
  if (!known) return;
  if (board.mode === 'enter') draw(ofEntering(board, known));
  else draw(ofSolving(board, known, !grid.value.includes('.') && grid.report.solved));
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

function drawWaiting() {
  draw(
    search?.isNoticeable
      ? { kind: 'searching', text: 'Searching for solutions…' }
      : { kind: 'checking', text: 'Checking…' },
  );
}

/**
 * Says whether the board is still the one on the page, and now has its judgement.
 * @param {Board} board
 * @param {number} timeLimit
 */
async function judgeAnew(board, timeLimit) {
  const own = { key: puzzleKey(board), isNoticeable: false };
  search = own;
  drawWaiting();
  const timer = setTimeout(() => {
    own.isNoticeable = Boolean(board.variant);
    if (search === own) drawWaiting();
  }, NOTICEABLE);
  /** @type {Judgement} */
  let result = { analysis: { status: 'undecided' }, count: 0, blame: [] };
  try {
    result = await judge(board, timeLimit);
  } catch (error) {
    if (Object(error).name !== 'AbortError' && search === own) {
      search = undefined;
      draw({ kind: 'failed', text: messageOf(error) });
    }
  }
  clearTimeout(timer);
  // The user may have typed on since this was asked.
  if (search !== own) return false;
  [search, judged] = [undefined, { key: own.key, judgement: result }];
  return true;
}

/** @param {Board} board */
async function update(board, timeLimit = FIRST_SEARCH) {
  if (search?.key === puzzleKey(board)) return drawWaiting();
  if (search) stopSearch();
  search = undefined;
  if (!hasClues(board))
    return draw({
      kind: 'empty',
      text: board.variant ? 'Type the digits, and add the rules.' : 'Type or paste a puzzle.',
    });
  if (!judgement() && !(await judgeAnew(board, timeLimit))) return;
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
      marks: { wrong: await mistakesIn(about) },
    }));
  }
}

export function forgetAnswer() {
  asked = undefined;
}

export function setUpVerdict() {
  onChange(update);
  searchButton.addEventListener('click', () => {
    if (search) return stopSearch();
    judged = undefined;
    update(current(), LONGER_SEARCH);
  });
}
