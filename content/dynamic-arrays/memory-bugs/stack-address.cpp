int main() {
  int marks[2] = {62, 48};
  int* p = marks;
  p[1] = 50;
  delete[] p;
}
