#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

std::string* loadWords(const std::string& name, int& n) {
  std::ifstream in(name);
  std::vector<std::string> lines;
  for (std::string line; getline(in, line);)
    lines.push_back(line);
  n = lines.size();
  auto* words = new std::string[n];
  std::copy(lines.begin(), lines.end(), words);
  return words;
}
