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

  // Your code goes here.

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
