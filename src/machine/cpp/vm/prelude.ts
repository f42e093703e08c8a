/** What a C++ runtime defines for itself, as IR. A program's own definitions come before these. */

const ABI = "ptr getelementptr (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2)";

const text = (symbol: string, value: string): string =>
  `@${symbol} = linkonce_odr constant [${value.length + 1} x i8] c"${value}\\00"\n`;

function typeInfo(mangled: string, base?: string): string {
  const [type, member] = base ? [", ptr", `, ptr @_ZTI${base}`] : ["", ""];
  return `${text(`_ZTS${mangled}`, mangled)}@_ZTI${mangled} = linkonce_odr constant { ptr, ptr${type} } { ${ABI}, ptr @_ZTS${mangled}${member} }\n`;
}

/** The exceptions that the language itself throws, by their names in `std`. */
export const LANGUAGE_EXCEPTIONS = [
  "bad_alloc",
  "bad_array_new_length",
  "bad_cast",
  "bad_typeid",
] as const;
export const mangledInStd = (name: string): string => `St${name.length}${name}`;

function exceptionClass(name: string): string {
  const mangled = mangledInStd(name);
  const base = name === "bad_array_new_length" ? "bad_alloc" : "exception";
  return `${typeInfo(mangled, mangledInStd(base))}${text(`stepbook.${name}`, `std::${name}`)}
@_ZTV${mangled} = linkonce_odr constant [5 x ptr] [ptr null, ptr @_ZTI${mangled}, ptr null, ptr null, ptr @stepbook.what.${name}]
define linkonce_odr ptr @stepbook.what.${name}(ptr %this) {
entry:
  ret ptr @stepbook.${name}
}
`;
}

/** `wanted` are the symbols that the program uses and does not define. */
export function prelude(wanted: string[]): string {
  const builtIn = wanted.flatMap((name) => /^_ZTI(P?K?(?:[a-z]|Dn))$/.exec(name)?.[1] ?? []);
  return [
    "@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]\n",
    typeInfo(mangledInStd("exception")),
    ...LANGUAGE_EXCEPTIONS.map(exceptionClass),
    ...builtIn.map((mangled) => typeInfo(mangled)),
  ].join("");
}
