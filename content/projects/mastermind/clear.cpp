#include <iostream>
using namespace std;

char blank[2] = {'?', '?'};

void clear(char guess[]) {
  guess[0] = '?';
  guess = blank;
}

int main() {
  char mine[2] = {'A', 'B'};
  clear(mine);
  cout << mine[0] << " " << mine[1] << endl;
}
