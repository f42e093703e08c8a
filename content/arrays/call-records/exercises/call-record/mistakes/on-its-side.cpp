int main() {
  int record[7][5] = {};
}
