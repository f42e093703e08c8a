const int SIZE = 4;

int checkCharactersAndPosition(const char* a, const char* b) {
  int same = 0;
  for (const char* end = a + SIZE; a != end; a++, b++)
    same += *a == *b;
  return same;
}
