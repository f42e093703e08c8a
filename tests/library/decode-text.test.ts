import { describe, expect, test } from "vitest";
import { decodeText, MAX_FILE_BYTES } from "../../src/library/decode-text.ts";

describe("decodeText", () => {
  test.each([
    ["UTF-8", Buffer.from("café\nœuf")],
    ["UTF-8 with a mark", Buffer.from("\ufeffcafé\r\nœuf")],
    ["UTF-16, little-endian", Buffer.from("\ufeffcafé\r\nœuf", "utf16le")],
    ["UTF-16, big-endian", Buffer.from("\ufeffcafé\rœuf", "utf16le").swap16()],
    ["Windows-1252", Buffer.from("caf\xe9\r\n\x9cuf", "latin1")],
    ["two files joined", Buffer.from("\ufeffcafé\u2028\ufeffœuf")],
  ])("reads %s", (_name, bytes) => {
    expect(decodeText(bytes)).toBe("café\nœuf");
  });

  // Guessing by letter frequency takes the first for Windows-1252, and the second for Latin-2.
  test.each([
    ["the\nand\nthat\ncafé\nthing\n", "utf8"],
    ["año\nniño\nmañana\n", "latin1"],
  ] as const)("reads the short list %j", (text, encoding) => {
    expect(decodeText(Buffer.from(text, encoding))).toBe(text);
  });

  test.each([
    ["it is rich text: save it as plain text", Buffer.from("{\\rtf1\\ansi four}")],
    ["it is not a text file", Buffer.from("PK\x03\x04")],
    ["it is not a text file", Buffer.from("%PDF-1.7\n")],
    ["it is over 20 MB", Buffer.alloc(MAX_FILE_BYTES + 1, "a")],
  ])("refuses a file because %s", (cause, bytes) => {
    expect(() => decodeText(bytes)).toThrow(cause);
  });
});
