#include <iostream>
using namespace std;

struct Seat {
  int number;
};

int main() {
  // #region main
  Seat* seat = nullptr;
  cout << seat->number << endl;
  // #endregion
}
