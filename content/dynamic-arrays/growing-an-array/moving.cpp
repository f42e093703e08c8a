int main() {
  int* data = new int[2];
  data[0] = 10;
  data[1] = 20;

  int* bigger = new int[4];
  bigger[0] = data[0];
  bigger[1] = data[1];
  delete[] data;
  data = bigger;

  data[2] = 30;
  delete[] data;
}
