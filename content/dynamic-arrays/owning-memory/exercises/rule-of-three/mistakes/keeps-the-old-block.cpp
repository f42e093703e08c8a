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
    stops = fresh;
    length = other.length;
    return *this;
  }

  ~Route() {
    delete[] stops;
  }
};
