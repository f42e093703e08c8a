const int SIZE = 4;
const int LETTERS = 6;

int checkCharacters(char code[], char guess[]) {
  int total = 0;
  for (int g = 0; g < SIZE; g++) {
    for (int c = 0; c < SIZE; c++) {
      if (guess[g] == code[c]) {
        total++;
        code[c] = '-';
        break;
      }
    }
  }
  return total;
}
