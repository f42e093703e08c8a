#include <iostream>
using namespace std;

struct Seat {
  char row;
  int number;
};

int main() {
  Seat seat = {'F', 7};
  Seat other = {'A', 1};
  Seat* const fixed = &seat;
  const Seat* view = &seat;

  // fixed->number = 8;
  // fixed = &other;
  // view->number = 8;
  // view = &other;

  cout << fixed->number << " ";
  cout << view->number << " ";
  cout << other.number << endl;
}
