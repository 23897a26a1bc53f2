import * as v from 'valibot';

/** Why a store is not saving. */
export type StoreFault = 'blocked' | 'full' | 'damaged' | 'newer';

/** Something is stored that cannot be read. Only this can be put right by `discard`. */
export const isUnreadable = (fault: StoreFault | undefined): boolean => fault === 'damaged' || fault === 'newer';

/** A stored format: JSON with a `version` beside its own fields. */
export interface Format<T> {
  version: number;
  /** The earliest version that the schema takes too. */
  oldest?: number;
  /** Reads a record. It fails, or throws, on damage. */
  schema: v.GenericSchema<unknown, T>;
  /** The fields to store, unless they are the value's own. */
  write?(value: T): object;
}

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Anything but `true` is off. */
export const FLAG = v.fallback(v.boolean(), false);

/** One key of the browser's storage. It never throws, and never writes over what it cannot read. */
export class Store<T> {
  fault: StoreFault | undefined;
  /** What was last read or written, so that a text is decoded only once. */
  #known: { text: string; value: T } | undefined;

  constructor(
    readonly key: string,
    private readonly format: Format<T>,
    private readonly area: 'localStorage' | 'sessionStorage' = 'localStorage',
  ) {}

  load(): T | undefined {
    this.fault = undefined;
    let text: string | null;
    try {
      text = globalThis[this.area].getItem(this.key);
    } catch {
      this.fault = 'blocked';
      return undefined;
    }
    if (text === null) return undefined;
    if (text === this.#known?.text) return this.#known.value;
    let newer = false;
    try {
      const record = JSON.parse(text);
      const { version, oldest = version } = this.format;
      if (Number.isInteger(record.version) && record.version >= oldest && record.version <= version) {
        this.#known = { text, value: v.parse(this.format.schema, record) };
        return this.#known.value;
      }
      newer = record.version > version;
    } catch {
      // Reported below, like a record with no version.
    }
    this.fault = newer ? 'newer' : 'damaged';
    return undefined;
  }

  /** Reads before it writes, since another tab may have written in between. */
  update(change: (stored: T | undefined) => T): void {
    const stored = this.load();
    if (!this.fault) this.replace(change(stored));
  }

  /** Writes over whatever is there. */
  replace(value: T): void {
    this.fault = undefined;
    const text = JSON.stringify({ version: this.format.version, ...(this.format.write?.(value) ?? value) });
    try {
      globalThis[this.area].setItem(this.key, text);
      this.#known = { text, value };
    } catch (error) {
      this.fault = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  discard(): void {
    try {
      globalThis[this.area].removeItem(this.key);
    } catch {
      this.fault = 'blocked';
    }
  }
}

/** The keys of `localStorage` that begin with this. */
export function keysUnder(prefix: string): string[] {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '');
    return keys.filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
