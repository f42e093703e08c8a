- reason: The checks accept any exit code.
  changes:
    - from: exit(0);
      to: exit(1);
    - from: exit(0);
      to: exit(-1);
