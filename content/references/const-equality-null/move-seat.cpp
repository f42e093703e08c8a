#include <iostream>
using namespace std;

struct Seat {
  char row;
  int number;
};

int main() {
  // #region main
  Seat seat = {'F', 7};
  Seat* const fixed = &seat;
  const Seat* view = &seat;
  fixed->number = 8;
  cout << view->number << endl;
  // #endregion
}
