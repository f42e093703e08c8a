int main() {
  int* scores = new int[3];
  scores[0] = 70;
  scores[1] = 85;
  scores[2] = 64;
  scores[3] = 91;
  delete[] scores;
}
