#include <cstdlib>
using namespace std;

const int LETTERS = 6;

char randomChar() {
  return 65 + rand() % (LETTERS + 1);
}
