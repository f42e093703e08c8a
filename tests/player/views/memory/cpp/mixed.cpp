#include <set>
#include <vector>
struct Point {
  double x, y;
};
struct Shape {
  Point corners[2];
  Shape* next;
};
Point origin;

double width(const Point& a, const Point& b) { return b.x - a.x; }

int main() {
  int many[1000];
  int* far = many + 700;
  *far = 1;
  std::vector<std::vector<int>> rows = {{1}, {2, 3}, {}};
  std::set<char> seen = {'b', 'a'};
  Shape* shape = new Shape{{{0, 0}, {3, 4}}, nullptr};
  shape->next = new Shape(*shape);
  double* y = &shape->corners[1].y;
  int* block = new int[2]{7, 8};
  int* end = block + 2;
  width(origin, Point{*y, 0});
  delete[] block;
  delete shape->next;
  delete shape;
  return 0;
}
