#include <vector>
using namespace std;

struct Position {
  int time;
  int place;
};

vector<Position> walk(const vector<int>& moves) {
  vector<Position> trail;
  Position here = {0, 0};
  for (int move : moves) {
    Position& next = here;
    next.time++;
    next.place += move;
    trail.push_back(next);
  }
  return trail;
}
