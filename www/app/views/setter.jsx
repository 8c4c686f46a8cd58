// Entering a variant: a bar and a keypad right under the board, and further down the rest of its rules.
import { useLayoutEffect } from 'preact/hooks';
import {
  addClue,
  changeDraft,
  chooseClue,
  editVariant,
  pressForClue,
  removal,
  removeClue,
} from '../actions/setting.js';
import { chosenClue, describe, draftOf, typedValue, withWholeBoard } from '../model/clues.js';
import { cursorOf } from '../model/state.js';
import { adviceFor, TOOLS, WHOLE_BOARD } from '../model/tools.js';
import { warningsFor } from '../model/warnings.js';
import { capitalised } from '../model/words.js';
import { store } from '../store.js';
import { grid } from './grid.js';
import { isForBoard } from './input.js';
import { drawPad } from './pad.js';
import { Button } from './parts.jsx';

/** @import { Props } from './parts.jsx' */

/** Hears keys and pointers before the grid does. */
function listen() {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const isButtons = event.key === 'Enter' && event.target !== grid.element;
    if (event.ctrlKey || event.metaKey || isButtons || !isForBoard(event) || !pressForClue(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // Going on to other cells adds the clue whose value has been typed.
  const onPointer = (/** @type {PointerEvent} */ { target, shiftKey, ctrlKey, metaKey }) => {
    const { value, isGathering } = draftOf(store.state);
    if (target === grid.element && value && !(isGathering || shiftKey || ctrlKey || metaKey))
      addClue({ isInPassing: true });
  };
  addEventListener('keydown', onKey, options);
  addEventListener('pointerdown', onPointer, options);
  return () => listening.abort();
}

/** @param {Props} props */
export function SetterBar({ state }) {
  useLayoutEffect(listen, []);

  const [{ tool, value, isGathering }, { variant }] = [draftOf(state), state.board];
  const [{ field }, remove] = [TOOLS[tool], removal(state)];
  const chosen = variant?.rules[chosenClue(variant, tool, state.selection)];
  const digits = [...'1234567890'].map((name) => ({ name, label: name, press: () => pressForClue(name) }));
  const add = { name: 'add', label: 'Add', look: 'primary', isOff: tool === 'given', press: () => addClue() };
  const erase = { name: 'erase', label: 'Erase', press: () => pressForClue('Backspace') };
  useLayoutEffect(() =>
    drawPad(state, {
      digits: field ? digits : undefined,
      erase: tool === 'given' ? undefined : erase,
      second: add,
    }),
  );
  /** @param {string} next */
  const setTool = (next) => {
    if (next === 'given') store.set({ selection: [cursorOf(state)] });
    changeDraft({ tool: next, value: '', isGathering: false });
  };
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    addClue();
  };
  return (
    <form id="clue" onSubmit={onSubmit}>
      <select
        aria-label="What to enter"
        value={tool}
        onChange={({ currentTarget }) => setTool(currentTarget.value)}
      >
        {Object.entries(TOOLS).map(([type, { name }]) => (
          <option key={type} value={type}>
            {name}
          </option>
        ))}
      </select>
      {field && (
        <input
          type="text"
          inputMode={field === 'digits' ? 'text' : 'none'}
          autocomplete="off"
          aria-label={capitalised(field)}
          placeholder={(chosen && typedValue(chosen)) || capitalised(field)}
          value={value}
          onInput={({ currentTarget }) => changeDraft({ value: currentTarget.value })}
        />
      )}
      {tool !== 'given' && (
        <Button
          aria-pressed={Boolean(isGathering)}
          title="Each tap adds a cell to the selection"
          onClick={() => changeDraft({ isGathering: !isGathering })}
        >
          + Cells
        </Button>
      )}
      {tool !== 'given' && (
        <Button disabled={!remove} onClick={remove}>
          Remove
        </Button>
      )}
    </form>
  );
}

/** @param {Props} props */
export function Rules({ state }) {
  const { variant } = state.board;
  if (!variant) return null;
  const { size, rules } = variant;
  const clues = [...rules.entries()].filter(([, rule]) => rule.type in TOOLS).reverse();
  /**
   * @param {'title' | 'author' | 'description'} name
   * @param {string} label
   */
  const textField = (name, label, Field = /** @type {'input'} */ ('input')) => (
    <label for={name}>
      {label}
      <Field
        id={name}
        dir="auto"
        value={variant[name] ?? ''}
        onInput={({ currentTarget }) =>
          editVariant((own) => ({ ...own, [name]: currentTarget.value || undefined }))
        }
      />
    </label>
  );
  return (
    <section id="rules" aria-label="Rules">
      <p class="aside">{adviceFor(draftOf(state).tool)}</p>
      <ul class="warnings">
        {warningsFor(variant).map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
      <details>
        <summary>Rules of the whole board</summary>
        {Object.entries(WHOLE_BOARD).map(([type, text]) => {
          const isOn = rules.some((rule) => rule.type === type);
          return (
            <label key={type} class="option">
              <input
                type="checkbox"
                name={type}
                checked={isOn}
                onChange={() => editVariant((own) => withWholeBoard(own, type, !isOn))}
              />
              {text}
            </label>
          );
        })}
      </details>
      <details id="texts">
        <summary>Title, author and rules text</summary>
        {textField('title', 'Title')}
        {textField('author', 'Author')}
        {textField(
          'description',
          'Rules text, which is shown but not checked',
          /** @type {any} */ ('textarea'),
        )}
      </details>
      <ul id="clues" aria-label="Clues">
        {clues.map(([place, rule]) => (
          <li key={JSON.stringify(rule)}>
            <Button onClick={() => chooseClue(rule, size)}>{describe(rule, size)}</Button>
            <Button aria-label={`Remove: ${describe(rule, size)}`} onClick={() => removeClue(place)}>
              Remove
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
