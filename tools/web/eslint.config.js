import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["page/**/*.js"], ignores: ["page/workers/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["page/workers/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, ...globals.worker, Go: "readonly", ask: "readonly", version: "readonly", indexHTML: "readonly", checksums: "readonly" } },
  },
  { files: ["browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-syntax": ["error", {
        selector: "AssignmentExpression[left.property.name=/^(inner|outer)HTML$/], CallExpression[callee.property.name='insertAdjacentHTML']",
        message: "Users' text must stay text: use h and fill.",
      }],
    },
  },
];
