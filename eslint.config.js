import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import js from "@eslint/js";
import globals from "globals";

// web/build.sh joins the scripts in web/src into one scope, so each may use what the others declare.
const folder = path.join(import.meta.dirname, "web/src");
const scripts = readdirSync(folder).filter((name) => /\.[jt]s$/.test(name)).map((name) => {
  const text = readFileSync(path.join(folder, name), "utf8");
  return { name, text, declared: [...text.matchAll(/^(?:declare |async )?(const|let|function) (\w+)/gm)] };
});

function sharedScope({ name, declared }) {
  const others = scripts.filter((script) => script.name !== name);
  const shared = others.flatMap((script) => script.declared).map(([, kind, word]) => [word, kind === "let"]);
  const words = new Set(others.flatMap((script) => script.text.match(/\w+/g)));
  const usedElsewhere = declared.map(([, , word]) => word).filter((word) => words.has(word));
  return {
    files: [`web/src/${name}`],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, ...Object.fromEntries(shared) } },
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: `^(${usedElsewhere.join("|")})$` }] },
  };
}

export default [
  { ignores: ["target", "web/onepad.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  ...scripts.filter(({ name }) => name.endsWith(".js")).map(sharedScope),
  { files: ["web/offline.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["benches/browser/**", "*.js", "tests/**", "docs/**"], languageOptions: { globals: globals.nodeBuiltin } },
  // Some functions in these run in the page.
  { files: ["benches/browser/**", "tests/browser/**", "docs/**"], languageOptions: { globals: globals.browser } },
];
