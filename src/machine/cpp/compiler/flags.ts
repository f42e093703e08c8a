/** The precompiled header and the programs that use it must agree on these. */
export const LANGUAGE_FLAGS = [
  // The sizes of a 64-bit Linux.
  "-triple wasm64-unknown-wasip1",
  "-std=c++17 -fgnuc-version=4.2.1 -fcxx-exceptions -fexceptions",
  // Plain IR, but with marks where each variable's life begins and ends.
  "-O1 -disable-llvm-passes -relaxed-aliasing",
  "-fno-threadsafe-statics -fno-builtin -ffp-contract=off",
  "-debug-info-kind=constructor",
  "-nobuiltininc -nostdsysteminc",
  "-D_GNU_SOURCE -D__OPTIMIZE_SIZE__ -U__SIZEOF_INT128__",
  "-D_LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
].flatMap((line) => line.split(" "));
