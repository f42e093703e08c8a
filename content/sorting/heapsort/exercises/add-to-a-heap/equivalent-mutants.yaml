- reason: Rising past an equal parent leaves a heap too, along the same path.
  changes:
    - from: if (heap[parent] >= heap[i]) return;
      to: if (heap[parent] > heap[i]) return;
