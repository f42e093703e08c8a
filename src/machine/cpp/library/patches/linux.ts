/** The C headers were made for 32-bit WASI. These give them a 64-bit Linux's types and limits. */
import { inLibc } from "./patch.ts";

export const LINUX = [
  ...inLibc(
    "bits/stdint.h",
    [/(define (?:U?INTPTR|PTRDIFF|SIZE|U?INT_FAST\d+)_M\w+ +U?INT)\d\d/g, "$164"],
    [/(typedef u?int)\d\d/g, "$164"],
  ),
  ...inLibc("bits/alltypes.h", [/(define _Int64) long long/, "$1 long"]),
  ...inLibc("bits/float.h", [/(define LDBL_(MAX|EPSILON|MANT_DIG|DIG)) .*/g, "$1 __LDBL_$2__"]),
  ...inLibc("__typedef_time_t.h", ["long long", "long"]),
  ...inLibc("__typedef_clock_t.h", ["long long", "long"]),
  ...inLibc("__struct_tm.h", [/int __tm_gmtoff;[^}]*/, "long tm_gmtoff;\nconst char *tm_zone;\n"]),
  ...inLibc("__header_time.h", ["(clock_t)1000000000", "(clock_t)1000000"]),
  ...inLibc("__errno.h", [
    /extern _Thread_local[^]*define errno errno/,
    "int *__errno_location(void);\n#define errno (*__errno_location())",
  ]),
  ...inLibc("stdio.h", ["define BUFSIZ 1024", "define BUFSIZ 8192"]),
];
