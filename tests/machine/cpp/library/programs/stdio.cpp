#include <cinttypes>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <initializer_list>

void say(const char* format, ...) {
  va_list list;
  va_start(list, format);
  vprintf(format, list);
  va_end(list);
}

int main() {
  printf("%d|%5d|%-5d|%05d|%+d|% d|%.3d|%8.3d|%.0d|\n", -1, 2, 3, -4, 5, 6, 7, -8, 0);
  printf("%u|%x|%#X|%#o|%#x|%hhd|%hu|%ld|%llu|%zu\n", -1, 255, 255, 8, 0, 200, -1, -5L, -1ULL, sizeof(int));
  printf("%c|%3c|%s|%.2s|%-6s|%*d|%*d|%.*f|%%|%p|%" PRId64 "\n", 'a', 'b', "str", "str", "str", 4, 1, -4, 2, 1, 2.25, (void*)0, INT64_MIN);
  printf("%f|%.0f|%#.0f|%e|%G|%#g|%010.2f|%a|%.1a|%Lf\n", 1.5f, 0.5, 1.5, 12345.678, 1e-10, 1.0, -3.14159, 0.1, 1.999, 2.5L);
  printf("%06f|%F|%+f\n", INFINITY, -INFINITY, NAN);
  say("%c %ld %.1f %s\n", 'x', 5L, 0.25, "list");
  char small[5], word[20], rest[20], letter;
  printf("%d %s\n", snprintf(small, sizeof small, "%d", 1234567), small);
  puts("line");
  putchar('\n');

  int a = 0, b = 0, used = 0;
  float f = 0;
  double d = 0;
  long wide = 0;
  int count = sscanf(" 12/0x1f 1.5e2 -.25 word", "%d/%i%f%lf %c%s%n", &a, &b, &f, &d, &letter, word, &used);
  printf("%d: %d %d %g %g %c %s %d\n", count, a, b, f, d, letter, word, used);
  count = sscanf("20240131 Ada King,a-z9 77", "%4d%*2d%2d %[^,],%[a-z-]%ld", &a, &b, word, rest, &wide);
  printf("%d: %d %d %s %s %ld\n", count, a, b, word, rest, wide);
  for (const char* text : {"", "  ", "x", "1", "1,", "1 ,2", "1, 2"}) printf("%d ", sscanf(text, "%d,%d", &a, &b));
  count = sscanf("inf 0x1p4 50%", "%f %lf %d%%", &f, &d, &a);
  printf("%d: %g %g %d\n", count, f, d, a);
}
