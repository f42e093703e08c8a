#include <iostream>
#include <string>
using namespace std;

struct Pet {
  string name;
  int age;
};

int main() {
  Pet rex = {"Rex", 3};
  Pet* p = &rex;
  (*p).age++;
  Pet twin = *p;
  p->age++;
  cout << rex.age << " " << twin.age << endl;
}
