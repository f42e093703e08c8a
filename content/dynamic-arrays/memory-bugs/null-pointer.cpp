int main() {
  int* scores = nullptr;
  int count = 0;
  if (count > 0) {
    scores = new int[count];
  }
  scores[0] = 70;
  delete[] scores;
}
