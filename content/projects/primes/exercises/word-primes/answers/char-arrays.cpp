#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

char names[500][30];

int main() {
  char filename[100];
  printf("Enter the filename of the word database? ");
  scanf("%99s", filename);
  FILE* file = fopen(filename, "r");
  if (file == NULL) {
    printf("Unable to open %s file.\n", filename);
    printf("Terminating the program...\n");
    return 1;
  }
  int count = 0;
  while (fscanf(file, "%29s", names[count]) == 1) count++;
  fclose(file);
  srand(time(NULL));
  char* word = names[rand() % count];
  int value = word[0] + word[strlen(word) - 1] - 2 * 'a';
  printf("Selected word = %s\n", word);
  printf("Integer value of the word %s = %d\n", word, value);
  printf("Expected prime numbers =");
  bool crossed[51] = {};
  for (int n = 2; n <= value; n++) {
    if (crossed[n]) continue;
    printf(" %d,", n);
    for (int m = n; m <= value; m += n) crossed[m] = true;
  }
  return 0;
}
