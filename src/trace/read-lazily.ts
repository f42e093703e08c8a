const READERS = Symbol();
const getters: Record<string, PropertyDescriptor> = {};

export function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => (result ??= { value: compute() }).value;
}

/**
 * Adds fields that are worked out when read, yet spread and compare as any other does.
 *
 * Getters in an object literal would do the same, but V8 makes each anew among its long-lived
 * objects. All that they refer to then waits for a full collection, which stalls the page.
 */
export function withLazy<Known, Lazy>(
  known: Known,
  readers: { [Name in keyof Lazy]: () => Lazy[Name] },
): Known & Lazy {
  Object.defineProperty(known, READERS, { value: readers });
  for (const name in readers) {
    getters[name] ??= {
      enumerable: true,
      get(this: { [READERS]: typeof readers }) {
        return this[READERS][name]();
      },
    };
    Object.defineProperty(known, name, getters[name]);
  }
  return known as Known & Lazy;
}
