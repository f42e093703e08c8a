// Each function is one fault. A comment gives its kind and what the message must hold, on its line.
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <map>
#include <memory>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

struct Node {
  int value;
  Node* next;
};
struct Counter {
  int count;
  int get() {
    return count + 1; // null: called through a null pointer
  }
};
struct Base {
  ~Base() {}
};
struct Derived : Base {
  int extra = 0;
};
struct Ring {
  shared_ptr<Ring> other;
};
struct Oops {};

int sum(int a[], int n) {
  int total = 0;
  for (int i = 0; i <= n; i++)
    total += a[i]; // out-of-bounds: `a[3]` is out of bounds: `marks` has 3 elements, numbered 0 to 2
  return total;
}
int twice(int n) {
  return 2 * n; // uninitialized: `n` is uninitialised … caller passed
}
int& counter() {
  int local = 0;
  int* p = &local;
  return *p;
}
string grade(int mark) {
  if (mark > 50) return "pass";
} // no-return: `grade` has reached its end … `string`
int forever(int n) { return forever(n + 1) + 1; } // depth: base case
void huge() {
  int a[5000000];
  a[0] = 1;
}

void fault(int which) {
  int n = 3, zero = 0;
  switch (which) {
    case 0: {
      int marks[3] = {1, 2, 3};
      sum(marks, 3);
    }
    case 1: {
      int a[3];
      a[n] = 1; // out-of-bounds: `a[3]` is out of bounds: `a` has 3 elements … overwrite
    }
    case 2: {
      int grid[2][3] = {};
      cout << grid[n][0]; // out-of-bounds: `grid[3]` is out of bounds: `grid` has 2 rows
    }
    case 3: {
      int grid[2][3] = {};
      cout << grid[0][n]; // out-of-bounds: the row `grid[0]` has 3 elements … next row
    }
    case 4: {
      vector<int> v = {1, 2, 3};
      v[n] = 1; // out-of-bounds: `v[3]` is out of bounds: `v` has 3 elements … `push_back`
    }
    case 5: {
      string s = "ab";
      cout << s[zero - 1]; // out-of-bounds: `s[-1]` is out of bounds: `s` has 2 characters
    }
    case 6: {
      int* p = new int(5);
      p[n] = 1; // out-of-bounds: `p` points to a single `int`
    }
    case 7: {
      double* p = new double[n];
      p[1L << 29] = 1; // out-of-bounds: `p[536870912]` … `new[]` on line … has 3 elements
    }
    case 8: {
      char name[4];
      strcpy(name, "four"); // out-of-bounds: past the end of `name`, which has 4 characters
    }
    case 9: {
      vector<int> v = {1, 2};
      v.pop_back();
      cout << *v.end(); // out-of-bounds: `end()`
    }
    case 10: {
      int x;
      cout << x; // uninitialized: `x` is uninitialised
    }
    case 11: {
      int a[4];
      a[0] = 1;
      if (a[n] > a[0]) n++; // uninitialized: `a[3]` is uninitialised
    }
    case 12: {
      Node* p = new Node;
      while (p->next) p = p->next; // uninitialized: `p->next` is uninitialised … does not point
    }
    case 13: {
      int x;
      twice(x);
    }
    case 14: {
      int best;
      n = max(n, best); // uninitialized: `best` is uninitialised
    }
    case 15: {
      char word[5];
      word[0] = 'a';
      cout << word; // uninitialized: `word[1]` … C string
    }
    case 16: {
      bool found;
      if (!found) n++; // uninitialized: `found`
    }
    case 17: {
      Node last = {1, nullptr};
      cout << last.next->value; // null: `last.next` is a null pointer … segmentation fault
    }
    case 18: {
      Counter* c = nullptr;
      c->get();
    }
    case 19: {
      Node* p = new Node{1, nullptr};
      delete p;
      p = p->next; // use-after-free: reads `p->next` after it was freed on line … `p` still holds
    }
    case 20: {
      vector<int> v = {1, 2};
      for (int x : v) v.push_back(x); // use-after-free: its elements move
    }
    case 21: {
      int& r = counter();
      r++; // dangling: `r` is a dangling reference … `local`, a local variable of `counter`
    }
    case 22: {
      int* p;
      {
        int inner = 1;
        p = &inner;
      }
      *p = 2; // dangling: `p` is a dangling pointer … `inner`, which ended
    }
    case 23: {
      string* s = new string("a long text, which has a block of its own");
      delete s;
      delete s; // double-free: already freed on line
    }
    case 24: {
      string* s = new string[2];
      delete s; // bad-delete: must be freed with `delete[]`
    }
    case 25: {
      string* s = new string;
      delete[] s; // bad-delete: must be freed with `delete`, not `delete[]`
    }
    case 26: {
      int* p = &n;
      delete p; // bad-delete: the variable `n`
    }
    case 27: {
      int* p = new int[3];
      delete[] (p + 1); // bad-delete: no longer at the start
    }
    case 28: {
      Base* b = new Derived;
      delete b; // bad-delete: `virtual`
    }
    case 29:
      free(new int); // bad-delete: with `delete`, not `free`
    case 30:
      n = 2147483647;
      n++; // arithmetic: 2147483647 + 1 overflows … give -2147483648
    case 31:
      cout << n / zero; // arithmetic: divides by zero: `zero` is 0
    case 32:
      cout << (1 << (n + 30)); // arithmetic: 1 << 33 is undefined
    case 33:
      n = 1e10 * n; // arithmetic: 30000000000 does not fit in an `int`
    case 34: {
      vector<int> v(3, 2000000000);
      accumulate(v.begin(), v.end(), 0); // arithmetic: 2000000000 + 2000000000 overflows
    }
    case 35:
      grade(n);
    case 36:
      throw runtime_error("no such mark"); // exception: `std::runtime_error` … It says: no such mark.
    case 37:
      throw Oops(); // exception: `Oops` was thrown, and nothing caught it
    case 38:
      stoi("ten"); // exception: `std::invalid_argument`
    case 39:
      ((char*)"text")[0] = 'n'; // exception: string literal
    case 40:
      for (int i = 0; i < 3; i++) new Node(); // leak: The `Node` allocated here … Nor were 2 others
      return;
    case 41: {
      auto ring = make_shared<Ring>(); // leak: `shared_ptr`
      ring->other = ring;
      return;
    }
    case 42:
      forever(0);
    case 43:
      huge(); // memory: stack overflow
    case 44:
      while (true) new char[1000000]; // memory: 256 MB
    case 45:
      while (true) cout << string(1000, 'x'); // output: printed more than
    case 46: {
      void (*f)() = nullptr;
      f(); // null: calls a function through a pointer that is null
    }
    case 47: {
      int a[zero - 1]; // out-of-bounds: `a` is given the length -1
    }
  }
}

int main() {
  int which;
  cin >> which;
  fault(which);
}
