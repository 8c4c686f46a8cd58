// What several views are made of.

import { createElement } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../model/texts.js';
import { onDemand, store } from '../store.js';

/**
 * @import { ComponentChildren, FunctionComponent, JSX } from 'preact'
 * @typedef {{ state: import('../model/state.js').State }} Props what every view is drawn from
 */

/**
 * As in index.html, `text` names its words.
 * @param {JSX.IntrinsicElements['button'] & { text?: import('../model/texts.js').PlainName }} props
 */
export const Button = ({ text, ...props }) => (
  <button type="button" {...props}>
    {text ? t(text) : props.children}
  </button>
);

/** @param {{ label: string, id?: string, onClick: () => void }} props */
export const Close = ({ label, ...props }) => (
  <Button class="close" aria-label={label} {...props}>
    ×
  </Button>
);

/**
 * @template {string | number} Value
 * @param {{ label: string, value: Value, options: [Value, string][], choose: (value: Value) => void }} props
 */
export const Choice = ({ label, value, options, choose }) => (
  <label>
    {label}
    <select value={value} onChange={({ currentTarget }) => choose(options[currentTarget.selectedIndex][0])}>
      {options.map(([own, text]) => (
        <option key={own} value={own}>
          {text}
        </option>
      ))}
    </select>
  </label>
);

/** @param {{ label: string, name?: string, checked?: boolean, onChange: (isOn: boolean) => void }} props */
export const Option = ({ label, onChange, ...props }) => (
  <label class="option row" dir="auto">
    <input type="checkbox" onChange={() => onChange(!props.checked)} {...props} />
    {label}
  </label>
);

/** @param {{ label: string, rows?: number } & JSX.IntrinsicElements['input']} props */
export const Field = ({ label, rows, ...props }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the control is made just below
  <label class="field">
    {label}
    {createElement(rows ? 'textarea' : 'input', { rows, ...Object(props) })}
  </label>
);

/** @param {{ text?: string, id?: string }} props */
export const Alert = ({ text, id }) => (
  <p id={id} class="error" role="alert">
    {text}
  </p>
);

/** @param {{ id: string, title: string, children: ComponentChildren }} props */
export function Dialog({ id, title, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => store.state.dialog === id && store.finish({ notice: store.state.notice });
  /** @param {MouseEvent} event */
  const onClick = ({ target, clientX: x, clientY: y }) => {
    const box = dialog.current?.getBoundingClientRect();
    if (box && target === dialog.current && (x < box.left || x > box.right || y < box.top || y > box.bottom))
      close();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click beside it does
    <dialog
      id={id}
      ref={dialog}
      aria-labelledby={`${id}-title`}
      onCancel={close}
      onClose={close}
      onClick={onClick}
    >
      <h2 id={`${id}-title`}>{title}</h2>
      {children}
      <Close label={t('close')} onClick={close} />
    </dialog>
  );
}

/**
 * A view whose code is fetched when it is first drawn.
 * @param {() => Promise<FunctionComponent<Props>>} load
 * @returns {FunctionComponent<Props>}
 */
export function lazy(load) {
  /** @type {FunctionComponent<Props> | undefined} */
  let View;
  const keep = (/** @type {FunctionComponent<Props>} */ loaded) => {
    View = loaded;
    store.set({});
  };
  return (props) => {
    useLayoutEffect(() => void (View || onDemand(load(), keep)), []);
    return View ? <View {...props} /> : null;
  };
}
