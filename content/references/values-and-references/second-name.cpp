#include <iostream>
#include <string>
using namespace std;

struct Pet {
  string name;
  int age;
};

int main() {
  Pet rex = {"Rex", 3};
  Pet& favourite = rex;
  favourite.age = 4;
  cout << rex.age << endl;
}
