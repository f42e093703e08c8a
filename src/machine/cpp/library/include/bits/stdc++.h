// The standard headers are precompiled together, so this adds only what they leave undefined.
#pragma once
#include <__stepbook/definitions.h>
