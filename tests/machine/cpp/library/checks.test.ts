import { expect, test } from "vitest";
import { programOf } from "./cases.ts";

const FAULTS: [body: string, kind: string, words: RegExp][] = [
  ["vector<int> v(3); v[7] = 1;", "out-of-bounds", /7.*3/],
  ['string s = "abc"; cout << s[9];', "out-of-bounds", /9.*3/],
  ["array<int, 2> a{}; cout << a[n + 3];", "out-of-bounds", /5.*2/],
  ["deque<int> d(4); d[-1] = 1;", "out-of-bounds", /-1.*4/],
  ["vector<int> v; v.reserve(4); v.push_back(1); cout << *v.end();", "out-of-bounds", /./],
  ["vector<int> v(2); int& last = v.back(); v.pop_back(); cout << last;", "out-of-bounds", /./],
  ["vector<int> v(2); v.pop_back(); *v.end() = 1;", "out-of-bounds", /writes past the last/],
  ["vector<short> v; v.reserve(4); *v.data() = 1;", "out-of-bounds", /writes past the last/],
  ["vector<int> v; v.reserve(4); fill_n(v.begin(), 4, 7);", "out-of-bounds", /`reserve` adds none/],
  [
    "vector<int> v(1), w(3); v.reserve(4); copy(w.begin(), w.end(), v.begin());",
    "out-of-bounds",
    /writes past the last/,
  ],
  ["string s; s[0] = 'a';", "out-of-bounds", /^`s\[0\]` is out of bounds.*`push_back`/],
  ['string s = "ab"; s[2] -= 32;', "out-of-bounds", /^`s\[2\]` is out of bounds/],
  ['string s = "ab"; swap(s[0], s[s.length()]);', "out-of-bounds", /overwrite the `'.0'`/],
  ["vector<int>().front() = 1;", "out-of-bounds", /`front\(\)` is called on an empty `vector`/],
  ["vector<int>().pop_back();", "out-of-bounds", /`pop_back\(\)` .* `vector`/],
  ["cout << string().back();", "out-of-bounds", /`back\(\)` .* `string`/],
  ["list<int>().pop_front();", "out-of-bounds", /`pop_front\(\)` .* `list`/],
  ["cout << stack<int>().top();", "out-of-bounds", /`top\(\)` .* `stack`/],
  ["queue<int>().pop();", "out-of-bounds", /`pop\(\)` .* `queue`/],
  ["priority_queue<int>().pop();", "out-of-bounds", /`pop\(\)` .* `priority_queue`/],
  ["set<int> s = {1}; cout << *s.find(2);", "out-of-bounds", /at `end\(\)`/],
  ["list<int> l; cout << *l.begin();", "out-of-bounds", /at `end\(\)`/],
  ["vector<int> v(1); v.erase(v.end());", "out-of-bounds", /`erase` is given `end\(\)`/],
  ["int a[20] = {}; sort(a, a + 20, less_equal<int>());", "out-of-bounds", /not `<=`/],
  ["cout << *unique_ptr<int>();", "null", /`unique_ptr` is null/],
  ["cout << shared_ptr<string>()->size();", "null", /`shared_ptr` is null/],
  ["cout << *optional<int>();", "null", /`optional` has no value/],
  ["char* none = 0; string s = none;", "null", /text of a `string`/],
  ["char* none = 0; cout << none;", "null", /null `char` pointer/],
  ['fgetc(fopen("missing.txt", "r"));', "null", /`fopen`/],
  ['FILE* f = fopen("a", "w"); fclose(f); fclose(f);', "use-after-free", /closed/],
  ['int x; istringstream("") >> x; cout << x;', "uninitialized", /./],
  ['char word[3]; istringstream("long") >> word;', "out-of-bounds", /./],
  ['char word[3]; strcpy(word, "owl");', "out-of-bounds", /./],
  ["{ ostringstream out; cout.rdbuf(out.rdbuf()); } cout << 1;", "dangling", /./],
  ['printf("%d", 2.0);', "exception", /`%d` needs an `int`, but it is given a `double`/],
  ['printf("%5.1f", 2);', "exception", /`%5.1f` needs a `double`/],
  ['printf("%d", 1L << 40);', "exception", /given a `long`/],
  ['printf("%d %s", 1);', "exception", /`%s` has no argument/],
  ['printf("100%");', "exception", /write `%%`/],
  ['scanf("%d", n);', "exception", /`%d` needs a pointer/],
  ["assert(n < 0 && true);", "exception", /`n < 0 && true` is false/],
  ["abort();", "exception", /`abort`/],
  ['system("pause");', "unsupported", /`system\("pause"\)`.*`cin.get\(\)`/],
  ['system("CLS");', "unsupported", /clears the screen/],
  ["struct Mine : streambuf {} mine;", "unsupported", /`std::streambuf`/],
  ["thread([] {}).join();", "unsupported", /`std::thread`/],
  ['ofstream out("a"); for (;;) out << setw(9999) << 1;', "output", /4 MB/],
  ["ostringstream out; for (;;) out << setw(99999) << 1;", "memory", /16 MB/],
  ["cout << setw(INT_MAX) << 1;", "output", /2147483647/],
];

const ALLOWED: [body: string, output: string][] = [
  ['string s = "ab"; s[2] = toupper(s[2]); s[2] = 0; cout << s << int(s[2]);', "ab0"],
  ['string s = "ba"; sort(&s[0], &s[2]); char* end = &s[2]; cout << s << end - &s[0];', "ab2"],
  ["vector<int> v(3); v.clear(); v.resize(1); v.insert(v.begin(), 2, 5); cout << v[1];", "5"],
];

const runBody = programOf([...FAULTS, ...ALLOWED].map(([body]) => body));

test.each(ALLOWED)("%s raises no alarm", async (body, output) => {
  expect(await runBody(body)).toMatchObject({ problems: [], output });
});

test.each(FAULTS)("%s", async (body, kind, words) => {
  const { problems, line } = await runBody(body);
  expect(problems).toMatchObject([{ kind, line, message: expect.stringMatching(words) }]);
});
