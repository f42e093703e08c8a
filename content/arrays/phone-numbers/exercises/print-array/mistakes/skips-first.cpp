#include <iostream>
using namespace std;

void printArray(int numbers[], int length) {
  for (int i = 1; i < length; i++) {
    cout << numbers[i] << endl;
  }
}

int main() {
  int phoneNumbers[5] = {
    5550142, 5550117, 5550168, 5550103, 5550191,
  };
  printArray(phoneNumbers, 5);
}
