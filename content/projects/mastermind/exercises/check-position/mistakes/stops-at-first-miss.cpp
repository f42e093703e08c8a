const int SIZE = 4;

int checkCharactersAndPosition(char code[], char guess[]) {
  int count = 0;
  for (int i = 0; i < SIZE; i++) {
    if (code[i] == guess[i]) count++;
    else break;
  }
  return count;
}
