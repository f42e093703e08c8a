#include <string>
using namespace std;

struct Seat {
  string row;
  int number;
};

bool clash(const Seat* a, const Seat* b) {
  if (a == nullptr && b == nullptr) {
    return false;
  }
  return a->row == b->row && a->number == b->number;
}
