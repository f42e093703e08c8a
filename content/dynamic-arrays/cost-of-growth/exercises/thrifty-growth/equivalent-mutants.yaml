- reason: Each adds at most a quarter plus 2 slots, and averages at most 6 copies a push.
  changes:
    - from: return capacity + Math.floor(capacity / 4) + 1;
      to: return capacity + Math.ceil(capacity / 4) + 1;
    - from: return capacity + Math.floor(capacity / 4) + 1;
      to: return capacity + Math.floor(capacity / 5) + 1;
    - from: return capacity + Math.floor(capacity / 4) + 1;
      to: return capacity + Math.floor(capacity / 4) + 2;
    - from: return capacity + capacity / 4 + 1;
      to: return capacity + capacity / 5 + 1;
    - from: return capacity + capacity / 4 + 1;
      to: return capacity + capacity / 4 + 2;
