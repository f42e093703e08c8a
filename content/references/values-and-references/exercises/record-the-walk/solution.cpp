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
    here.time++;
    here.place += move;
    trail.push_back(here);
  }
  return trail;
}

int main() {
  for (Position p : walk({2, 3, -1})) {
    cout << p.time << ": " << p.place << endl;
  }
}
