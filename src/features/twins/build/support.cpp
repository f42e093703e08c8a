// Linked into every twin under test.
#include <cstdio>
#include <cstdlib>

// What a program printed before a fault would otherwise be lost in a buffer.
static const int unbuffered = std::setvbuf(stdout, nullptr, _IONBF, 0);

// Takes the place of the library's rand(), and hands out the numbers in TWIN_DRAWS.
extern "C" int rand() {
  static char* next = std::getenv("TWIN_DRAWS");
  char* start = next;
  const long value = std::strtol(start, &next, 10);
  if (next == start) {
    std::fputs("rand() was called more often than the twin's plan has draws.\n", stderr);
    std::_Exit(3);
  }
  return static_cast<int>(value);
}
