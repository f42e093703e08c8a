int main() {
  int record[5][7];
}
