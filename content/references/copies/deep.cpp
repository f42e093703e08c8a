#include <iostream>
using namespace std;

struct Locker {
  int books;
};

struct Student {
  int year;
  Locker* locker;
};

int main() {
  Student ann = {1, new Locker{3}};
  Student ben = ann;
  ben.locker = new Locker;
  *ben.locker = *ann.locker;

  ben.locker->books = 0;
  cout << ann.locker->books << endl;

  delete ann.locker;
  delete ben.locker;
}
