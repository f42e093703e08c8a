import { expect, test } from "vitest";
import { programOf } from "./library/cases.ts";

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
    'struct N { string s; }; N* p = (N*)malloc(sizeof(N)); p->s = "x";',
    "uninitialized",
    "`p->s` is … `malloc` runs no constructor",
  ],
  ["int* p = (int*)malloc(8); cout << p[1];", "uninitialized", "`malloc` does not fill"],
  ["struct { unsigned a : 3, b : 5; } f; cout << f.a;", "uninitialized", "`f.a` is"],
  ['string s = "Age: " + (n + 20);', "out-of-bounds", "past the end of the string literal"],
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
