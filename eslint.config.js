import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import js from "@eslint/js";
import globals from "globals";

/** web/build.sh joins the scripts of a folder into one scope, so each may use what the others declare. */
function joined(folder, provided) {
  const scripts = readdirSync(path.join(import.meta.dirname, folder)).filter((name) => /\.[jt]s$/.test(name)).map((name) => {
    const text = readFileSync(path.join(import.meta.dirname, folder, name), "utf8");
    return { name: `${folder}/${name}`, text, declared: [...text.matchAll(/^(?:declare |async )?(const|let|function) (\w+)/gm)] };
  });
  return scripts.filter(({ name }) => name.endsWith(".js")).map((script) => sharedScope(script, scripts, provided));
}

function sharedScope({ name, declared }, scripts, provided) {
  const others = scripts.filter((script) => script.name !== name);
  const shared = others.flatMap((script) => script.declared).map(([, kind, word]) => [word, kind === "let"]);
  const words = new Set(others.flatMap((script) => script.text.match(/\w+/g)));
  const usedElsewhere = declared.map(([, , word]) => word).filter((word) => words.has(word));
  return {
    files: [name],
    languageOptions: { sourceType: "script", globals: { ...provided, ...Object.fromEntries(shared) } },
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: `^(${usedElsewhere.join("|")})$` }] },
  };
}

export default [
  { ignores: ["target", "web/onepad.js", "web/painter.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  ...joined("web/src", globals.browser),
  ...joined("web/src/painter", globals.worker),
  { files: ["web/offline.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["benches/browser/**", "*.js", "tests/**", "docs/**"], languageOptions: { globals: globals.nodeBuiltin } },
  // Some functions in these run in the page.
  { files: ["benches/browser/**", "tests/browser/**", "docs/**"], languageOptions: { globals: globals.browser } },
];
