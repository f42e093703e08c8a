#include <iostream>
#include <string>
using namespace std;

struct Seat {
  string row;
  int number;
};

bool clash(const Seat* a, const Seat* b) {
  if (a == nullptr || b == nullptr) {
    return false;
  }
  return a->row == b->row && a->number == b->number;
}

int main() {
  Seat sold = {"F", 7};
  Seat wanted = {"F", 7};
  Seat other = {"G", 7};
  cout << boolalpha;
  cout << clash(&sold, &wanted) << endl;
  cout << clash(&sold, &other) << endl;
}
