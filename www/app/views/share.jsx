// Copying the board as a link or in each style, and printing it.
import { useLayoutEffect, useState } from 'preact/hooks';
import { byId, messageOf } from '../../dom.js';
import { format } from '../../lib/text.js';
import { wholeBoard, withoutWork } from '../model/board.js';
import { writeLink } from '../model/links.js';
import { onDemand, refuse, store } from '../store.js';
import { Button, Dialog } from './parts.jsx';

const CLASSIC_STYLES = { line: 'Line', rows: 'Rows', boxed: 'Boxed', tsv: 'Spreadsheet' };
const VARIANT_STYLES = { json: 'JSON', fpuzzles: 'SudokuPad link', line: 'Line', rows: 'Rows' };

/** @param {import('./parts.jsx').Props} props */
export function Share({ state: { board, reply } }) {
  const [variants, setVariants] = useState(
    /** @type {typeof import('../later/variants.js') | undefined} */ (undefined),
  );
  const [uncopied, setUncopied] = useState('');
  // Copying has to follow the click at once, so this is loaded beforehand.
  useLayoutEffect(() => void (board.variant && onDemand(import('../later/variants.js'), setVariants)), []);
  useLayoutEffect(() => void (uncopied && byId('shared', HTMLTextAreaElement).select()), [uncopied]);
  if (board.variant && !variants) return null;
  const shown = board.mode === 'enter' ? withoutWork(board) : board;
  const losesRules = (/** @type {string} */ style) =>
    ['line', 'rows'].includes(style) && variants?.hasRules(board);

  /** @param {string} style */
  function textIn(style) {
    if (style === 'link') return writeLink(board, location.href);
    if (style === 'puzzle') return writeLink(withoutWork(board), location.href);
    if (variants) return variants.writeVariant(shown, style);
    return format(wholeBoard(shown), /** @type {Parameters<typeof format>[1]} */ (style));
  }

  /** @param {string} style */
  async function copy(style) {
    let text = '';
    try {
      text = textIn(style);
      await navigator.clipboard.writeText(text);
      if (losesRules(style))
        store.say('Copied the digits only, without the rules. A link or JSON holds the whole puzzle.');
      else
        store.say(['link', 'puzzle', 'fpuzzles'].includes(style) ? 'Copied the link.' : 'Copied the board.');
    } catch (error) {
      if (text) setUncopied(text);
      else refuse(messageOf(error));
    }
  }

  const usual = `As ${board.givens.length} characters${losesRules('line') ? ', without the rules' : ''}`;
  return (
    <Dialog id="share" title="Share this board">
      <div id="copy">
        <div class="buttons">
          <Button value="link" class="primary" onClick={() => copy('link')}>
            Copy a link
          </Button>
          <Button value="puzzle" onClick={() => copy('puzzle')}>
            Link without my work
          </Button>
        </div>
        <h3>Copy as text</h3>
        <div class="buttons">
          {Object.entries(board.variant ? VARIANT_STYLES : CLASSIC_STYLES).map(([style, label]) => (
            <Button key={style} value={style} onClick={() => copy(style)}>
              {label}
              {losesRules(style) && ' (digits only)'}
            </Button>
          ))}
        </div>
      </div>
      <p class="error" role="alert">
        {reply}
      </p>
      <label for="shared" id="shared-label">
        {uncopied ? 'The browser would not copy, so copy this yourself' : usual}
      </label>
      <textarea id="shared" rows={3} dir="ltr" readOnly value={uncopied || wholeBoard(shown)} />
      <Button
        id="print"
        onClick={() => {
          store.finish();
          print();
        }}
      >
        Print
      </Button>
    </Dialog>
  );
}
