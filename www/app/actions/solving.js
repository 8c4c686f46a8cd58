// What a person can ask about the board, and do to it with a button.
import { messageOf } from '../../dom.js';
import { digitsOf, entryCount, hasWork, wholeBoard, withoutWork } from '../model/board.js';
import { asking, cleared } from '../model/edits.js';
import { lessonOf } from '../model/hint.js';
import { momentOf } from '../model/state.js';
import { counted } from '../model/words.js';
import { store } from '../store.js';
import { classic } from './judging.js';

/**
 * Gives nothing if the question failed, or the board has changed meanwhile.
 * @template Answer
 * @param {Promise<Answer>} question
 */
async function whileCurrent(question) {
  const about = momentOf(store.state.board);
  const answer = await question.catch((error) => store.say(messageOf(error)));
  return answer && about === momentOf(store.state.board) ? { answer, about } : undefined;
}

export function checkEntries() {
  const { board } = store.state;
  if (!hasWork(board)) return store.say('There are no entries to check yet.');
  store.edit(asking);
  store.finish();
}

export async function findSpareClues() {
  const found = await whileCurrent(classic.ask('spareClues', store.state.board.givens));
  if (!found) return;
  const { about, answer: highlighted } = found;
  const spare = `${counted(highlighted.length, 'clue is', 'clues are')} spare. Any one dashed clue can go.`;
  store.finish({
    remark: { about, highlighted },
    notice: { text: highlighted.length > 0 ? spare : 'Every clue is needed.' },
  });
}

export async function giveHint(usesMarks = true) {
  const { board } = store.state;
  const attempt = wholeBoard(board);
  const notes = board.notes.map((marks) => (usesMarks ? digitsOf(marks) : []));
  const question = { givens: board.givens, attempt, notes };
  const found = await whileCurrent(classic.ask('hint', question));
  if (!found) return;
  const { about, answer } = found;
  if (answer.kind === 'mistake' && answer.cells.every((cell) => attempt[cell] === '.')) {
    const offer = { label: 'Hint without my marks', run: () => giveHint(false) };
    store.say('Some of your marks lack their cell’s digit.', { offer });
  } else if (answer.kind === 'mistake') {
    checkEntries();
    store.say('Mend what is struck through first, and then ask again.');
  } else if (answer.kind === 'place') {
    const needsMarks = answer.candidates.some(
      (digits, cell) => notes[cell].length > 0 && digits.some((digit) => !notes[cell].includes(digit)),
    );
    store.finish({ hint: { ...lessonOf(answer), needsMarks, about } });
  }
}

export function clearEntries() {
  const { board } = store.state;
  if (!hasWork(board)) return store.say('There is nothing to clear.');
  store.edit(cleared);
  store.say(
    `Cleared ${entryCount(board) > 0 ? counted(entryCount(board), 'entry', 'entries') : 'the marks'}.`,
  );
}

/** Where there is new work, they open on a board of their own, so that neither is lost. */
export function bringEntriesBack() {
  const { board } = store.state;
  if (!board.cleared) return;
  const { earlier, ...writing } = board.cleared;
  store.edit(() => ({ ...(!hasWork(board) && writing), cleared: earlier }));
  if (!hasWork(board)) return store.finish();
  const notice = { text: 'They are on a board of their own. Your newer work is under Boards.' };
  store.open({ ...withoutWork(board), ...writing, mode: 'solve' }, { notice, isQuiet: true });
}
