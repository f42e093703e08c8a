#include <iostream>

struct Pet {
  int age;
};

int main() {
  // #region main
  Pet rex = {3};

  // Plain assignment gives a second object.
  Pet copy = rex;
  copy.age = 10;
  std::cout << rex.age << " " << copy.age << "\n";

  // An arrow has to be asked for.
  Pet* p = &rex;
  p->age = 4;  // short for (*p).age = 4
  std::cout << rex.age << " " << copy.age << "\n";
  // #endregion
}
