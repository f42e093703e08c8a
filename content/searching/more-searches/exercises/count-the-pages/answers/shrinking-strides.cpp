int countPages(bool (*exists)(int)) {
  int stride = 1;
  while (exists(stride)) stride *= 2;
  int last = 0;
  for (stride /= 2; stride > 0; stride /= 2)
    if (exists(last + stride)) last += stride;
  return last;
}
