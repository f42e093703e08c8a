#include <iostream>
#include <string>
using namespace std;

struct Pet {
  string name;
  int age;
};

int main() {
  Pet rex = {"Rex", 3};
  Pet tib = {"Tib", 1};
  Pet* p = &rex;

  // Follow the arrow.
  p->age = 4;

  // Move the arrow, and follow it again.
  p = &tib;
  p->age = 2;
  cout << rex.age << " " << tib.age << endl;
}
