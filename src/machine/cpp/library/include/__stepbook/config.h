// Included by libc++'s own configuration, before all else.
#pragma once

// g++ still has these in C++17, and older textbooks use them.
#define _LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION

#define _WASI_EMULATED_PROCESS_CLOCKS

// The limits of x86's `long double`.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wmacro-redefined"
#pragma clang diagnostic ignored "-Wbuiltin-macro-redefined"
#define __LDBL_MANT_DIG__ 64
#define __LDBL_DIG__ 18
#define __LDBL_DECIMAL_DIG__ 21
#define __LDBL_EPSILON__ 0x1p-63L
#define __LDBL_MAX__ 0x1.fffffffffffffffep16383L
#define __LDBL_DENORM_MIN__ 0x1p-16445L
#pragma clang diagnostic pop
