import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig({
  files: ["typescript/*.ts", "drivers/typescript/*.ts", "page/**/*.js"],
  extends: [js.configs.recommended, typescript.configs.strictTypeChecked],
  languageOptions: { parserOptions: { projectService: true } },
  // tsc checks names, and knows the browser's.
  rules: { "no-undef": "off" },
});
