// The caller must delete[] the result.
int* run(int speed) {
  int* distance = new int[3];
  for (int minute = 0; minute < 3; minute++) {
    distance[minute] = speed * minute;
  }
  return distance;
}

int leader(int annSpeed, int benSpeed) {
  int* ann = run(annSpeed);
  int* ben = run(benSpeed);
  int best = *(ann + 2);
  if (ben[2] > best) best = ben[2];
  delete[] ben;
  delete[] ann;
  return best;
}
