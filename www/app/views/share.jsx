// Copying the board as a link or in each style, and printing it.

import { useLayoutEffect, useState } from 'preact/hooks';
import { byId } from '../../dom.js';
import { format } from '../../lib/text.js';
import { wholeBoard, withoutWork } from '../model/board.js';
import { writeLink } from '../model/links.js';
import { explained, t } from '../model/texts.js';
import { onDemand, refuse, store } from '../store.js';
import { Alert, Button, Dialog, Field } from './parts.jsx';

const CLASSIC_STYLES = /** @type {const} */ (['line', 'rows', 'boxed', 'tsv']);
const VARIANT_STYLES = /** @type {const} */ (['json', 'fpuzzles', 'line', 'rows']);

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
      const isLink = ['link', 'puzzle', 'fpuzzles'].includes(style);
      store.say(t(losesRules(style) ? 'copiedDigits' : isLink ? 'copiedLink' : 'copiedBoard'));
    } catch (error) {
      if (text) setUncopied(text);
      else refuse(explained(error));
    }
  }

  const usual = t(losesRules('line') ? 'asCharactersOnly' : 'asCharacters', { count: board.givens.length });
  return (
    <Dialog id="share" title={t('shareBoard')}>
      <div id="copy">
        <div class="buttons">
          <Button value="link" class="primary" onClick={() => copy('link')} text="copyLink" />
          <Button value="puzzle" onClick={() => copy('puzzle')} text="copyPuzzle" />
        </div>
        <h3>{t('copyText')}</h3>
        <div class="buttons">
          {(board.variant ? VARIANT_STYLES : CLASSIC_STYLES).map((style) => (
            <Button key={style} value={style} onClick={() => copy(style)}>
              {losesRules(style) ? t('digitsOnly', { style: t(`style.${style}`) }) : t(`style.${style}`)}
            </Button>
          ))}
        </div>
      </div>
      <Alert text={reply} />
      <Field
        id="shared"
        label={uncopied ? t('copyYourself') : usual}
        rows={3}
        dir="ltr"
        readOnly
        value={uncopied || wholeBoard(shown)}
      />
      <Button
        onClick={() => {
          store.finish();
          print();
        }}
        text="print"
      />
    </Dialog>
  );
}
