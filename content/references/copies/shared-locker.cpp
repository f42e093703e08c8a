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
  Locker locker = {3};
  Student ann = {1, &locker};
  Student ben = ann;
  ben.year = 2;
  ben.locker->books = 0;
  cout << ann.year << " ";
  cout << ann.locker->books << endl;
}
