#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

int main() {
  std::ifstream file("Words.txt");
  std::string word;
  if (!(file >> word)) {
    std::cout << "No words.\n";
    return 1;
  }
  std::string guess;
  std::cout << "Guess: ";
  std::getline(std::cin, guess);
  std::cout << (guess == word ? "Yes" : "No") << ", " << word[std::rand() % word.size()] << "\n";
}
