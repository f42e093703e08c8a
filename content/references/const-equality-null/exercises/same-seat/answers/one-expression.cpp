#include <string>
using namespace std;

struct Seat {
  string row;
  int number;
};

bool clash(Seat *a, Seat *b) {
  return a && b && (*a).row == (*b).row &&
         (*a).number == (*b).number;
}
