// A board's small picture in a list.
import { useEffect, useState } from 'preact/hooks';
import { puzzleOf, signature, wholeBoard } from '../model/board.js';

/** @param {{ work: import('../model/board.js').Work }} props */
export function Likeness({ work }) {
  const [picture, setPicture] = useState('');
  useEffect(() => {
    import('../../lib/svg.js')
      .then(({ toSvg }) => setPicture(toSvg(puzzleOf(work), { attempt: wholeBoard(work) })))
      // The words beside it are enough to choose by.
      .catch(() => setPicture(''));
  }, [signature(work)]);
  // `toSvg` escapes every text, and writes no script.
  return <span class="likeness" aria-hidden="true" dangerouslySetInnerHTML={{ __html: picture }} />;
}
