// Random values in random formats, and random texts read as numbers. Each line is a checksum.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iomanip>
#include <sstream>
using namespace std;

unsigned long state = 2024, sum;
unsigned long below(unsigned long bound) { return ((state = state * 6364136223846793005 + 1442695040888963407) >> 11) % bound; }
void add(const char* text) {
  while (*text) sum = sum * 31 + *text++;
}

double anyDouble() {
  double digits = below(1ul << (1 + below(53))), sign = below(2) ? 1 : -1;
  switch (below(3)) {
    case 0: return sign * ldexp(digits, -int(below(12)));  // Many are ties.
    case 1: return sign * digits / 1000;
    default: return sign * ldexp(digits, int(below(2050)) - 1090);
  }
}

void formatted() {
  char format[20], text[800];
  int flag = below(6), width = below(12), precision = below(20);
  sprintf(format, "%%%.1s%d.%d%c", "#+ 0-" + flag, width, precision, "feEgGa"[below(6)]);
  sprintf(text, format, anyDouble()), add(text);
  long double wide = anyDouble();
  sprintf(text, "%.*Le", precision, wide / 3), add(text);
}

void streamed() {
  ostringstream out;
  out.flags(ios::fmtflags(below(1 << 15)));
  out.precision(below(18));
  out.fill('*');
  out.width(below(14)), out << anyDouble();
  out.width(below(14)), out << int(below(2000)) - 1000;
  out.width(below(14)), out << below(300);
  add(out.str().c_str());
}

template <class T>
void parsed(const char* text) {
  istringstream in(text);
  T value = 1;
  in >> value;
  char result[80];
  int before = in.rdstate();
  in.clear();
  sprintf(result, "%.21Lg %d %d", (long double)value, before, in.peek()), add(result);
}

void parsed() {
  char text[30] = {}, result[120], *end;
  for (int i = 0, length = below(24); i < length; i++) text[i] = below(5) ? '0' + below(10) : "+-..ee x"[below(8)];
  parsed<int>(text), parsed<unsigned long>(text), parsed<float>(text), parsed<double>(text), parsed<long double>(text);
  double real = strtod(text, &end);
  sprintf(result, "%a %s %ld", real, end, strtol(text, nullptr, 0)), add(result);
}

int main() {
  for (void (*area)() : {formatted, streamed, static_cast<void (*)()>(parsed)}) {
    for (int line = 0; line < 10; line++) {
      sum = 0;
      for (int i = 0; i < 60; i++) area();
      printf("%lx\n", sum);
    }
  }
}
