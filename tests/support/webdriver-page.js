// One tab of a WebDriver session, with the methods of a Puppeteer page.
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

// biome-ignore format: a table
const KEYS = {
  Backspace: '\ue003', Tab: '\ue004', Enter: '\ue006', Shift: '\ue008', Control: '\ue009', Alt: '\ue00a',
  Escape: '\ue00c', End: '\ue010', Home: '\ue011', ArrowLeft: '\ue012', ArrowUp: '\ue013',
  ArrowRight: '\ue014', ArrowDown: '\ue015', Delete: '\ue017', Meta: '\ue03d',
};
const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

/** Runs in the page: `querySelectorAll`, where `>>>` enters a shadow root. */
function select(selector) {
  const [outer, inner] = selector.split('>>>');
  const found = [...document.querySelectorAll(outer)];
  return inner ? found.flatMap((host) => [...(host.shadowRoot?.querySelectorAll(inner) ?? [])]) : found;
}

/** Runs in the page. */
function watchForErrors() {
  const errors = [];
  globalThis.uncaughtErrors = errors;
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(`${reason}`));
}

/** Runs in the page. */
function middleOf(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

export class WebDriverPage extends EventEmitter {
  #session;
  #handle;
  #url;
  /** The driver forgets modifiers between requests, so a chord goes as one. */
  #chord = [];
  #held = 0;

  constructor(session, handle) {
    super();
    [this.#session, this.#handle] = [session, handle];
  }

  async #send(method, path, body) {
    await this.bringToFront();
    return this.#session.send(method, path, body);
  }

  async bringToFront() {
    if (this.#session.current === this.#handle) return;
    await this.#session.send('POST', '/window', { handle: this.#handle });
    this.#session.current = this.#handle;
  }

  async #navigate(path, body) {
    await this.reportErrors();
    await this.#send('POST', path, body);
    this.#url = await this.#send('GET', '/url');
    await this.evaluate(watchForErrors);
  }

  url = () => this.#url;
  goto = (url) => this.#navigate('/url', { url });
  reload = () => this.#navigate('/refresh');
  goBack = () => this.#navigate('/back');

  async reportErrors() {
    const messages = await this.evaluate(() => globalThis.uncaughtErrors?.splice(0));
    for (const message of messages ?? []) this.emit('pageerror', { message });
  }

  async evaluate(task, ...values) {
    const script = `const [values, done] = arguments;
      // From a task of the page's own: within the driver's script, microtasks run too early.
      new Promise((resolve) => setTimeout(resolve)).then(() => (${task})(...JSON.parse(values))).then(
        (value) => done(JSON.stringify({ value: value instanceof Node ? {} : value })),
        (error) => done(JSON.stringify({ error: error + '' })));`;
    const args = [JSON.stringify(values)];
    const { value, error } = JSON.parse(await this.#send('POST', '/execute/async', { script, args }));
    if (error) throw new Error(error);
    return value;
  }

  $$eval = (selector, task, ...values) =>
    this.evaluate(`(where, ...rest) => (${task})((${select})(where), ...rest)`, selector, ...values);

  $eval = (selector, task, ...values) =>
    this.$$eval(selector, `([first], ...rest) => (${task})(first, ...rest)`, ...values);

  async waitForFunction(test, _options, ...values) {
    for (const patience = AbortSignal.timeout(30_000); !patience.aborted; await sleep(25)) {
      if (await this.evaluate(`async (...all) => Boolean(await (${test})(...all))`, ...values)) return;
    }
    throw new Error(`Timed out waiting for ${test} with ${values}`);
  }

  waitForSelector = (selector) => this.waitForFunction(`(where) => (${select})(where).length`, {}, selector);
  focus = (selector) => this.$eval(selector, (element) => element.focus());

  async click(selector, { count = 1 } = {}) {
    const move = { type: 'pointerMove', ...(await this.$eval(selector, middleOf)) };
    const click = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const actions = [move, ...Array(count).fill(click).flat()];
    await this.#send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  async #key(type, name) {
    this.#chord.push({ type, value: KEYS[name] ?? name });
    if (MODIFIERS.includes(name)) this.#held += type === 'keyDown' ? 1 : -1;
    if (this.#held > 0 || type === 'keyDown') return;
    await this.#send('POST', '/actions', {
      actions: [{ type: 'key', id: 'keys', actions: this.#chord.splice(0) }],
    });
  }

  keyboard = {
    down: (name) => this.#key('keyDown', name),
    up: (name) => this.#key('keyUp', name),
    type: async (text) => {
      for (const character of text) for (const type of ['keyDown', 'keyUp']) await this.#key(type, character);
    },
  };
}
