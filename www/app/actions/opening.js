// Doing what was meant with a text or a file: opening its board, offering its few, or reporting on its many.

import { isBackup, loadBackup } from '../model/backup.js';
import { filled, withMode } from '../model/board.js';
import { worksIn } from '../model/links.js';
import { checked, fromLink } from '../model/puzzles.js';
import { digitsFor, meant, read, readings } from '../model/reading.js';
import { workIn } from '../model/records.js';
import { explained, sentences, t } from '../model/texts.js';
import { capitalised, summaryOf } from '../model/words.js';
import { refuse, store } from '../store.js';
import { openPicture } from './photo.js';
import { checkFile, sampleOf } from './report.js';

/**
 * @import { Found } from '../model/reading.js'
 * @import { Choice } from '../model/state.js'
 */

/** One more than `parsePuzzle` reads, so that it refuses a file which is longer. */
const MOST_BYTES = 2 ** 20 + 1;
/** More boards than this are a data set. */
const MOST_OFFERED = 6;

/**
 * @param {Found} found
 * @param {string} name
 */
function openFound(found, name) {
  const { work, text, other } = meant(found, store.state.board, name);
  const offer = other && { label: other.label, run: () => store.open(other.work, { isQuiet: true }) };
  store.open(work, { notice: { text, offer }, isQuiet: filled(work.entries) > 0 });
}

/** @param {Choice[]} choices */
const offerChoices = (choices) => store.set({ dialog: 'offer', offer: { title: t('whichBoard'), choices } });

/**
 * @param {Found} found
 * @param {string} title
 * @param {string} name
 * @returns {Choice}
 */
const choiceOf = (found, title, name) => ({
  work: found.work,
  title,
  detail: summaryOf({ ...found.work, mode: 'solve' }),
  choose: () => openFound(found, name),
});

/** @param {import('../model/board.js').Work[]} linked */
function openLinks(linked) {
  const works = linked.map((work) => ({ ...withMode(fromLink(work)), isShared: true }));
  const choices = works.map((work, place) => ({
    work,
    title: t('link', { number: place + 1 }),
    detail: summaryOf(work),
    choose: () => store.open(work, { notice: { text: t('openedLink') } }),
  }));
  if (choices.length > 1) offerChoices(choices);
  else choices[0].choose();
}

/**
 * For what is not one puzzle. Throws the reader's refusal if it holds no record either.
 * @param {string | File} source
 * @param {string} name
 * @param {unknown} refusal
 */
async function openRecords(source, name, refusal) {
  // The checker unpacks gzip, and so knows better what is wrong with it.
  const { records, hasBoard, isAll } = await sampleOf(source).catch((error) =>
    Promise.reject(Object(refusal).reason === 'not-text' ? error : refusal),
  );
  const isText = typeof source === 'string';
  if (!hasBoard && (isText || records.length <= 1)) throw refusal;
  // A file of records is there to be checked, however short.
  const isData = records.length > 1 && (!isText || records.some(({ attempt }) => attempt));
  // A record does not hold all that a variant's source does, such as its setter's solution.
  const isPlain = records.every(({ board, unchecked }) => board && !unchecked);
  if (!isAll || !isPlain || isData || records.length > MOST_OFFERED) return checkFile(source, name);
  const found = records.map((record) => ({ work: workIn(record), attempt: record.attempt }));
  if (found.length === 1) return openFound(found[0], name);
  offerChoices(found.map((own, place) => choiceOf(own, capitalised(t('line', records[place])), name)));
}

/**
 * @param {string | File} source
 * @param {string | Uint8Array} text
 * @param {string} name
 */
async function openAsPuzzle(source, text, name) {
  try {
    openFound(read(text), name);
  } catch (refusal) {
    const { reason, address } = Object(refusal);
    const ways = readings(text, reason);
    if (ways.length > 0) {
      offerChoices(ways.map(({ words, found }) => choiceOf(found, words, name)));
    } else if (reason === 'picture' && typeof source !== 'string') {
      await openPicture(source, name);
    } else if (address) {
      store.say(t('shortLink'), { address });
    } else {
      await openRecords(source, name, refusal);
    }
  }
}

/**
 * @param {string | File} source
 * @param {string} name
 */
async function open(source, name) {
  const isText = typeof source === 'string';
  // The browser decodes more kinds of picture than the reader knows by their bytes.
  if (!isText && /^image\/(?!svg)|\.hei[cf]$/i.test(`${source.type} ${source.name}`))
    return openPicture(source, name);
  const text = isText ? source : new Uint8Array(await source.slice(0, MOST_BYTES).arrayBuffer());
  const start = typeof text === 'string' ? text : new TextDecoder().decode(text);
  if (isBackup(start)) {
    const reply = loadBackup(store.shelf, isText ? source : await source.text(), checked);
    return store.set({ dialog: 'library', reply });
  }
  const linked = worksIn(start, MOST_OFFERED);
  if (linked.length > 0) return openLinks(linked);

  const digits = digitsFor(text, store.state.board);
  if (!digits) return openAsPuzzle(source, text, name);
  store.edit(() => ({ givens: digits.givens }));
  const run = () => {
    store.retrace('undo');
    openAsPuzzle(source, text, name).catch((error) => refuse(explained(error)));
  };
  store.say(sentences(t('digitsWentIn'), digits.shift), { offer: { label: t('openAlone'), run } });
}

/**
 * @param {string | File} source
 * @param {string} name
 */
export async function openSource(source, name) {
  try {
    await open(source, name);
  } catch (error) {
    const advice = Object(error).reason === 'no-board' && t('whatToPaste');
    refuse(sentences(t('notRead', { name }), explained(error), advice));
  }
}
