#include <iostream>
#include <string>
using namespace std;

struct Pet {
  string name;
  int age;
};

int main() {
  int a = 5;
  int b = a;
  b = 6;
  cout << a << " " << b << endl;

  Pet rex = {"Rex", 3};
  Pet twin = rex;
  twin.age = 4;
  cout << rex.age << " " << twin.age << endl;
}
