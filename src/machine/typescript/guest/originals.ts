/**
 * The built-ins that the machine relies on, taken before the program can replace them. For the
 * same reason, code that runs after the program has started avoids methods, spreads and for-of.
 */
type Method<Self, Args extends unknown[], Result> = (this: Self, ...args: Args) => Result;

function detach<Self, Args extends unknown[], Result>(
  method: Method<Self, Args, Result>,
): (self: Self, ...args: Args) => Result {
  return Function.prototype.call.bind(method) as (self: Self, ...args: Args) => Result;
}

type AnyMap = Map<unknown, unknown>;
type Visit = (value: unknown, key: unknown) => void;

export const {
  apply,
  construct,
  ownKeys,
  defineProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
} = Reflect;
export const { hasOwn, setPrototypeOf } = Object;
export const { isArray } = Array;
export const { isInteger } = Number;
export const { parse } = JSON;
const scope = globalThis as { machineJSON?: JSON };
export const { stringify } = scope.machineJSON ?? JSON;
delete scope.machineJSON;
export const { Error: OriginalError, TypeError: OriginalTypeError, String: toText } = globalThis;

export const inherits = detach<object, [object], boolean>(Object.prototype.isPrototypeOf);
export const isEnumerable = detach<object, [PropertyKey], boolean>(
  Object.prototype.propertyIsEnumerable,
);
export const getterOf = detach<object, [PropertyKey], unknown>(
  (Object.prototype as { __lookupGetter__(key: PropertyKey): unknown }).__lookupGetter__,
);
export const sliceText = detach(String.prototype.slice);
export const sliceBytes = detach<ArrayBuffer, [number, number], ArrayBuffer>(
  ArrayBuffer.prototype.slice,
);
export const includesText = detach(String.prototype.includes);
export const mapHas = detach<AnyMap, [unknown], boolean>(Map.prototype.has);
export const setHas = detach<Set<unknown>, [unknown], boolean>(Set.prototype.has);
export const eachInMap = detach<AnyMap, [Visit], void>(Map.prototype.forEach);
export const eachInSet = detach<Set<unknown>, [Visit], void>(Set.prototype.forEach);
export const timeOf = detach(Date.prototype.getTime);

export const prototypes = {
  map: Map.prototype,
  set: Set.prototype,
  date: Date.prototype,
  regExp: RegExp.prototype,
  error: Error.prototype,
  promise: Promise.prototype,
  typedArray: getPrototypeOf(Int32Array.prototype) as object,
};

const detachGetter = <Result>(owner: object, name: string): ((self: unknown) => Result) =>
  detach(getterOf(owner, name) as () => Result);

export const typedLength = detachGetter<number>(prototypes.typedArray, "length");
export const descriptionOf = detachGetter<string | undefined>(Symbol.prototype, "description");
export const { isView } = ArrayBuffer;

/** Copies the methods onto the object itself, where changes to the prototype cannot reach. */
export function shielded<T extends object>(collection: T): T {
  const prototype = getPrototypeOf(collection) as Record<string, unknown>;
  for (const name of ["get", "set", "has", "add", "delete", "forEach"]) {
    defineProperty(collection, name, { value: prototype[name] });
  }
  return collection;
}

/** An array that inherits nothing, so it has no methods and no `toJSON`. */
export function bareList<T>(): T[] {
  return setPrototypeOf([], null) as T[];
}

export function bare<const T extends object>(object: T): T {
  return setPrototypeOf(object, null) as T;
}

/** Replaces a method, keeping its name and length. */
export function replaceMethod(
  owner: object,
  name: string,
  method: (...args: never[]) => unknown,
): void {
  const original = (owner as Record<string, { length: number } | undefined>)[name];
  defineProperty(method, "name", { value: name });
  defineProperty(method, "length", { value: original?.length ?? method.length });
  defineProperty(owner, name, { value: method, writable: true, configurable: true });
}
