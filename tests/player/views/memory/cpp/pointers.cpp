int main() {
  int x = 5;
  int y;
  double half = 2;
  char letter = 'a';
  int* p = &x;
  int** pp = &p;
  *p = 6;
  p = &y;
  **pp = 7;
  return 0;
}
