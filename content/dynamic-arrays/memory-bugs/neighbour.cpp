int main() {
  int* tens = new int[3];
  int* savings = new int[2];
  savings[0] = 500;
  savings[1] = 750;
  int i = 8;
  tens[i] = 10 * i;
  delete[] tens;
  delete[] savings;
}
