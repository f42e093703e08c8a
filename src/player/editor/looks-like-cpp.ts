const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`|[=(,] ?\/(?![/*])(?:\\.|[^/\\\n])+\//g;

const START = String.raw`(?:^|[;{}(])[ \t]*(?:(?:const|static|unsigned) )*`;
const TYPE = String.raw`(?:int|double|float|char|bool|long|size_t|auto|string|vector<[\w<> ]+>)`;
const NAME = String.raw`(?!(?:in|of|as|instanceof|satisfies|extends)\b)[A-Za-z_]\w*`;

// None of these is valid TypeScript, or in the case of the streams, of any use in it.
const SIGNS = [
  String.raw`^[ \t]*#[ \t]*include[ \t]*[<"]`,
  String.raw`\busing namespace \w+;`,
  String.raw`\bstd::\w`,
  String.raw`(?:^|[;{}])[ \t]*(?:cout *<<(?!=) *(?:"|[^;\n]*<<)|cin *>> *[A-Za-z_][\w[\] >]*;)`,
  String.raw`${START}${TYPE} +${NAME} *[=;,()[]`,
  String.raw`${START}${TYPE} *[*&]+ *${NAME} *=(?!=)`,
  String.raw`^[ \t]*void +(?!function\b)${NAME} *\([^()]*\)\s*\{`,
].map((sign) => new RegExp(sign, "m"));

export function looksLikeCpp(source: string): boolean {
  const code = source.replace(COMMENT_OR_LITERAL, (text) => (text[0] === "/" ? " " : '""'));
  return SIGNS.some((sign) => sign.test(code));
}
