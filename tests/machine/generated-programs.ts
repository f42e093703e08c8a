import * as fc from "fast-check";

/** The variables that every generated program declares, and prints at its end. */
export const NAMES = ["x", "y", "a", "b", "o", "m", "s"];

const small = fc.integer({ min: -2, max: 6 }).map((n) => (n < 0 ? `(${n})` : `${n}`));
const pick = fc.constantFrom;
const join = (template: TemplateStringsArray, ...parts: fc.Arbitrary<string>[]) =>
  fc.tuple(...parts).map((texts) => String.raw(template, ...texts));

const { statement } = fc.letrec<Record<string, string>>((tie) => {
  const [value, place, body] = [tie("value"), tie("place"), tie("statement")];
  const array = pick("a", "b", "o.list");
  const index = fc.oneof(fc.nat(4).map(String), join`(${value} & 3)`);
  const choice = (depthIdentifier: string, ...options: fc.Arbitrary<string>[]) =>
    fc.oneof({ maxDepth: 3, depthIdentifier }, ...options);
  return {
    place: choice("place", pick("x", "y", "o.n", "box.n"), join`${array}[${index}]`),
    value: choice(
      "value",
      small,
      place,
      join`(${value} ${pick("+", "-", "*", "/", "%", "&&", "||", "??")} ${value})`,
      join`(${value} ${pick("<", "<=", ">", "===", "!=")} ${value} ? ${value} : ${value})`,
      join`(${place} ${pick("=", "+=", "-=", "||=", "&&=", "??=")} ${value})`,
      join`(${place}${pick("++", "--")})`,
      join`(${pick("++", "--")}${place})`,
      join`${pick("twice", "next", "box.add", "Math.abs", "m.get")}(${value})`,
      join`${array}.${pick("pop()", "shift()", "length", "at(-1)", "reduce((p, q) => p + q, 0)")}`,
      join`${array}.${pick("push", "unshift", "indexOf")}(${value})`,
      join`o.inner?.[${index}]`,
    ),
    statement: choice(
      "statement",
      join`${place} = ${value};`,
      join`console.log(${value}, ${array});`,
      join`[${place}, ${place}] = [${value}, ${value}];`,
      join`${array}.${pick("reverse()", "sort()", "sort((p, q) => q - p)", "copyWithin(0, 2)")};`,
      join`${array}.${pick("splice", "fill")}(${small}, ${small}, ${value});`,
      join`${pick("b", "o.inner")} = ${array}${pick("", ".slice(1)", ".map(twice)", ".filter((v) => v > 1)")};`,
      join`b = [${value}, ...${array}.slice(0, 3)];`,
      join`${array}.length = ${index};`,
      join`${pick("m.set", "m.delete", "s.add", "s.delete")}(${value}, ${value});`,
      join`delete ${pick("o.inner", "o.n", "a[1]")};`,
      join`Object.assign(o, { n: ${value} });`,
      join`if (${value} < ${value}) ${body} else ${body}`,
      join`{ let x = ${small}; const up = () => x++; ${body} y = up() + x; }`,
      join`for (let i = 0; i < 2; i++) { ${body} if (${value}) ${pick("continue", "break")}; ${body} }`,
      join`for (const y2 of ${array}.slice(0, 2)) { x = y2; ${body} }`,
      join`try { ${body} fail(${value}); } catch (e) { y = e; } finally { ${body} }`,
      join`switch (${value}) { case 1: ${body} case 2: break; default: ${body} }`,
      join`for (const turn of count()) { x = turn; ${body} }`,
    ),
  };
});

export const programs = fc
  .array(statement, { minLength: 6, maxLength: 12 })
  .map((statements) =>
    [
      "let x = 1, y = 2, a = [3, 1, 2, 1], b = [5];",
      "const o = { n: 0, list: [4, 4] }, m = new Map(), s = new Set();",
      "const twice = (n) => 2 * n;",
      "const next = ((total) => (n) => (total += n))(0);",
      "const box = new (class { n = 0; #sum = 0; add(n) { return this.#sum += n; } })();",
      "function fail(n) { if (n > 1) throw n; }",
      "function* count() { yield 1; yield y; }",
      ...statements,
      `console.log(${NAMES.join(", ")});`,
    ].join("\n"),
  );
