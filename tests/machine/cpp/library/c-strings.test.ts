import { expect, test } from "vitest";
import { runCpp } from "../run-cpp.ts";
import { programOf } from "./cases.ts";

const PET = "struct Pet { char name[4]; int age; };";
const WRITES = (array: string, needs: number) =>
  `This call writes past the end of \`${array}\`, which has 4 characters. It needs ${needs}.`;

const FAULTS: [body: string, start: string][] = [
  [`${PET} Pet p; strcpy(p.name, "Fido");`, WRITES("p.name", 5)],
  [`${PET} Pet p; strcpy(p.name, "Fi"); strcat(p.name, "dos");`, WRITES("p.name", 6)],
  [`${PET} Pet p; strncpy(p.name, "a", 8);`, WRITES("p.name", 8)],
  [`${PET} Pet p; sprintf(p.name, "%d", 12345);`, WRITES("p.name", 6)],
  [`${PET} Pet p; scanf("%s", p.name);`, WRITES("p.name", 6)],
  [`${PET} Pet p; fgets(p.name, 20, stdin);`, WRITES("p.name", 7)],
  [`${PET} Pet pets[3]; int i = 1; cin >> pets[i].name;`, WRITES("pets[1].name", 6)],
  [`${PET} vector<Pet> v(2); cin.getline(v[0].name, 20);`, WRITES("v[0].name", 6)],
  [`${PET} Pet* p = (Pet*)malloc(sizeof(Pet)); cin >> p->name;`, WRITES("p->name", 6)],
  [`${PET} static Pet rex; cin >> rex.name;`, WRITES("rex.name", 6)],
  ["char names[3][4]; cin >> names[0];", WRITES("names[0]", 6)],
  ["static char names[3][4]; cin >> names[1];", WRITES("names[1]", 6)],
  [
    "char board[2][2] = {{'X', 'O'}, {'X', 0}}; cout << board[0];",
    "This call reads past the end of `board[0]`, which has 2 characters, and none of them is `'\\0'`.",
  ],
  [
    `${PET} Pet p{}; strncpy(p.name, "Fido", 4); string name = p.name;`,
    "This call reads past the end of `p.name`",
  ],
];

const RIGHT: [body: string, output: string][] = [
  [`${PET} Pet p; strcpy(p.name, "Rex"); cout << p.name;`, "Rex"],
  [`${PET} Pet p; cin >> setw(4) >> p.name; cout << p.name;`, "Bel"],
  [`${PET} Pet p{}; strncpy(p.name, "Fido", 4); printf("%.4s", p.name);`, "Fido"],
  ["char names[2][8]; cin.getline(names[0], 80); cout << names[0];", "Bella"],
  ['char rows[2][3] = {"ab", "cd"}; strcpy(rows[0], rows[1]); cout << rows[0];', "cd"],
  ["char all[2][3]; cin.read(all[0], 5); cout << all[1][1];", "a"],
  ["union { char few[2], more[8], most[16]; } u; cin >> u.more; cout << u.more;", "Bella"],
  ["static union { char few[2], more[8]; } u; cin >> u.more; cout << u.more;", "Bella"],
  [
    "struct T { int n; char text[1]; }; T* t = (T*)malloc(20); cin >> t->text; cout << t->text; free(t);",
    "Bella",
  ],
];

const runBody = programOf([...FAULTS, ...RIGHT].map(([body]) => body));

test.each(FAULTS)("a C string may not leave its field or row: %s", async (body, start) => {
  for (const trace of [false, true]) {
    const { problems, line } = await runBody(body, { input: ["Bella"], trace });
    expect(problems).toMatchObject([{ kind: "out-of-bounds", line }]);
    expect(problems[0].message.slice(0, start.length)).toBe(start);
  }
});

test.each(RIGHT)("one that stays inside raises no alarm: %s", async (body, output) => {
  const outcome = await runBody(body, { input: ["Bella"] });
  expect(outcome.problems).toEqual([]);
  expect(outcome.output.endsWith(output), outcome.output).toBe(true);
});

test("a constructor that copies too long a name is stopped on its own line", async () => {
  const { outcome } = await runCpp(`#include <cstring>
    struct Pet {
      char name[4];
      int age = 3;
      Pet(const char* given) { strcpy(name, given); }
    };
    int main() { Pet("Fido"); }`);
  const message = expect.stringContaining(WRITES("name", 5));
  expect(outcome.problems).toMatchObject([{ kind: "out-of-bounds", line: 5, message }]);
});
