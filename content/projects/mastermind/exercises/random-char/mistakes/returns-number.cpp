#include <cstdlib>
using namespace std;

const int LETTERS = 6;

int randomChar() {
  return 65 + rand() % LETTERS;
}
