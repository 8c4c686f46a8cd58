// localStorage, which may be blocked or full. What cannot be written waits in memory, and is tried again.

export class SafeStorage {
  /** @type {Map<string, string>} */
  #unsaved = new Map();
  #isBlocked = false;
  #storage;

  /** @param {() => Storage} storage a function, since even naming `localStorage` may throw */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @returns {'blocked' | 'full' | undefined} */
  get trouble() {
    if (this.#isBlocked) return 'blocked';
    return this.#unsaved.size > 0 ? 'full' : undefined;
  }

  /**
   * @template Result
   * @param {(storage: Storage) => Result} task
   */
  #attempt(task) {
    try {
      const result = task(this.#storage());
      this.#isBlocked = false;
      return result;
    } catch (error) {
      this.#isBlocked = Object(error).name !== 'QuotaExceededError';
      return undefined;
    }
  }

  keys() {
    return [...new Set([...(this.#attempt(Object.keys) ?? []), ...this.#unsaved.keys()])];
  }

  /**
   * Gives nothing for what is missing, or is no JSON.
   * @param {string} key
   */
  read(key) {
    try {
      return JSON.parse(this.text(key) ?? '');
    } catch {
      return undefined;
    }
  }

  /** @param {string} key */
  text(key) {
    return this.#unsaved.get(key) ?? this.#attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  /**
   * Says whether it is now really stored.
   * @param {string} key
   * @param {unknown} value
   */
  write(key, value) {
    this.#unsaved.set(key, JSON.stringify(value));
    this.flush();
    return !this.#unsaved.has(key);
  }

  /** @param {string} key */
  remove(key) {
    this.#unsaved.delete(key);
    this.#attempt((storage) => storage.removeItem(key));
    this.flush();
  }

  flush() {
    for (const [key, text] of this.#unsaved) {
      this.#attempt((storage) => {
        storage.setItem(key, text);
        this.#unsaved.delete(key);
      });
    }
  }
}
