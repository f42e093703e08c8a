#include <iostream>
using namespace std;

const int phoneNumbers[2] = {5550142, 5550117};

void printArray(const int a[], int n) {
  for (int i = 0; i < n; i++) cout << '\t' << a[i];
  cout << '\n';
}

void printArray(const int table[][7], int n) {
  cout << "\tMon\tTue\tWed\tThu\tFri\tSat\tSun\n";
  for (int i = 0; i < n; i++) {
    cout << phoneNumbers[i];
    printArray(table[i], 7);
  }
}
