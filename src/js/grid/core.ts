// The life of one element's state in WebAssembly.
import { boardInput } from '../board-input.js';
import { Grid, initSync } from '../generated/grid.js';
import { inlined } from '../generated/grid-module.js';
import { instantiate } from '../instantiate.js';

export const { pass } = boardInput(instantiate(initSync, inlined));

/**
 * Keeps the state in WebAssembly only while the element is in a document. Otherwise it rests in a
 * plain array, so a discarded element leaves nothing to free and no finaliser to wait for.
 */
export class Core {
  #state: Grid | Uint32Array = new Uint32Array();
  #element: Element;
  /** Painting can set off events, which must not reach the state while it is in use. */
  busy = false;

  constructor(element: Element) {
    this.#element = element;
  }

  /** `isFresh` tells the task that the grid has just been resumed, and has no settings yet. */
  use<Result>(task: (grid: Grid, isFresh: boolean) => Result): Result {
    const state = this.#state;
    const grid = state instanceof Grid ? state : new Grid(state);
    this.busy = true;
    try {
      return task(grid, grid !== state);
    } finally {
      this.busy = false;
      this.#state = this.#element.isConnected ? grid : grid.suspend();
    }
  }
}
