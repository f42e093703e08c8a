#include <algorithm>

class Route {
 public:
  int* stops;
  int length;

  Route(int n) : stops(new int[n]()), length(n) {}
  Route(const Route& r) : Route(r.length) {
    std::copy(r.stops, r.stops + length, stops);
  }
  Route& operator=(Route r) {
    std::swap(stops, r.stops);
    std::swap(length, r.length);
    return *this;
  }
  ~Route() { delete[] stops; }
};
