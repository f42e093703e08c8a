#include <string>
struct Student {
  std::string name;
  int mark;
};

int main() {
  Student group[3] = {{"Ann", 70}, {"Bo", 64}, {"Cy", 81}};
  Student best = group[0];
  Student* p = &group[1];
  int* mark = &best.mark;
  p->mark = 65;
  best = group[2];
  return *mark - 81;
}
