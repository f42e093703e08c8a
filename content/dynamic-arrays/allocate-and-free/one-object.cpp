#include <iostream>
using namespace std;

struct Pet {
  int age;
};

int main() {
  Pet* rex = new Pet;
  rex->age = 3;
  int* legs = new int(4);
  cout << rex->age << " " << *legs << endl;
  delete rex;
  delete legs;
}
