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
  int* ahead = ann[2] > ben[2] ? ann : ben;
  int furthest = ahead[2];
  delete[] ben;
  return furthest;
}
