#include <iostream>
using namespace std;

class Route {
 public:
  int* stops;
  int length;

  Route(int n) {
    length = n;
    stops = new int[n]();
  }

  Route(const Route& other) {
    length = other.length;
    stops = new int[length];
    for (int i = 0; i < length; i++) {
      stops[i] = other.stops[i];
    }
  }

  Route& operator=(const Route& other) {
    int* fresh = new int[other.length];
    for (int i = 0; i < other.length; i++) {
      fresh[i] = other.stops[i];
    }
    delete[] stops;
    stops = fresh;
    length = other.length;
    return *this;
  }

  ~Route() {
    delete[] stops;
  }
};

int main() {
  Route day(3);
  day.stops[0] = 14;
  Route night = day;
  night.stops[0] = 99;
  cout << day.stops[0] << endl;
}
