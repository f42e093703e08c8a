#include <vector>
using namespace std;

struct Position {
  int time;
  int place;
};

vector<Position> walk(vector<int> moves) {
  vector<Position> trail;
  Position here = {0, 0};
  for (int move : moves) {
    trail.push_back(here);
    here.time++;
    here.place += move;
  }
  return trail;
}
