int main() {
  int* scores = new int[3];
  int* ages = new int[2];
  scores[0] = 70;
  ages[0] = 19;

  int* bigger = new int[4];
  bigger[0] = scores[0];
  delete[] scores;
  scores = bigger;

  delete[] scores;
  delete[] ages;
}
