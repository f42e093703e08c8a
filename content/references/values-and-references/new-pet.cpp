#include <iostream>
#include <string>
using namespace std;

struct Pet {
  string name;
  int age;
};

int main() {
  // #region main
  Pet rex = {"Rex", 3};
  Pet tib = {"Tib", 1};
  Pet& favourite = rex;
  favourite = tib;
  tib.age = 2;
  cout << rex.name << " " << favourite.age << endl;
  // #endregion
}
