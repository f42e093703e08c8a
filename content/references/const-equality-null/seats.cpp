#include <iostream>
using namespace std;

struct Seat {
  char row;
  int number;
};

int main() {
  Seat first = {'F', 7};
  Seat second = {'F', 7};
  Seat* sold = &first;
  Seat* wanted = &second;
  Seat* ticket = sold;
  cout << boolalpha;  // Print true and false as words.
  cout << (sold == wanted) << " ";
  cout << (sold == ticket) << endl;
}
