/**
 * Asks g++ which names each standard header declares, and writes the answer to gxx-names.json.
 * The table is of g++ 12. Run this as `node scripts/gxx-names.ts`.
 */
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

const TABLE = join(import.meta.dirname, "../src/machine/cpp/compiler/header/gxx-names.json");

/** A message asks for the first of these that declares a name, so none precedes one that it includes. */
const HEADERS = `
  cstddef cstdint climits cfloat cassert cerrno cstdarg cctype cstring ctime cstdlib cstdio cinttypes
  clocale csignal csetjmp cfenv cwctype cwchar cstdbool ciso646 initializer_list type_traits limits
  utility typeinfo exception new ratio cmath iosfwd string_view string stdexcept system_error ios
  streambuf ostream istream iostream sstream fstream iterator locale iomanip array tuple vector deque
  list forward_list set map unordered_set unordered_map stack queue bitset numeric algorithm
  functional memory optional variant any typeindex charconv chrono thread random complex valarray
  assert.h ctype.h errno.h float.h inttypes.h iso646.h limits.h locale.h malloc.h math.h memory.h
  setjmp.h signal.h stdarg.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h strings.h time.h
  unistd.h wchar.h wctype.h sys/time.h sys/types.h`
  .trim()
  .split(/\s+/);

const STREAMS = "ifstream ofstream fstream istringstream ostringstream stringstream".split(" ");
/** Many headers declare these in part, so each counts only where this use of it compiles. */
const USES: Record<string, string> = {
  ...Object.fromEntries(STREAMS.map((name) => [`std::${name}`, `sizeof(std::${name})`])),
  "std::array": "sizeof(std::array<int, 1>)",
  "std::tuple": "sizeof(std::tuple<int>)",
  "std::find": "std::find((int*)0, (int*)0, 0)",
  "std::remove": "std::remove((int*)0, (int*)0, 0)",
};

function gxx(flags: string, input: string) {
  const args = `-std=c++17 -w -fno-diagnostics-show-caret ${flags} -`.split(" ");
  const env = { ...process.env, LC_ALL: "C" };
  const result = spawnSync("g++", args, { input, env, encoding: "utf8", maxBuffer: 1e8 });
  if (result.error) throw result.error;
  return result;
}

/** As `std::name` or, for a global name or a macro, `::name`. */
function namesIn(header: string): string[] {
  const text = gxx("-x c++ -E -P -dD", `#include <${header}>\n`).stdout;
  const macros = new Set<string>();
  for (const [, verb, name] of text.matchAll(/^#(define|undef) ([a-z]\w*)/gim))
    macros[verb === "define" ? "add" : "delete"](`::${name}`);
  const code = text.replace(/^#.*/gm, "");
  // `std` is always declared, which gives every header a place in the table.
  const words = new Set(["std", ...(code.match(/\b[a-z]\w*/gi) ?? [])]);
  const names = [...words].flatMap((word) => [`std::${word}`, `::${word}`]);
  const probes = names.map((name, at) =>
    USES[name] ? `using _${at} = decltype(${USES[name]});` : `namespace _${at} { using ${name}; }`,
  );
  const input = `${code}\n# 1 "probes"\n${probes.join("\n")}\n`;
  const { stderr } = gxx("-x c++-cpp-output -fsyntax-only", input);
  const errors = stderr.matchAll(/^probes:(\d+):\d+: error: (?!.*may not name namespace)/gm);
  const refused = new Set([...errors].map(([, line]) => Number(line) - 1));
  return [...new Set([...macros, ...names.filter((_, at) => !refused.has(at))])];
}

const headersOf = new Map<string, string[]>();
for (const header of HEADERS)
  for (const name of namesIn(header)) headersOf.set(name, [...(headersOf.get(name) ?? []), header]);

/** Names, under the headers that declare them. Both are parted by spaces. */
const table: Record<string, string> = {};
for (const name of [...headersOf.keys()].sort()) {
  const headers = headersOf.get(name)!.join(" ");
  table[headers] = table[headers] ? `${table[headers]} ${name}` : name;
}
writeFileSync(TABLE, `${JSON.stringify(table, null, 2)}\n`);
