import { expect, test } from "vitest";
import { narrate } from "../../../src/trace/narration.ts";
import { standingOf } from "../../../src/trace/places.ts";
import { pointerIn, referenceIn } from "../../../src/trace/values.ts";
import { record, shown, statesOf, variablesOf } from "./recorded.ts";

/** After each change the program prints its containers, and the trace must show the same. */
const CHURN = `
template <class C> string row(const C& c) {
  ostringstream s;
  for (auto& x : c) s << (s.tellp() ? ", " : "") << x;
  return s.str();
}
int main() {
  int steps;
  cin >> steps;
  vector<int> v; deque<int> d; list<int> l; set<int, greater<int>> s; unordered_set<int> u; multiset<int> m;
  for (int turn = 0; turn < steps; turn++) {
    int x = rand() % 40, how = rand() % 16;
    if (how < 5) v.push_back(x), d.push_back(x), l.push_back(x), s.insert(x), u.insert(x), m.insert(x);
    else if (how < 8) v.insert(v.begin(), x), d.push_front(x), l.push_front(x), s.emplace(x), u.emplace(x);
    else if (v.size() < 3) continue;
    else if (how < 10) v.pop_back(), d.pop_back(), l.pop_back(), s.erase(x), u.erase(x), m.erase(x);
    else if (how < 12) v.erase(v.begin() + 1), d.pop_front(), l.pop_front();
    else if (how < 13) sort(v.begin(), v.end()), reverse(d.begin(), d.end()), l.sort();
    else if (how < 14) v.insert(v.begin() + 1, x), d.insert(d.begin() + 1, x), l.insert(next(l.begin()), x);
    else if (how < 15) s = {x, 1, 2}, m = multiset<int>(v.begin(), v.end()), u.rehash(2 * x);
    else v = vector<int>(d.begin(), d.end()), l.front() = x, d[1] = x, l.reverse();
    if (steps < 1000) cout << row(v) + "|" + row(d) + "|" + row(l) + "|" + row(s) + "|" + row(u) + "|" + row(m) + "\\n";
  }
}`;

test("containers are shown as the program goes through them, after any change", async () => {
  const { trace, outcome } = await record(CHURN, { input: ["70"] });
  const pictures = statesOf(trace)
    .filter(({ events }) => events.some(({ kind }) => kind === "output"))
    .map((state) => {
      const { v, d, l, s, u, m } = shown(state);
      return [v, d, l, s, u, m].map((text) => text.replace(/^\w* ?[[{] ?| ?[\]}]$/g, "")).join("|");
    });
  expect(pictures.length).toBeGreaterThan(50);
  expect(pictures).toEqual(outcome.output.trimEnd().split("\n"));
});

