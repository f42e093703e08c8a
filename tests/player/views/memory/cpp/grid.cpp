int main() {
  int grid[3][4];
  for (int r = 0; r < 3; r++)
    for (int c = 0; c < 4; c++) grid[r][c] = r * c;
  int* p = &grid[1][2];
  *p = 99;
  return 0;
}
