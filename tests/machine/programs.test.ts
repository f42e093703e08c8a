import { describe, expect, test } from "vitest";
import { run } from "../../src/machine/run.ts";
import { atDepth, expectSameOutput, nodeOutput } from "./helpers.ts";
import { cases } from "./programs.json";

describe("programs that tracers get wrong", () => {
  test.each(cases)("$name", ({ source, output }) => expectSameOutput(source, output));
});

const LANGUAGE: Record<string, string> = {
  "no semicolons": `let a = 1\nlet b = [1, 2]\n;[a, b[0]] = [b[1], a]\na++\n++a\nconsole.log(a, b) // end`,
  "order of evaluation": `const log: string[] = []; const t = <T,>(n: string, v: T) => (log.push(n), v);
    const o = { x: 1, f(a: number, b: number) { return a + b + this.x; } };
    t("o", o)[t("k", "x")] += t("v", 2); t("r", o)[t("m", "f")](t("1", 1), t("2", 2));
    [t("a", o).x, t("b", o).x] = [t("c", 5), t("d", 6)];
    try { t("n", null as any)[t("key", 0)] = t("value", 1); } catch {} console.log(log.join(), o.x);`,
  "getters, setters and valueOf run once": `let n = 0; const o = { get g() { n++; return () => n; }, set s(v: number) { n += v; }, valueOf() { return ++n; } };
    o.g(); o.s = 10; console.log(+o < 0, (o as any) < 5, n, o);`,
  "proxies see no extra traps": `const seen: string[] = []; const p = new Proxy([1, 2], new Proxy({}, { get: (_, trap) => void seen.push(String(trap)) }));
    p[0] = p[1]; const q = { p }; p.push(3); console.log(seen.join(), q.p.length);`,
  "optional chains": `const o: any = { a: { b: [1], f() { return this.b; } }, n: null }; let i = 0;
    console.log(o?.a?.b[0], o.n?.b[i++].c, o.a.f?.()[0], o.a.g?.(i++), (o.a?.f)(), delete o.n?.x, o.n?.(), i);`,
  "logical assignment": `const o: any = { a: 0, b: 1, c: null }; let x: any, f: any;
    o.a ||= 5; o.b ||= 6; o.b &&= 7; o.c ??= 8; o.a ??= 9; x ??= 1; x &&= 2; f ||= () => 1; console.log(o, x, f.name);`,
  "updates of strings and bigints": `const o: any = { s: "5", b: 1n }; console.log(o.s++, ++o.b, o.b--, o, -(-1), - -o.s, 2 ** -1, (-2) ** 2);`,
  classes: `abstract class A { static count = 0; static { A.count = 10; } #hidden = 1; name = "a"; later?: number; act = () => this.#hidden;
      constructor(public size = 2) { A.count++; } get twice() { return this.size * 2; } #more() { return ++this.#hidden; }
      bump() { this.#hidden += 2; this.#hidden++; [this.#hidden] = [this.#hidden-- + 1]; return [this.#more(), #hidden in this]; } static async *gen() {} }
    class B extends A { extra = this.size + 1; constructor() { super(5); } bump() { return [...super.bump(), super.twice]; } }
    const b = new B(); console.log(b.bump(), b.act(), A.count, b, B, b.act.name, new (class {})(), class Named {});`,
  "names of functions": `const a = () => 1, { b = function () {} } = {} as any; const o = { c: () => a, ["d" + 1]: () => b, e() {} }; let f; f = class {};
    function outer(x = () => 0) { const y = () => x; return [x.name, y.name]; } console.log(a.name, b.name, o, f.name, outer(), outer.length);`,
  "text of a function": `function add(a, b) { return a + b; }\nconsole.log(String(add).replace(/\\s+/g, ""), String(Math.max).includes("native"));`,
  "closures in loops": `const fs: (() => number)[] = []; for (let i = 0, j = 5; i < 3; i++) fs.push(() => i++ + j);
    for (var k = 0; k < 2; k++) fs.push(() => k); for (const key in { a: 1 }) fs.push(() => key.length); console.log(fs.map((f) => f()), fs[0]());`,
  hoisting: `console.log(early(), typeof missing, v); var v = 1; var v; function early() { return inner(); function inner() { return 3; } }
    try { tdz; } catch (e) { console.log(e.name); } let tdz = 1; console.log(v);`,
  "a function declared twice": `function f() { return g(); function g() { return 1; } function g() { return 2; } } console.log(f());`,
  "a huge, empty array": `const a = new Array(4e8); a[5] = 1; a.push(2); console.log(a, [a].length);`,
  "labels and switch": `a: { console.log(1); break a; } b: c: for (const x of [1, 2, 3]) { switch (x) { case 1: continue b; case 2: { let y = x; (() => y++)(); break; } default: break c; } console.log(x); }
    d: switch (1) { case 1: break d; } let n = 0; do n++; while (n < 3); for (;;) if (n++ > 4) break; console.log(n);`,
  "try, catch and finally": `function f() { try { throw new Error("x"); } catch ({ message }) { return message; } finally { console.log("finally"); } }
    function g() { for (;;) try { return 1; } finally { break; } return 2; } function deep(n: number) { if (!n) throw n; deep(n - 1); }
    try { deep(3); } catch (e) { console.log(e); } try { null!.x; } catch (e) { console.log(e.message); } console.log(f(), g());`,
  generators: `function* g(n: number) { try { const x = yield n; yield* [x, x]; } finally { console.log("closed"); } }
    const it = g(1); console.log(it.next(), it.next(5), [...it]); for (const v of g(7)) { console.log(v); break; } const [first] = g(2); console.log(first);`,
  promises: `async function a(n: number) { console.log("a", n); await null; if (n) throw new Error("no"); return n; }
    async function* s() { yield 1; yield 2; } a(0).then((v) => console.log("then", v)); a(1).catch((e) => console.log(e.message));
    queueMicrotask(() => console.log("micro")); try { await a(2); } catch { console.log("caught"); }
    await (async () => { for await (const v of s()) console.log(v); })(); console.log(await Promise.allSettled([a(0), Promise.reject(1)]));
    await new Promise((done) => { setTimeout(done, 9); setTimeout(() => console.log("timer"), 2); });`,
  patterns: `const { a, b: [c, , ...d] = [], ["e"]: e = a, ...rest } = { a: 1, b: [2, 3, 4, 5], z: 0 } as any; let p, q; const o: any = {};
    ({ p, q = 2, r: o.r } = { p: 1, r: 3 } as any); for ([o.k, p] of [[1, 2]]); for (o.key in { z: 1 });
    const f = ({ x }: any, [y] = [x], ...zs: number[]) => ({ x, y, zs }); console.log(a, c, d, e, rest, p, q, o, f({ x: 1 }, undefined, 3));`,
  "templates and operators": `const tag = { t(s: TemplateStringsArray, ...v: number[]) { return s.raw.join("|") + v + !!this.t; } }; const n = (1, 2);
    console.log(tag.t\`a\${1}\\n\${n}\`, \`\${n > 1 ? \`x\${n}\` : ""}\`, "a" in { a: 1 }, void 0 ?? 1, null == undefined, 7 / 2 / 1, /a\\/(b)/.exec("a/b")![1], new Date(0).getTime(), new Array);`,
  "arguments and this": `function f() { return [arguments.length, this]; } const o = { f }; console.log(f(), (0, o.f)(), o.f.call(5, 1, 2), (o.f)()[1] === o, Math.max(...[1, 2]));`,
  "names that look generated": `const $$t = 1, $$_step = 2, $$z = "/*$$1*/"; console.log($$t + $$_step, $$z);`,
  "replaced built-ins": `Array.prototype.push = () => 0; JSON.stringify = () => "x"; Map.prototype.get = WeakMap.prototype.get = () => 1; (Object.prototype as any).toJSON = () => 1;
    const a = [2.5, 1]; a[2] = { s: "t" } as any; a.reverse(); console.log(a, a.length);`,
  "a bare yield": `function* g() { const a = [...yield]; console.log(a, [yield, (yield)], true ? yield : 0, "yield)", { yield: 1 }); }
    const it = g(); for (const v of [0, [1], 2, 3, 4]) it.next(v);`,
  "a loop over a yield": `function* g() { outer: for (const x of yield 1) { if (x) continue outer; console.log(x); } for (const k in yield) console.log(k); }
    const it = g(); for (const v of [0, [1, 0], { a: 1 }]) console.log(it.next(v));`,
  "awkward text": `console.log("a\\0b", "\\ud83d".length, "é😀", ["it's", 'both "\\'', "\\n"], "%d%% %s", 5); console.log("%d%% of %s", 5, "x", 1);`,
  "sort and locale": `console.log([10, 9, 1, undefined, , 2].sort(), ["b", "A", "a", "é", "B"].sort((x, y) => x.localeCompare(y)), [3, 1].toSorted(), (1234.5).toLocaleString("en"));`,
  enums: `enum A { X = 1, Y = X << 1, Z = "z" } const enum B { P } function f() { enum C { Q } return C; } console.log(A, B.P, f());`,
  printing: `const loop: any = { a: [] }; loop.a.push(loop); class P { constructor(public x = 1) {} }
    console.log(loop, [[[[1]]], {}], new Set([1, "a"]), new Int32Array(2), [, 1, , , ], Object.create(null), Symbol("s"), [new P(), 5n, () => 1], new Date(0), /x/g, { "a-b": 1, 2: 3 });
    console.log(Array.from({ length: 120 }, (_, i) => i * i), "abcdefghijklmnopqrstuvwxyz".split(""), Object.assign([1], { "-1": 2 }));`,
};

describe("tracing changes nothing", () => {
  test.each(Object.entries(LANGUAGE))("%s", async (_name, source) => {
    await expectSameOutput(source, await nodeOutput(source));
  });
});

describe("nor does unwinding the stack", () => {
  test.each(Object.entries(LANGUAGE))("%s", async (_name, source) => {
    for (const depth of [294, 295, 296]) {
      const deep = atDepth(depth, source);
      expect((await run({ source: deep })).outcome.output).toBe(await nodeOutput(deep));
    }
  });
});
