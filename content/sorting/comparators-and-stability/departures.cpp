#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// #region sort
struct Train {
  string to;
  int hour;
};

bool byTown(const Train& x, const Train& y) {
  return x.to < y.to;
}

int main() {
  vector<Train> trains = {
    {"York", 8},
    {"Bath", 9},
    {"York", 11},
    {"Bath", 14},
  };

  stable_sort(trains.begin(), trains.end(), byTown);
  for (const Train& train : trains) {
    cout << train.to << " " << train.hour << endl;
  }
}
// #endregion
