import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "fuzz/target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["assets/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["assets/**"], languageOptions: { globals: globals.node } },
  // Browser tests hand functions to the page.
  { files: ["tests/browser/**"], languageOptions: { globals: globals.browser } },
];
