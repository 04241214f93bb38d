/** The folders of src/. Each imports only from those before it. These are free of Node, so they run in a browser. */
const ENGINE = [
  "api",
  "releases",
  "manifest",
  "cel",
  "schema",
  "policy",
  "kinds",
  "apply",
  "cluster",
  "admission",
  "scheduling",
  "disruption",
  "authoring",
  "report",
  "sources",
  "run",
];
const LAYERS = [...ENGINE, "live", "host", "pulumi", "cli"];

const FREE_OF_NODE = {
  "import/no-nodejs-modules": "error",
  "no-restricted-globals": ["error", "process", "Buffer"],
};

function withoutImportsFrom(folders, prefix) {
  const patterns = [
    { regex: `^${prefix}(${folders.join("|")})/`, message: "Imports follow the order in oxlint.config.mjs." },
  ];
  return { "no-restricted-imports": ["error", { patterns }] };
}

export default {
  plugins: ["typescript", "import", "unicorn", "oxc"],
  categories: { correctness: "error" },
  rules: {
    "typescript/no-explicit-any": "error",
    "typescript/explicit-module-boundary-types": "error",
    "import/no-cycle": "error",
    "no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_", varsIgnorePattern: "^_" }],
    eqeqeq: ["error", "smart"],
    "prefer-const": "error",
  },
  overrides: [
    ...LAYERS.slice(0, -1).map((folder, i) => ({
      files: [`src/${folder}/**`],
      rules: {
        ...withoutImportsFrom(LAYERS.slice(i + 1), "(\\.\\./)+"),
        ...(ENGINE.includes(folder) && FREE_OF_NODE),
      },
    })),
    { files: ["src/index.ts"], rules: { ...withoutImportsFrom(LAYERS.slice(ENGINE.length), "\\./"), ...FREE_OF_NODE } },
  ],
};
