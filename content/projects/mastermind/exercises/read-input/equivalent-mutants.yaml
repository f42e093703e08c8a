- reason: The task is set for any value of the constants, and the checks give them their own.
  changes:
    - from: const SIZE = 4;
      to: const SIZE = 5;
    - from: const SIZE = 4;
      to: const SIZE = 3;
    - from: const int SIZE = 4;
      to: const int SIZE = 5;
    - from: const int SIZE = 4;
      to: const int SIZE = 3;
- reason: The prompt is left to the student, and `readInput` may have none.
  changes:
    - from: 'const line = readLine("Your guess: ");'
      to: const line = readLine("");
    - from: 'cout << "Your guess: ";'
      to: ""
