/** Random C++ programs in which nothing is undefined, so that any compiler must print the same. */
import { seededRandom } from "../../../src/trace/random.ts";

const INTEGERS = [
  "bool",
  "char",
  "unsigned char",
  "short",
  "unsigned short",
  "int",
  "unsigned",
  "long",
  "unsigned long",
];
const REALS = ["float", "double", "long double"];
const LITERALS = [
  "0",
  "1",
  "-1",
  "7",
  "127",
  "-128",
  "255",
  "65535",
  "2147483647",
  "4294967295u",
  "(-2147483647 - 1)",
  "9007199254740993",
  "-9223372036854775807",
  "18446744073709551615ul",
];

const PRELUDE = `#include <cstdio>
#include <string>
#include <vector>
using namespace std;
template <class A, class B> auto divided(A a, B b) { return b == 0 || b == B(-1) ? a + B(0) : a / b; }
template <class A, class B> auto remaining(A a, B b) { return b == 0 || b == B(-1) ? a + B(0) : a % b; }
template <class T> T bounded(T x) { return x > -1e9 && x < 1e9 ? x : T(0.1); }
struct Shape { short tag = 1; virtual long of(long n) const { return n ^ tag; } virtual ~Shape() {} };
struct Extra { char pad = 3; virtual ~Extra() {} };
struct Square : Extra, virtual Shape { long of(long n) const override { return n / 3 + pad; } };
struct Record { char c; long l; unsigned bits : 5; int more : 19; short row[3]; double d; };
struct Loud { int id; ~Loud() { printf("~%d ", id); } };
Record passed(Record r, int n) { r.row[(unsigned)n % 3] ^= n; r.bits += n & 63; return r; }
void risky(long n) { Loud loud{int(n & 7)}; if (n % 3 == 1) throw int(n & 255); if (n % 3 == 2) throw Square(); }
`;

export function generateProgram(seed: number): string {
  const random = seededRandom(seed);
  const below = (count: number) => Math.floor(random() * count);
  const pick = <T>(options: T[]): T => options[below(options.length)];
  const index = (length: number, depth = 0) => `(unsigned)(${whole(depth)}) % ${length}`;
  const place = (): string =>
    pick([
      () => `i${below(INTEGERS.length)}`,
      () => `i${below(INTEGERS.length)}`,
      () => `grid[(unsigned)i5 % 3][i2 % 4]`,
      () => `r.${pick(["c", "l", "bits", "more", "row[1]"])}`,
      () => "*p",
      () => `v[i6 % v.size()]`,
    ])();

  function whole(depth: number): string {
    if (depth <= 0) return random() < 0.75 ? place() : pick(LITERALS);
    const [a, b] = [`(${whole(depth - 1)})`, `(${whole(depth - 1)})`];
    return pick([
      () => `(${pick(["unsigned", "unsigned long"])})${a} ${pick(["+", "-", "*"])} (unsigned)${b}`,
      () => `(unsigned long)${a} ${pick(["+", "-", "*"])} ${b}`,
      () => `(short)${a} ${pick(["+", "-", "*"])} (short)${b}`,
      () => `(long)(int)${a} ${pick(["+", "-", "*"])} (int)${b}`,
      () => `${pick(["divided", "remaining"])}(+${a}, +${b})`,
      () => `${a} ${pick(["&", "|", "^", "<", "<=", ">", ">=", "==", "!=", "&&", "||"])} ${b}`,
      () => `${a} >> (${b} & 31)`,
      () => `(unsigned long)${a} ${pick(["<<", ">>"])} (${b} & 63)`,
      () => `${pick(["~", "!"])}${a}`,
      () => `(${pick(INTEGERS)})${a}`,
      () => `${place()} ? ${a} : ${b}`,
      () => `(long)bounded(${real(depth - 1)})`,
      () => `${real(depth - 1)} ${pick(["<", ">=", "==", "!="])} ${real(depth - 1)}`,
      () => `shapes[${a} & 1]->of(${b})`,
    ])();
  }

  function real(depth: number): string {
    if (depth <= 0) return pick([`f${below(3)}`, `f${below(3)}`, "r.d", "0.1", "2.5f", "-1e-3L"]);
    if (random() < 0.3) return `(${pick(REALS)})(${whole(depth - 1)})`;
    return `bounded(${real(depth - 1)} ${pick(["+", "-", "*", "/"])} ${real(depth - 1)})`;
  }

  function statement(depth: number): string {
    const block = () => `{ ${statement(depth - 1)}\n${statement(depth - 1)} }`;
    const simple = [
      () => `${place()} = ${whole(2)};`,
      () => `${place()} ^= ${whole(2)};`,
      () => `i${below(INTEGERS.length)} = ${whole(3)};`,
      () => `f${below(3)} = bounded(${real(2)});`,
      () => `r = passed(r, ${whole(1)});`,
      () => `p = &grid[${index(3)}][${index(4)}];`,
      () => `v.push_back(${whole(1)});`,
      () => `s = s.substr(s.size() / 3) + to_string(${whole(1)});`,
    ];
    const compound = [
      () => `if (${whole(2)}) ${block()} else ${block()}`,
      () =>
        `for (int k = 0; k < 3; k++) { if (${whole(1)}) ${pick(["continue", "break", ";"])}; ${block()} }`,
      () =>
        `switch (${index(4, 1)}) { case 0: ${block()} case 1: ${block()} break; default: ${block()} }`,
      () =>
        `try { Loud loud{9}; risky(${whole(1)}); ${block()} } catch (int n) { i5 ^= n; } catch (const Shape& e) { i7 = e.of(i7); }`,
      () => `[&, copy = i5] { ${block()} i3 ^= copy; }();`,
    ];
    return pick(depth > 0 && random() < 0.4 ? compound : simple)();
  }

  const names = INTEGERS.map((_, at) => `i${at}`);
  const show = `printf("${names.map(() => "%ld").join(" ")} %.9g %.17g %.21Lg %d %d %d %ld %s\\n", ${names.map((name) => `(long)${name}`)}, f0, f1, f2, *p, r.bits, r.more, v.back(), s.c_str());`;
  return `${PRELUDE}int main() {
${INTEGERS.map((type, at) => `${type} i${at} = (${type})${pick(LITERALS)};`).join("\n")}
${REALS.map((type, at) => `${type} f${at} = ${below(1000)} / 7.0;`).join("\n")}
int grid[3][4] = {{1, 2}, {3}}, *p = grid[1];
Record r = {'a', 5, 3, -9, {1, 2, 3}, 0.3};
vector<long> v = {4};
string s;
Shape plain; Square square; const Shape* shapes[] = {&plain, &square};
auto show = [&] { ${show} };
for (int round = 0; round < 4; round++) {
${Array.from({ length: 50 }, () => `${statement(2)}\nshow();`).join("\n")}
}
}
`;
}
