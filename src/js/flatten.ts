/** The items of each batch in turn. A generator would do, but takes three times as long an item. */
export function flatten<Item>(batches: AsyncGenerator<Item[], void>): AsyncIterableIterator<Item> {
  const end = { done: true, value: undefined } as const;
  let items: Item[] = [];
  let place = 0;
  /** Shared, so that overlapping calls of `next` are answered in order. */
  let refill: Promise<boolean> | undefined;

  async function takeBatch(): Promise<boolean> {
    const batch = await batches.next();
    [items, place, refill] = [batch.value ?? [], 0, undefined];
    return !batch.done;
  }

  async function next(): Promise<IteratorResult<Item>> {
    while (place >= items.length) {
      refill ??= takeBatch();
      if (!(await refill)) return end;
    }
    return { done: false, value: items[place++] };
  }

  return {
    next,
    async return() {
      items = [];
      await batches.return();
      return end;
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
