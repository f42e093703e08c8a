#include <iostream>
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
    Position next = here;
    next.time++;
    next.place += move;
    trail.push_back(next);
  }
  return trail;
}

int main() {
  for (Position p : walk({2, 3, -1})) {
    cout << p.time << ": " << p.place << endl;
  }
}
