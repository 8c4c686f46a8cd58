// A hash table from fingerprints to places, at about 32 bytes an entry. A `Map` would take three times as
// much, and holds at most 2²⁴ entries.

/** The 32-bit words of a fingerprint. */
export const WORDS = 4;

/** An entry is a fingerprint and three more words. `NEXT` chains the entries of one bucket. */
const [LINE, SOURCE, NEXT, ENTRY_WORDS] = [WORDS, WORDS + 1, WORDS + 2, WORDS + 3];
/** Entries are kept in pages, so that growing never copies them. */
const PAGE_ENTRIES = 1 << 14;
/** The entries for each bucket, on average, at which the buckets double. */
const MOST_LOAD = 2;
/** Entries are numbered from 1. */
const NONE = 0;

export interface Place {
  source: number;
  line: number;
  isFaulty: boolean;
}

export class Seen {
  #pages: Uint32Array[] = [];
  /** The first entry of each. Their number is a power of two. */
  #buckets = new Uint32Array(PAGE_ENTRIES);
  #count = 0;

  get(fingerprint: Uint32Array): Place | undefined {
    const entry = this.#find(fingerprint);
    if (entry === NONE) return undefined;
    const source = this.#read(entry, SOURCE);
    return { source: source >>> 1, line: this.#read(entry, LINE), isFaulty: (source & 1) === 1 };
  }

  set(fingerprint: Uint32Array, { source, line, isFaulty }: Place): void {
    const entry = this.#find(fingerprint) || this.#add(fingerprint);
    this.#write(entry, LINE, line);
    this.#write(entry, SOURCE, (source << 1) | Number(isFaulty));
  }

  #read(entry: number, word: number): number {
    return this.#pages[Math.floor(entry / PAGE_ENTRIES)][(entry % PAGE_ENTRIES) * ENTRY_WORDS + word];
  }

  #write(entry: number, word: number, value: number): void {
    this.#pages[Math.floor(entry / PAGE_ENTRIES)][(entry % PAGE_ENTRIES) * ENTRY_WORDS + word] = value;
  }

  #bucketOf(firstWord: number): number {
    return firstWord & (this.#buckets.length - 1);
  }

  #find(fingerprint: Uint32Array): number {
    let entry = this.#buckets[this.#bucketOf(fingerprint[0])];
    const isSame = (value: number, word: number) => this.#read(entry, word) === value;
    while (entry !== NONE && !fingerprint.every(isSame)) entry = this.#read(entry, NEXT);
    return entry;
  }

  #add(fingerprint: Uint32Array): number {
    if (this.#count === MOST_LOAD * this.#buckets.length) {
      this.#buckets = new Uint32Array(2 * this.#buckets.length);
      for (let entry = 1; entry <= this.#count; entry++) this.#link(entry);
    }
    const entry = ++this.#count;
    this.#pages[Math.floor(entry / PAGE_ENTRIES)] ??= new Uint32Array(PAGE_ENTRIES * ENTRY_WORDS);
    for (let word = 0; word < WORDS; word++) this.#write(entry, word, fingerprint[word]);
    this.#link(entry);
    return entry;
  }

  #link(entry: number): void {
    const bucket = this.#bucketOf(this.#read(entry, 0));
    this.#write(entry, NEXT, this.#buckets[bucket]);
    this.#buckets[bucket] = entry;
  }
}
