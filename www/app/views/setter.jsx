// Entering a variant: a keypad and a bar right under the board, and further down the rest of its rules.

import { useLayoutEffect } from 'preact/hooks';
import {
  editVariant,
  move,
  pressForClue,
  removal,
  removeClue,
  settingOf,
  startSolving,
} from '../actions/setting.js';
import { cellsWhere, symbolsOf } from '../model/board.js';
import { describe, withWholeBoard } from '../model/clues.js';
import * as drafts from '../model/draft.js';
import { cursorOf } from '../model/state.js';
import { t } from '../model/texts.js';
import { nameOf, TOOLS, toolsInOrder, WHOLE_BOARD } from '../model/tools.js';
import { warningsFor } from '../model/warnings.js';
import { capitalised } from '../model/words.js';
import { store } from '../store.js';
import { grid } from './grid.js';
import { isForBoard } from './input.js';
import { drawPad } from './pad.js';
import { Button, Field, Option } from './parts.jsx';

/** @import { Props } from './parts.jsx' */

/** Hears keys and pointers before the grid does, and whatever may take the board away. */
function listen() {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const isButtons = /^(Enter| )$/.test(event.key) && event.target !== grid.element;
    if (event.ctrlKey || event.metaKey || isButtons || !isForBoard(event) || !pressForClue(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onPointer = (/** @type {PointerEvent} */ event) => {
    const cell = event.target === grid.element && Object(event.composedPath()[0]).dataset.cell;
    if (cell) move(drafts.tap(Number(cell)));
  };
  addEventListener('keydown', onKey, options);
  addEventListener('pointerdown', onPointer, options);
  for (const type of ['paste', 'drop', 'popstate', 'pagehide', 'visibilitychange', 'beforeprint'])
    addEventListener(type, () => move(drafts.leave), options);
  return () => listening.abort();
}

/** @param {Props} props */
export function SetterBar({ state }) {
  const setting = settingOf(state);
  const { tool, isGathering } = setting.draft;
  const kind = drafts.kindOf(setting);
  const { field } = TOOLS[kind];
  const remove = removal(state);
  const words = drafts.wordsFor(setting);
  const { size } = setting.variant;
  const symbols = field === 'digits' ? symbolsOf(cellsWhere({ length: size + 1 }, Boolean)) : '1234567890';
  useLayoutEffect(listen, []);
  useLayoutEffect(() => {
    const digits = [...symbols].map((value) => ({ value, label: value, press: () => pressForClue(value) }));
    const erase = { press: () => pressForClue('Backspace') };
    const add = { value: 'add', label: t('add'), className: 'word primary', press: () => move(drafts.add) };
    const second = { ...add, disabled: kind === 'given' };
    drawPad(state, kind === 'given' ? { second } : { digits, erase, second });
  });
  return (
    <section id="clue" aria-label={t('clueToEnter')}>
      <div class="bar">
        <select
          aria-label={t('whatToEnter')}
          value={tool === 'given' ? kind : tool}
          onChange={({ currentTarget }) => move(drafts.chooseTool(currentTarget.value))}
        >
          {toolsInOrder().map((type) => (
            <option key={type} value={type}>
              {nameOf(type)}
            </option>
          ))}
        </select>
        <Button
          aria-pressed={Boolean(isGathering)}
          title={t('gatherMeans')}
          onClick={() => move(drafts.switchGathering(cursorOf(state)))}
          text="gather"
        />
        <Button disabled={!remove} onClick={remove} text="remove" />
      </div>
      <div class="subject row">
        <p role="status">{drafts.isBegun(setting) ? <strong>{words}</strong> : words}</p>
        <Button onClick={startSolving} text="startSolving" />
      </div>
    </section>
  );
}

/** @param {Props} props */
export function Rules({ state }) {
  const { variant } = state.board;
  if (!variant) return null;
  const { size, rules } = variant;
  const clues = [...rules.entries()].filter(([, rule]) => rule.type in TOOLS).reverse();
  const choose = (/** @type {import('../../lib/variants.js').Rule} */ rule) => {
    store.finish();
    move(drafts.chooseClue(rule));
  };
  /** @param {'title' | 'author' | 'description'} name */
  const textField = (name) => (
    <Field
      id={name}
      label={t(`text.${name}`)}
      rows={name === 'description' ? 3 : undefined}
      dir="auto"
      value={variant[name] ?? ''}
      onInput={({ currentTarget }) =>
        editVariant((old) => ({ ...old, [name]: currentTarget.value || undefined }))
      }
    />
  );
  return (
    <section id="rules" aria-label={t('rules')}>
      <ul class="warning aside">
        {warningsFor(variant).map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
      <details>
        <summary>{t('wholeBoard')}</summary>
        {WHOLE_BOARD.map((type) => (
          <Option
            key={type}
            label={Object(grid.element.strings)[`rule${capitalised(type)}`]}
            name={type}
            checked={rules.some((rule) => rule.type === type)}
            onChange={(isOn) => editVariant((old) => withWholeBoard(old, type, isOn))}
          />
        ))}
      </details>
      <details id="texts">
        <summary>{t('texts')}</summary>
        {textField('title')}
        {textField('author')}
        {textField('description')}
      </details>
      <ul id="clues" aria-label={t('clueList')}>
        {clues.map(([place, rule]) => (
          <li key={JSON.stringify(rule)} class="row">
            <Button onClick={() => choose(rule)}>{describe(rule, size)}</Button>
            <Button
              aria-label={t('labelled', { label: t('remove'), text: describe(rule, size) })}
              onClick={() => removeClue(place)}
              text="remove"
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
