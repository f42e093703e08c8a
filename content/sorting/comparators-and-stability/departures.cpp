#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

// #region sort
struct Train {
  std::string to;
  int hour;
};

bool byTown(const Train& x, const Train& y) {
  return x.to < y.to;
}

int main() {
  std::vector<Train> trains = {
    {"York", 8},
    {"Bath", 9},
    {"York", 11},
    {"Bath", 14},
  };

  std::stable_sort(trains.begin(), trains.end(), byTown);
  for (const Train& train : trains) {
    std::cout << train.to << " " << train.hour << "\n";
  }
}
// #endregion
