// The report on a file of many records.

import { useLayoutEffect, useState } from 'preact/hooks';
import { byId } from '../../dom.js';
import { cancel, check, closeReport, openFault, save } from '../actions/report.js';
import english from '../locales/en-later.js';
import { planInWords, reasonOf, sourceOf, workIn } from '../model/records.js';
import { numeral, t } from '../model/texts.js';
import { capitalised } from '../model/words.js';
import { onDemand } from '../store.js';
import { Button, Close, Field, Option } from './parts.jsx';

/** @import { Fault } from '../model/records.js' */

const KINDS = /** @type {import('../model/records.js').Kind[]} */ (
  Object.keys(english).flatMap((name) => name.split('record.')[1] ?? [])
);
const PAGE = 50;
const DOWNLOADS = /** @type {const} */ (['sound', 'faulty', 'report']);

const open = (/** @type {Fault} */ fault) =>
  onDemand(import('../later/variants.js'), ({ fromLink }) => openFault(fault, fromLink(workIn(fault))));

/** The record as it was written, with the place of its fault marked. */
function MarkedText(/** @type {Fault} */ { text = '', at }) {
  const [line, column] = at ?? [];
  const rows = text
    .trimEnd()
    .split(/\r\n|\r|\n/)
    .map((row, place) => {
      if (place + 1 !== line) return `${row}\n`;
      const letters = [...row];
      const [start, end] = column ? [column - 1, column] : [0, letters.length];
      const marked = <mark key={line}>{letters.slice(start, end).join('') || ' '}</mark>;
      return [letters.slice(0, start).join(''), marked, `${letters.slice(end).join('')}\n`];
    });
  return <pre>{rows}</pre>;
}

/** @param {{ faults: Fault[] }} props */
function Faults({ faults }) {
  const [shown, setShown] = useState(PAGE);
  useLayoutEffect(() => {
    const first = shown > PAGE && byId('batch-faults', HTMLElement).children[shown - PAGE];
    if (first) /** @type {HTMLElement} */ (first.querySelector('button, summary')).focus();
  }, [shown]);
  return (
    <>
      <ul id="batch-faults" aria-label={t('faultyRecords')}>
        {faults.slice(0, shown).map((fault) => {
          const label = t('labelled', { label: capitalised(sourceOf(fault)), text: reasonOf(fault) });
          return (
            <li key={fault.record}>
              {fault.board && fault.attemptVerdict !== 'unreadable' ? (
                <Button onClick={() => open(fault)}>{label}</Button>
              ) : (
                <details>
                  <summary>{label}</summary>
                  <MarkedText {...fault} />
                </details>
              )}
            </li>
          );
        })}
      </ul>
      {faults.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>
          {t('showMore', { shown, count: faults.length })}
        </Button>
      )}
    </>
  );
}

/** @param {import('./parts.jsx').Props} props */
export function ReportPanel({ state: { report } }) {
  useLayoutEffect(() => {
    byId('report', HTMLElement).scrollIntoView();
    byId('report-title', HTMLElement).focus({ preventScroll: true });
  }, [report?.visits]);
  if (!report) return null;
  const { tally, progress, options } = report;
  const checkWith = (/** @type {typeof options} */ changes) =>
    check(report.file, report.name, { ...options, ...changes });
  /** @param {import('preact').TargetedSubmitEvent<HTMLFormElement>} event */
  const onSubmit = (event) => {
    event.preventDefault();
    const [puzzleField, answerField] = [...event.currentTarget.querySelectorAll('input')].map(
      ({ value }) => value || undefined,
    );
    checkWith({ puzzleField, answerField });
  };
  const counts = [
    ...KINDS.map((kind) => ({ name: t(`record.${kind}`), count: tally.counts[kind] ?? 0 })),
    { name: t('solutionsChecked'), count: tally.solutions },
    { name: t('skippedLines'), count: tally.skipped },
  ].filter(({ count }) => count > 0);
  const skipped = tally.firstSkipped.map(({ line, text }) =>
    t('labelled', { label: capitalised(t('line', { line: `${line}` })), text }),
  );
  if (tally.skipped > skipped.length) skipped.push(t('andMore', { count: tally.skipped - skipped.length }));
  return (
    <section id="report" aria-labelledby="report-title">
      <h2 id="report-title" tabIndex={-1}>
        {t('report')}
      </h2>
      <p id="batch-summary" role="status">
        {report.summary}
      </p>
      {tally.plan && (
        <p id="batch-plan" class="aside">
          {planInWords(tally.plan)}
        </p>
      )}
      {progress !== undefined && (
        <div class="row">
          <progress value={progress} aria-label={t('shareChecked')} />
          <Button onClick={cancel} text="cancel" />
        </div>
      )}
      <dl id="batch-counts">
        {counts.map(({ name, count }) => (
          <div key={name} class="row">
            <dt>{name}</dt>
            <dd>{numeral(count)}</dd>
          </div>
        ))}
      </dl>
      <Option
        label={t('findRepeats')}
        name="unique"
        checked={options.unique}
        onChange={() => checkWith({ unique: !options.unique })}
      />
      <details>
        <summary>{t('chooseColumns')}</summary>
        <form id="columns" key={report.file} onSubmit={onSubmit}>
          <Field label={t('puzzleField')} placeholder={t('automatic')} autocapitalize="off" />
          <Field label={t('answerField')} placeholder={t('automatic')} autocapitalize="off" />
          <button type="submit">{t('checkAgain')}</button>
        </form>
      </details>
      <div class="buttons" hidden={!report.isWhole}>
        {DOWNLOADS.map((part) => (
          <Button key={part} value={part} onClick={() => save(report, part)} text={`download.${part}`} />
        ))}
      </div>
      <p id="batch-saying" class="aside" role="status">
        {report.saying}
      </p>
      {skipped.length > 0 && (
        <details id="batch-skipped">
          <summary>{t('skippedLines')}</summary>
          <pre>{skipped.join('\n')}</pre>
        </details>
      )}
      <Faults key={report.job} faults={tally.faults} />
      <Close label={t('closeReport')} onClick={closeReport} />
    </section>
  );
}
