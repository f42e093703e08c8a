import { test } from "vitest";
import { expectSameOutput, nodeOutput } from "./helpers.ts";

const onItem =
  "const a = [1, 2, 3]; Object.defineProperty(a, 1, { get, set() {}, configurable: true });";

test.each([
  'const a = [0]; Object.defineProperty(a, "0", { get });',
  "const a = Object.defineProperties([], { 5: { get } }); const b = [a];",
  "const a = [0]; a.__defineGetter__(0, get); a.push(1);",
  `${onItem} a.shift(); a.unshift(1); a.splice(0, 1); a.reverse(); a.fill(0); a.copyWithin(0, 1);`,
  `${onItem} a.sort(); a[1] = 4; a[1]++; Object.assign(a, [7, 8]); console.log(a);`,
  "const o = { get x() { return get(); } }; const p = Object.assign({}, o); Object.assign(o, { y: 1 });",
  "class A { get x() { return get(); } set x(v) {} } const a = new A(); a.x = 1; a.x += 1; a.x++;",
  "class A { get #x() { return get(); } set #x(v) {} f() { return this.#x++; } } console.log(new A().f());",
  "const o = { get length() { return get(); }, set length(n) {} }; [].push.call(o, 1); [].pop.call(o);",
  "class T extends Int8Array { get length() { return get(); } } const t = new T(3); t.fill(1); t.set([2]);",
  "class A { static get name() { return get(); } } const a = new A();",
  "const o = Object.create({ get constructor() { return get(); } });",
  "Object.defineProperty(Object.prototype, 'value', { __proto__: null, get }); const o = Object.create({ get constructor() {} });",
  "Object.defineProperty(Symbol.prototype, 'description', { get }); const s = Symbol('s');",
  "class E extends Error { get message() { return get(); } } try { throw new E(); } catch (e) {}",
  "const o = Object.create(new Proxy({}, { getPrototypeOf: () => (get(), null) }));",
  "const { proxy } = Proxy.revocable([1], { get, ownKeys: () => (get(), ['length']) });",
  "const a = [1, 2]; const at = { valueOf: get }; a.splice(at, 1); a.fill(0, at); a.copyWithin(at, at);",
])("recording calls no getter that Node would not: %s", async (text) => {
  const source = `let reads = 0; const get = () => ++reads;\n${text}\nconsole.log(reads);`;
  await expectSameOutput(source, await nodeOutput(source));
});