test("a trace grows with what the program does, and not with the size of its data", async () => {
  const source = `
struct Point { int x, y; };
int table[1000000];
Point points[100000];
int main() {
  int turns;
  cin >> turns;
  vector<int> ones(50000, 1), v; map<int, int> m; unordered_map<int, int> u; queue<int> q; list<int> l;
  for (int i = 0; i < turns; i++) {
    v.push_back(i); m[i * 7 % turns]++; u[i]++; q.push(i); q.push(i); q.pop(); l.push_front(i);
    table[i] = points[i].x = ones[i];
  }
}`;
  const [none, few, many] = await Promise.all(
    [0, 200, 2000].map(async (turns) => (await record(source, { input: [`${turns}`] })).trace),
  );
  expect(none.byteLength).toBeLessThan(150_000);
  expect(many.byteLength - none.byteLength).toBeLessThan(13 * (few.byteLength - none.byteLength));
  expect(shown(many.at(many.steps)).ones).toMatch(/^\[1, 1, 1/);
});

test("values are shown by their types, and pointers by where they lead", async () => {
  const { trace } = await record(`
enum class Suit { Clubs, Hearts };
struct Base { virtual ~Base() {} int id = 1; };
struct Card : Base { Suit suit = Suit::Hearts; unsigned rank : 4; int sign : 3; };
union Word { int whole; char letters[4]; };
const int SIZE = 3;
int* local() { int gone = 1; int* p = &gone; return p; }
int main() {
  Card card; card.rank = 9; card.sign = -2;
  Word word; word.whole = 0x00636261;
  int a[SIZE] = {4}, unset, &second = a[1];
  int *inside = a + 1, *past = a + SIZE, *dead = local();
  vector<int> v(2);
  int* moved = &v[1];
  v.reserve(50);
  unsigned long long huge = -1; float tenth = 0.1f; const char* text = "hi"; char tab = '\\t';
  string wordy(30, 'x'); wordy[29] = 'y';
  pair<string, bool> both{"a", true}; tuple<int, char> three{1, 'z'}; array<int, 2> two{7, 8};
  optional<int> none; stringstream stream; auto owned = make_unique<int>(6);
  int* raw = (int*)malloc(2 * sizeof(int)); raw[1] = SIZE;
  string* names = new string[2]; names[1] = "Al";
  exit(0);
}`);
  const last = trace.at(trace.steps);
  expect(shown(last)).toMatchObject({
    card: "Card { id: 1, suit: Suit::Hearts, rank: 9, sign: -2 }",
    word: "Word { whole: 6513249, letters: ['a', 'b', 'c', '\\0'] }",
    ...{ a: "[4, 0, 0]", unset: "?", second: "0", inside: "&a[1]", dead: "dangling" },
    ...{ huge: "18446744073709551615", tenth: "0.1", text: '"hi"', tab: "'\\t'" },
    wordy: `"${"x".repeat(29)}y"`,
    both: 'pair { first: "a", second: true }',
    three: "tuple { 0: 1, 1: 'z' }",
    ...{ two: "[7, 8]", none: "nullopt", stream: "stringstream", owned: "→ 6" },
    ...{ raw: "[?, 3]", names: '["", "Al"]' },
  });
  const named = Object.fromEntries(variablesOf(last).map((each) => [each.name, each]));
  const standings = ["past", "dead", "moved"].map((name) => {
    const pointer = pointerIn(named[name].value);
    return pointer && standingOf(last, pointer);
  });
  expect(standings).toEqual(["past-end", "ended", "moved"]);
  expect(named.second.alias?.address).toBe((named.a.address ?? 0) + 4);
  expect(last.object(referenceIn(named.v.value) ?? 0).layout?.capacity).toBe(50);
  expect(last.frameAt(0).variables).toMatchObject([{ name: "SIZE", value: 3 }]);
});

test("an element keeps its identity through copies of structs and strings, and the library's moves", async () => {
  const { trace } = await record(`
struct Student { string name; int mark; };
vector<Student> copied(const vector<Student>& all) { vector<Student> made = all; return made; }
int main() {
  vector<Student> v = {{"A", 2}, {"B", 1}, {"C", 2}, {"D", 1}};
  Student held = v[0];
  v[0] = v[3];
  v[3] = held;
  stable_sort(v.begin(), v.end(), [](Student x, Student y) { return x.mark < y.mark; });
  v.push_back(v[1]);
  v.erase(v.begin() + 1);
  vector<Student> w = copied(v);
  reverse(w.begin(), w.end());
}`);
  const identities = (step: number, name: string): number[] => {
    const state = trace.at(step);
    const { value } = variablesOf(state).find((each) => each.name === name) ?? {};
    return state
      .object(referenceIn(value) ?? 0)
      .items()
      .map(({ identity }) => identity);
  };
  const first = identities(2, "v");
  const names = (name: string): string =>
    identities(trace.steps, name)
      .map((identity) => "ABCD"[first.indexOf(identity)] ?? "?")
      .join("");
  expect([names("v"), names("w")]).toEqual(["DCAB", "BACD"]);
});

test("a leak is dated by the step that lost it, and a freed block is named", async () => {
  const source = `
struct Node { Node* next; };
int main() {
  Node* head = new Node{nullptr};
  head->next = new Node{head};
  Node* other = head->next;
  head = nullptr;
  other = nullptr;
  int* p = new int(1);
  char how;
  cin >> how;
  delete p;
  if (how == 'u') return *p;
}`;
  const leaky = await record(source, { input: ["n"] });
  expect(
    leaky.outcome.problems.map(({ line, step = 0 }) => [line, leaky.trace.at(step).line]),
  ).toEqual([
    [4, 8],
    [5, 8],
  ]);
  const { trace, outcome } = await record(source, { input: ["u"] });
  const [{ kind, block }] = outcome.problems;
  expect([kind, block?.allocated.line, block?.freed?.line]).toEqual(["use-after-free", 9, 12]);
  expect(trace.at(trace.block(block?.id ?? 0).life.freedAt ?? 0).line).toBe(12);
  expect(narrate(trace, trace.steps)).toBe("Line 13 fails.");
});

test("recording changes nothing that an odd program does", async () => {
  const source = `
struct Tree { vector<Tree> kids; map<string, Tree*> named; Tree* self = this; };
struct A { int a = 1; }; struct B : virtual A {}; struct C : virtual A {}; struct D : B, C {};
union Either { string text; vector<int> row; long bits[3]; Either() {} ~Either() {} };
struct Loud { Loud() {} Loud(const Loud&) { cout << "c"; } ~Loud() { cout << "d"; } } global;
int twice(int x) { static int calls; return 2 * x + calls++; }
int main() {
  Tree t; t.kids.resize(3); t.kids[1].kids.push_back(t); t.named["me"] = &t;
  D d; A* up = &d; up->a++;
  Either e; e.bits[0] = e.bits[1] = e.bits[2] = -1;
  new (&e.text) string(40, 'q'); cout << e.text[3]; e.text.~string();
  vector<int>* fake = (vector<int>*)malloc(sizeof(vector<int>)); memset((void*)fake, 0x7f, sizeof *fake); free(fake);
  map<int, int>* junk = (map<int, int>*)calloc(1, 64); memset((void*)junk, 1, 64); free(junk);
  double real = 1; ((unsigned char*)&real)[7] ^= 0x80; int* wild = (int*)12345; wild++;
  int (*f)(int) = twice; function<int(int)> g = [&](int x) { return x ? g(x - 1) + f(x) : 0; };
  vector<Loud> louds(2); louds.emplace_back(); int* none = new int[0]; delete[] none;
  int k = 0; again: if (++k < 3) goto again;
  try { try { louds.at(9); } catch (...) { throw; } } catch (out_of_range& why) { cout << "!"; }
  cout << d.a << real << g(3) << k << " " << clock();
}`;
  const { trace, outcome } = await record(source);
  const plain = await record(source, { trace: false });
  expect(outcome).toMatchObject({ status: "finished", problems: [], output: plain.outcome.output });
  for (const state of statesOf(trace))
    expect(narrate(trace, state.step) + JSON.stringify(shown(state))).not.toMatch(/undefined|__/);
});
