// The report on a file of many records.
import { useLayoutEffect, useState } from 'preact/hooks';
import { byId } from '../../dom.js';
import { cancel, check, closeReport, openFault, save } from '../actions/report.js';
import { KINDS, planInWords, reasonOf, sourceOf } from '../model/records.js';
import { inWords } from '../model/words.js';
import { Button, Close } from './parts.jsx';

/** @import { Fault } from '../model/records.js' */

const PAGE = 50;
const DOWNLOADS = /** @type {const} */ ([
  ['sound', 'Download sound records'],
  ['faulty', 'Download faulty records'],
  ['report', 'Download report'],
]);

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
      <ul id="batch-faults" aria-label="Faulty records">
        {faults.slice(0, shown).map((fault) => {
          const label = `${sourceOf(fault)}: ${reasonOf(fault)}`;
          return (
            <li key={fault.record}>
              {fault.board && fault.attemptVerdict !== 'unreadable' ? (
                <Button onClick={() => openFault(fault)}>{label}</Button>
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
        <Button id="batch-more" onClick={() => setShown(shown + PAGE)}>
          Show more: {inWords(shown)} of {inWords(faults.length)} are listed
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
    ...Object.entries(KINDS)
      .filter(([kind]) => kind in tally.counts)
      .map(([kind, name]) => [name, Object(tally.counts)[kind]]),
    ['Solutions checked', tally.solutions],
    ['Lines passed over as text', tally.skipped],
  ].filter(([, count]) => count > 0);
  const skipped = tally.firstSkipped.map(({ line, text }) => `Line ${line}: ${text}`);
  if (tally.skipped > skipped.length) skipped.push(`… and ${inWords(tally.skipped - skipped.length)} more`);
  return (
    <section id="report" aria-labelledby="report-title">
      <h2 id="report-title" tabIndex={-1}>
        File report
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
        <div id="batch-running" class="running">
          <progress id="batch-progress" value={progress} aria-label="Share of the file checked" />
          <Button id="batch-cancel" onClick={cancel}>
            Cancel
          </Button>
        </div>
      )}
      <dl id="batch-counts">
        {counts.map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{inWords(count)}</dd>
          </div>
        ))}
      </dl>
      <label class="option">
        <input
          type="checkbox"
          name="unique"
          checked={options.unique}
          onChange={() => checkWith({ unique: !options.unique })}
        />
        Find repeats, even relabelled or rearranged
      </label>
      <details>
        <summary>Choose the columns</summary>
        <form id="columns" key={report.file} onSubmit={onSubmit}>
          <label>
            The puzzle’s column or path
            <input placeholder="Automatic" autocapitalize="off" />
          </label>
          <label>
            The answer’s column or path
            <input placeholder="Automatic" autocapitalize="off" />
          </label>
          <button type="submit">Check again</button>
        </form>
      </details>
      <div id="batch-downloads" class="buttons" hidden={!report.isWhole}>
        {DOWNLOADS.map(([part, label]) => (
          <Button key={part} value={part} onClick={() => save(report, part)}>
            {label}
          </Button>
        ))}
      </div>
      <p id="batch-saying" class="aside" role="status">
        {report.saying}
      </p>
      {skipped.length > 0 && (
        <details id="batch-skipped">
          <summary>Lines passed over as text</summary>
          <pre>{skipped.join('\n')}</pre>
        </details>
      )}
      <Faults key={report.job} faults={tally.faults} />
      <Close id="batch-close" label="Close the report" onClick={closeReport} />
    </section>
  );
}
