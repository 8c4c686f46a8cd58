// One grid in each framework, whose props the test replaces at will.
import 'valid-sudoku/grid';
import * as lit from 'lit';
import * as preact from 'preact';
import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import * as svelte from 'svelte';
import * as vue from 'vue';
import Grid from './Grid.svelte.js';

const MOUNTS = {
  react(holder) {
    const root = createRoot(holder);
    return (props) => flushSync(() => root.render(createElement('sudoku-grid', props)));
  },
  preact: (holder) => (props) => preact.render(preact.h('sudoku-grid', props), holder),
  vue: (holder) => (props) => vue.render(vue.h('sudoku-grid', props), holder),
  svelte(holder) {
    const { show } = svelte.mount(Grid, { target: holder });
    return (props) => svelte.flushSync(() => show(props));
  },
  lit: (holder) => (props) => {
    const { value, givens, highlighted, marks, name, readonly, form, state } = props;
    const template =
      'state' in props
        ? lit.html`<sudoku-grid .state=${state}></sudoku-grid>`
        : lit.html`<sudoku-grid .value=${value} .givens=${givens} .highlighted=${highlighted} .marks=${marks}
            .name=${name} .readonly=${readonly} .form=${form}></sudoku-grid>`;
    lit.render(template, holder);
  },
};

/** What the grid holds after each set of props. */
globalThis.renderEach = (framework, steps) => {
  const holder = document.body.appendChild(document.createElement('div'));
  const render = MOUNTS[framework](holder);
  return steps.map((props) => {
    render(props);
    const grid = holder.querySelector('sudoku-grid');
    const { givens, value, highlighted, marks, readonly } = grid;
    return {
      givens,
      value,
      highlighted,
      marks,
      readonly,
      name: grid.getAttribute('name'),
      form: grid.form?.id ?? null,
    };
  });
};
