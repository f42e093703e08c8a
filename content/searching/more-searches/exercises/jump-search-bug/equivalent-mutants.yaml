- reason: The jump is 0 only for an empty array, where the loop never begins.
  changes:
    - from: const jump = Math.max(1, Math.floor(Math.sqrt(n)));
      to: const jump = Math.max(0, Math.floor(Math.sqrt(n)));
- reason: The jump is still about the square root of the length.
  changes:
    - from: const jump = Math.max(1, Math.floor(Math.sqrt(n)));
      to: const jump = Math.max(2, Math.floor(Math.sqrt(n)));
    - from: const jump = Math.max(1, Math.floor(Math.sqrt(n)));
      to: const jump = Math.max(1, Math.ceil(Math.sqrt(n)));
