- reason: Of two middle values, either will do, as both bounds step past it.
  changes:
    - from: const mid = Math.floor((lo + hi) / 2);
      to: const mid = Math.ceil((lo + hi) / 2);
- reason: An equal value has been returned already.
  changes:
    - from: "} else if (a[mid] < target) {"
      to: "} else if (a[mid] <= target) {"
