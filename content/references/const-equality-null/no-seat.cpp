#include <iostream>

struct Seat {
  int number;
};

int main() {
  Seat* seat = nullptr;
  std::cout << seat->number << "\n";
}
