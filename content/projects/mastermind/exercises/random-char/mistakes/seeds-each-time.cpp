#include <cstdlib>
#include <ctime>
using namespace std;

const int LETTERS = 6;

char randomChar() {
  srand(time(0));
  return 65 + rand() % LETTERS;
}
