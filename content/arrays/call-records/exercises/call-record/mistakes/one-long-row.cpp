int main() {
  int record[35] = {};
}
