// The least that any checker must do: parse each document, with js-yaml as it comes.
const { readFileSync } = require("node:fs");
const { load } = require("js-yaml");

for (const document of readFileSync(process.argv[2], "utf8").split(/^---\n/m)) load(document);
