import type { ThemeRegistration } from "shiki/core";

/** Each role's colours, light and dark, are the property `--code-ROLE` in code.css. */
export const ROLES = ["plain", "keyword", "function", "type", "literal", "comment"] as const;
export type Role = (typeof ROLES)[number];

const SCOPES: Record<Role, string[]> = {
  plain: ["keyword.operator", "storage.type.function.arrow", "meta.template.expression"],
  keyword: [
    "keyword",
    "storage",
    "variable.language",
    "keyword.operator.new",
    "keyword.operator.delete",
    "keyword.operator.expression",
    "keyword.operator.sizeof",
    "keyword.operator.wordlike",
    "punctuation.definition.template-expression",
  ],
  function: ["entity.name.function", "support.function"],
  type: [
    "entity.name.type",
    "entity.other.inherited-class",
    "support.type.primitive",
    "support.type.builtin",
    "storage.type.built-in",
    "storage.type.primitive",
  ],
  literal: ["string", "constant", "keyword.other.unit"],
  comment: ["comment"],
};

/** The book's code theme, painted with whatever colours the caller gives the roles. */
export function codeTheme(
  type: "light" | "dark",
  colourOf: (role: Role) => string,
): ThemeRegistration {
  return {
    name: `stepbook-${type}`,
    type,
    fg: colourOf("plain"),
    settings: ROLES.map((role) => ({
      scope: SCOPES[role],
      settings: { foreground: colourOf(role) },
    })),
  };
}
