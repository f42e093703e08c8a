#include <iostream>
using namespace std;

struct Seat {
  char row;
  int number;
};

int main() {
  Seat seat = {'F', 7};
  Seat* mine = &seat;
  Seat* yours = mine;

  mine = nullptr;
  cout << yours->number << endl;
}
