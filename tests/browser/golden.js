import { readFileSync } from "node:fs";

/** The secret that signed the golden links. */
export const SECRET = "0123456789abcdef0123456789abcdef";

/** The path of a golden link, which is a game in a known state. */
export function goldenPath(title) {
  const lines = readFileSync("tests/cases/golden.jsonl", "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line)).find((golden) => golden.title === title).path;
}
