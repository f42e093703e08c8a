- reason: The task accepts `1 attempts`.
  changes:
    - from: 'const noun = attempt === 1 ? "attempt" : "attempts";'
      to: 'const noun = attempt === 0 ? "attempt" : "attempts";'
    - from: 'string noun = attempt == 1 ? "attempt" : "attempts";'
      to: 'string noun = attempt == 0 ? "attempt" : "attempts";'
- reason: The checks accept any exit code.
  changes:
    - from: exit(0);
      to: exit(1);
    - from: exit(0);
      to: exit(-1);
