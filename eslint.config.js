import nextVitals from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/testing/**", "e2e/**"];

/** Imports run one way: app → lib → engine. Tests may reach for the stand-ins in cli. */
function mayNotImport(folder, groups) {
  const patterns = groups.map(([regex, message]) => ({ regex, message }));
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

const folders = (...names) => [
  `^(@/|(\\.\\./)+)(${names.join("|")})/`,
  "Imports run one way: app → lib → engine.",
];
const FRAMEWORK = ["^(next|react|react-dom)(/|$)", "Only app knows Next and React."];
const PURE = "The engine is pure: no I/O, clock or ambient randomness.";

export default defineConfig(
  globalIgnores([
    ".next/",
    ".vercel/",
    ".data/",
    "next-env.d.ts",
    "test-results/",
    "e2e/empty-page/.next/",
    "playwright-report/",
  ]),
  nextVitals,
  typescript.configs.strict,
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/no-misused-promises": "error",
      "@typescript-eslint/switch-exhaustiveness-check": "error",
    },
  },
  { files: ["e2e/**"], rules: { "react-hooks/rules-of-hooks": "off" } },
  mayNotImport("app", [folders("cli")]),
  mayNotImport("lib", [
    folders("app", "cli"),
    FRAMEWORK,
    ["/engine/(?!(\\w+)$)", "Nothing in lib asks which game it is."],
  ]),
  mayNotImport("engine", [folders("app", "cli", "lib"), FRAMEWORK, ["^node:", PURE]]),
  {
    files: ["engine/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-globals": [
        "error",
        ...["Date", "fetch", "crypto", "process", "performance", "setTimeout"].map((name) => ({
          name,
          message: PURE,
        })),
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: PURE }],
    },
  },
);
