import { HEADERS } from "../../library/headers.ts";
import type { Context, Explanation, Rule } from "./rule.ts";
import { isNear } from "./spelling.ts";

const ADVICE: [header: RegExp, advice: string][] = [
  [
    /^(conio|dos|graphics|process)\.h$/,
    "It belongs to old Windows compilers, and g++ on Linux lacks it too. Take it out, with any `getch()` or `clrscr()`. To wait for a key, use `cin.get()`.",
  ],
  [
    /^(windows|tchar|direct|io|winsock2?)\.h$/,
    "It belongs to Windows, and g++ on Linux lacks it too. Take it out, with calls such as `Sleep` and `SetConsoleTextAttribute`.",
  ],
  [
    /^(thread|mutex|shared_mutex|future|atomic|condition_variable|execution|(pthread|threads|omp|semaphore)\.h)$/,
    "A program here has one thread. Call the functions one after another.",
  ],
  [/^regex(\.h)?$/, "Use a string's `find` and `substr`, or a `stringstream`."],
  [/^(experimental\/)?filesystem$|^dirent\.h$/, "Open each file by its name with `<fstream>`."],
  [
    /^(format|print|ranges|span|concepts|numbers|compare|bit|coroutine|expected|source_location|version)$/,
    "It is newer than C++17, which is the version used here.",
  ],
];

/** Standard headers that are not in the table of g++'s names. */
const OTHER_STANDARD =
  /^(codecvt|memory_resource|scoped_allocator|strstream|c(uchar|complex|tgmath|stdalign))$/;

const baseName = (path: string) => path.split(/[/\\]/).at(-1)!.toLowerCase();

function missingFile({ files, library, after }: Context, name: string): Explanation {
  const isAngled = after.startsWith("<");
  const own = Object.keys(files).find((path) => baseName(path) === baseName(name));
  if (own?.toLowerCase() === name.toLowerCase() && own !== name)
    return `There is no file \`${name}\`, but there is \`${own}\`. Capital and small letters must match.`;
  if (own && isAngled) return `Your own files go in quotes: \`#include "${own}"\`.`;
  if (own)
    return `There is no file \`${name}\` beside this one, but there is \`${own}\`. Give its path from this file's folder, with \`/\` between folders.`;

  const advice = ADVICE.find(([header]) => header.test(name.toLowerCase()))?.[1];
  const lacking = `Stepbook does not have \`<${name}>\`.`;
  if (advice) return { unsupported: `${lacking} ${advice}` };
  if (/^(stdafx|pch)\.h$/i.test(name))
    return `\`${name}\` is a file that Visual Studio makes for itself. Take this line out.`;
  if (!isAngled) return `There is no file \`${name}\`. Add it to the program, or check its name.`;

  const stem = name.trim().replace(/\.h$/, "");
  const isReal = library.known.has(name) || OTHER_STANDARD.test(name);
  const meant =
    HEADERS.find((header) => header === stem.toLowerCase()) ??
    HEADERS.find((header) => isNear(name, header));
  if (meant && !isReal) return `There is no header \`<${name}>\`. Did you mean \`<${meant}>\`?`;
  if (isReal || /[./]/.test(name))
    return { unsupported: `${lacking} Take it out if the program uses nothing from it.` };
  return `There is no header \`<${name}>\`. Check its spelling.`;
}

export const HEADER_ERRORS: Rule[] = [
  [/^'(.*)' file not found/, missingFile],
  [
    /^#include nested too deeply/,
    "These files include one another without end. Put `#pragma once` at the top of each header.",
  ],
  [
    /^redefinition of '(.*?)'/,
    ({ diagnostic }, name) =>
      diagnostic.notes.some(({ text }) => /included multiple times|unguarded header/.test(text)) &&
      `\`${name}\` is defined twice, because this file is included twice. Put \`#pragma once\` at its top.`,
  ],
  [
    /^expected ("FILENAME" or <FILENAME>|'>')$/,
    ({ text }) =>
      /^\s*#/.test(text) &&
      'Write a header\'s name as in `#include <iostream>`, or `#include "mine.h"` for your own.',
  ],
  [/^invalid preprocessing directive.*did you mean '(.*)'/, "Did you mean `$1`?"],
  [
    /^invalid preprocessing directive/,
    "C++ does not know this word after `#`. A comment starts with `//`.",
  ],
  [/^unterminated conditional directive/, "This has no `#endif` to end it."],
];
