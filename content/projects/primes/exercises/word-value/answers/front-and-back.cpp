#include <string>

int wordValue(const std::string& word) {
  return (word.front() - 'a') + (word.back() - 'a');
}
