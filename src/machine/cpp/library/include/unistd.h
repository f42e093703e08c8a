// Only sleeping. The real header's names, such as `link` and `pause`, would clash with a program's.
#pragma once
#include <__stepbook/host.h>

unsigned sleep(unsigned __seconds) noexcept _STEPBOOK_HOST(sleep);
int usleep(unsigned __microseconds) noexcept _STEPBOOK_HOST(usleep);
