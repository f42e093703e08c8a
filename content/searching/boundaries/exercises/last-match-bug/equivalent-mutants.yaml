- reason: A `lo` of -1 stands for no match so far. `mid` rounds up, so no probe lands there.
  changes:
    - from: let lo = 0;
      to: let lo = -1;
