topics:
  order: The order of destructors
  shallow: A shallow copy frees twice
  unique: unique_ptr
