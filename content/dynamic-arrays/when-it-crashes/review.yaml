topics:
  segfault: Segmentation faults
  no-crash: A memory bug with no crash
  after-delete: Double free
  skipped: Input that is skipped
