// The same controlled grid in React and in Vue.
import 'valid-sudoku/grid';
import { createElement, useState } from 'react';
import { h, ref } from 'vue';

const givens = '5'.padEnd(81, '.');

export function ReactApp() {
  const [value, setValue] = useState(givens);
  const grid = createElement('sudoku-grid', {
    givens,
    value,
    onInput: (event) => setValue(event.target.value),
  });
  return createElement('main', null, grid, createElement('output', null, value));
}

export const VueApp = {
  setup() {
    const value = ref(givens);
    const onInput = (event) => {
      value.value = event.target.value;
    };
    return () =>
      h('main', [h('sudoku-grid', { givens, value: value.value, onInput }), h('output', value.value)]);
  },
};
