#include <string>

std::string progress(const std::string& secret,
                     const std::string& guess) {
  char shown[5] = "****";
  for (int i = 0; i < 4; i++)
    if (secret.at(i) == guess.at(i)) shown[i] = guess[i];
  return shown;
}
