import { expect, test } from "vitest";
import { programOf } from "./library/cases.ts";
import { runCpp } from "./run-cpp.ts";

const OWNER = "struct A { int* d = new int[3]; ~A() { delete[] d; } };";
const SHALLOW = "the last time that this line ran. … after a shallow copy";

/** The message must hold each part of `says`. */
const FAULTS: [body: string, kind: string, says: string][] = [
  [`${OWNER} A a; A b = a;`, "double-free", SHALLOW],
  [`${OWNER} A a; [](A copy) {}(a);`, "double-free", SHALLOW],
  [
    "struct A { string* s = new string; ~A() { delete s; } }; A a; A b = a;",
    "double-free",
    SHALLOW,
  ],
  ["int* p = new int; delete p; delete p;", "double-free", "already freed on line"],
  [
    'ifstream in("none.txt"); int x; in >> x; cout << x;',
    "uninitialized",
    "`x` is … put nothing in it, because the file is not open",
  ],
  [
    'istringstream in("x 2"); int a; double b; in >> a >> b; cout << a << b;',
    "uninitialized",
    "`b` is … because an earlier read had failed",
  ],
  [
    'istringstream in("1 2"); int a[3]; for (int& x : a) in >> x; cout << a[2];',
    "uninitialized",
    "`a[2]` is … because the input had ended",
  ],
  [
    'ifstream in("none.txt"); int x, y; in >> x; cout << y;',
    "uninitialized",
    "`y` is … does not start at 0",
  ],
  [
    'istringstream in(""); char c; in.get(c); cout << c;',
    "uninitialized",
    "`c` is … because the input had ended",
  ],
  [
    'ifstream in("none.dat"); char name[8]; in.read(name, 8); cout << name;',
    "uninitialized",
    "`name[0]` is … because the file is not open",
  ],
  [
    'struct N { string s; }; N* p = (N*)malloc(sizeof(N)); p->s = "x";',
    "uninitialized",
    "`p->s` is … `malloc` runs no constructor",
  ],
  ["int* p = (int*)malloc(8); cout << p[1];", "uninitialized", "`malloc` does not fill"],
  ["struct { unsigned a : 3, b : 5; } f; cout << f.a;", "uninitialized", "`f.a` is"],
  ['string s = "Age: " + (n + 20);', "out-of-bounds", "past the end of the string literal"],
  ["vector<int> v; cout << v[v.size() - 1];", "out-of-bounds", "test `empty()` before"],
  [
    "struct N { N* next; }; for (N* p = new N; p; p = p->next) {}",
    "uninitialized",
    "`p` is … copied from a node's `next`",
  ],
  ["vector<int> v(3); delete[] v.data();", "bad-delete", "belongs to a container"],
  ["int* p = nullptr; [](int& r) { r = 1; }(*p);", "null", "`r` is a reference that was made from"],
  ["const int& r = max(n + 1, n + 2); cout << r;", "dangling", "a temporary value"],
  ["new int[-1 - n];", "exception", "`std::bad_array_new_length`"],
];

const RIGHT: [body: string, output: string][] = [
  ["struct { unsigned a : 3; int b : 5; } f; f.a = 2; f.b = -1; f.a++; cout << f.a << f.b;", "3-1"],
  [
    "try { new int[-1 - n]; } catch (bad_alloc& e) { cout << e.what(); }",
    "std::bad_array_new_length",
  ],
];

const runBody = programOf([...FAULTS, ...RIGHT].map(([body]) => body));

test.each(FAULTS)("the message names the cause of: %s", async (body, kind, says) => {
  for (const trace of [false, true]) {
    const { problems, line } = await runBody(body, { trace });
    expect(problems).toMatchObject([{ kind, line }]);
    for (const part of says.split(" … ")) expect(problems[0].message).toContain(part);
  }
});

test.each(RIGHT)("no alarm is raised by: %s", async (body, output) => {
  expect(await runBody(body)).toMatchObject({ problems: [], output });
});

test("a leak names the line on which its last pointer was lost", async () => {
  const { outcome } = await runCpp(`int main() {
      int* p = new int(3);
      p = nullptr;
      for (int i = 0; i < 2; i++) {
        p = new int[2];
        p = nullptr;
      }
      int* last = new int;
      return 0;
    }`);
  expect(
    outcome.problems.map(({ line, message }) => [line, /The last [^.]*/.exec(message)?.[0]]),
  ).toEqual([
    [2, "The last pointer to it was lost on line 3"],
    [5, "The last pointer to one of them was lost on line 6"],
    [8, "The last pointer to it was lost on line 9"],
  ]);
});

test("a virtual function with no body is named once, at its class's constructor", async () => {
  const { outcome } = await runCpp(`
    struct Shape {
      Shape() {}
      virtual void draw();
    };
    int main() { Shape shape; }`);
  const message = expect.stringContaining("`Shape::draw` is declared");
  expect(outcome.problems).toMatchObject([{ kind: "syntax", line: 3, message }]);
});
