import { PROGRAM_FOLDER } from "./compiler.ts";

const split = (lines: string[]) => lines.flatMap((line) => line.split(" "));

/** The precompiled header and the programs that use it must agree on these. */
export const LANGUAGE_FLAGS = split([
  // The sizes of a 64-bit Linux.
  "-triple wasm64-unknown-wasip1",
  "-std=c++17 -fgnuc-version=4.2.1 -fcxx-exceptions -fexceptions",
  // Plain IR, but with marks where each variable's life begins and ends.
  "-O1 -disable-llvm-passes -relaxed-aliasing",
  "-fno-threadsafe-statics -fno-builtin -ffp-contract=off",
  "-nobuiltininc -nostdsysteminc",
  "-D_GNU_SOURCE -D__OPTIMIZE_SIZE__ -U__SIZEOF_INT128__",
  "-D_LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
  // The heap is thrown away whole.
  "-disable-free",
]);

export const HEADER_PATH = "/library.pch";
/** Holds a stand-in for each standard header, whose declarations are all precompiled. */
export const STAND_IN_FOLDER = "/headers/";

export const PROGRAM_FLAGS = split([
  ...LANGUAGE_FLAGS,
  `-include-pch ${HEADER_PATH} -fno-validate-pch -isystem ${STAND_IN_FOLDER}`,
  "-emit-llvm -disable-llvm-verifier",
  // Every type that a variable can reach, with its fields but not its unused methods.
  "-debug-info-kind=standalone -gomit-unreferenced-methods",
  // `__FILE__` is the student's name for it, and `__DATE__` never changes.
  `-fmacro-prefix-map=${PROGRAM_FOLDER}= -source-date-epoch 0`,
  "-disable-pragma-debug-crash -ftemplate-depth=900",

  "-fno-caret-diagnostics -fdiagnostics-print-source-range-info -fno-elide-type",
  "-ferror-limit 10 -ftemplate-backtrace-limit=0 -fspell-checking-limit=5",
  // Clang refuses these, and g++ does not.
  "-Wno-register -Wno-reserved-user-defined-literal -Wno-invalid-constexpr",
  "-Wno-missing-template-arg-list-after-template-kw -Wno-invalid-specialization",
  "-Wno-elaborated-enum-base -Wno-delegating-ctor-cycles",
  "-Wno-error=c++11-narrowing -Wno-error=parentheses",
  "-Wno-vla-cxx-extension -Wno-writable-strings",
  // g++ refuses these, and Clang does not.
  "-Werror=unicode-whitespace -Werror=reorder-init-list -Werror=duplicate-decl-specifier",
  // Warnings beyond the usual ones.
  "-Wmisleading-indentation -Winfinite-recursion -Wself-assign",
  "-Wdelete-non-virtual-dtor -Wtautological-overlap-compare -Wfloat-conversion",
  "-x c++",
]);
