#include <cctype>
#include <cerrno>
#include <cfloat>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <initializer_list>
#include <typeinfo>

int byTens(const void* a, const void* b) { return *(const int*)a / 10 - *(const int*)b / 10; }

int main() {
  char text[30] = "one,,two", part[6];
  strncat(strcat(text, " three"), " four", 2);
  strncpy(part, "ab", sizeof part);
  printf("%s %zu %d %s %s %s\n", text, strlen(text), part[5], strchr(text, 't'), strrchr(text, 't'), strstr(text, "wo"));
  printf("%d %d %zu %zu %s\n", strcmp(text, part), strncmp(text, part, 0), strspn(text, "eno"), strcspn(text, " "), strpbrk(text, "wh"));
  for (char* word = strtok(text, ", "); word; word = strtok(nullptr, ", ")) printf("<%s>", word);
  memmove(part + 1, part, 3);
  printf("%s %d\n", part, memchr(part, 'z', 3) == nullptr);
  for (int c : {'a', 'Z', '7', ' ', '\n', '!', char(-61)}) {
    printf("%d %d %d %d %d %d %d ", isalpha(c), isupper(c), islower(c), isdigit(c), isalnum(c), isspace(c), ispunct(c));
    printf("%d %d %d %d %d\n", isprint(c), iscntrl(c), isxdigit(c), toupper(c), tolower(c));
  }

  for (const char* number : {" -12x", "0x1A", "0x", "017", "z", "99999999999999999999", "1e3", "-.5e-1z", "1e999", "nan"}) {
    char *afterLong, *afterDouble;
    errno = 0;
    long whole = strtol(number, &afterLong, 0);
    double real = strtod(number, &afterDouble);
    printf("%d %ld[%s] %g[%s] %d\n", atoi(number), whole, afterLong, real, afterDouble, errno);
  }
  for (unsigned seed : {0u, 7u, 4000000000u}) {
    srand(seed);
    printf("%d ", rand());
  }
  int items[] = {35, 12, 31, 18, 24, 10, 39}, key = 20;
  qsort(items, 7, sizeof(int), byTens);
  for (int item : items) printf("%d ", item);
  printf("%d %d %d %ld\n", *(int*)bsearch(&key, items, 7, sizeof(int), byTens), div(-7, 2).quot, div(-7, 2).rem, labs(-3));

  time_t moment = 1709210096;
  char date[200];
  strftime(date, sizeof date, "%A %B %-d %e %j %U %W %V %G %u|%D %F %r %R|%x %X %c %%", gmtime(&moment));
  printf("%s\n%s", date, asctime(gmtime(&moment)));
  tm day = {};
  day.tm_year = 123, day.tm_mon = 12, day.tm_mday = 32;
  mktime(&day);
  printf("%d %d %d %d %d\n", day.tm_year, day.tm_mon, day.tm_mday, day.tm_wday, day.tm_yday);

  printf("%zu %zu %zu %s %s %ld\n", sizeof(tm), sizeof(int_fast32_t), sizeof(long double), typeid(int64_t).name(), typeid(time_t).name(), CLOCKS_PER_SEC);
  printf("%zu %ld %d %d %Lg %Lg %d\n", SIZE_MAX, LONG_MAX, CHAR_MIN, LDBL_DIG, LDBL_EPSILON, LDBL_MAX, ERANGE);
}
