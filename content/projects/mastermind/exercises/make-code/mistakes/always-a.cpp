const int SIZE = 4;
const int LETTERS = 6;

char randomChar() {
  // Your answer from part 1.
  return 'A';
}

int main() {
  char code[SIZE];
  for (int i = 0; i < SIZE; i++) {
    code[i] = randomChar();
  }
}
