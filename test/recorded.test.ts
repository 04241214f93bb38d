import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { caseFiles, caseText, readCase } from "../tools/control-plane/case.js";
import { replay } from "../tools/control-plane/replay.js";

const folder = fileURLToPath(new URL("cases", import.meta.url));

test.for(caseFiles(folder).map((file) => [relative(folder, file), file] as const))(
  "answers as the API server did: %s",
  ([, file]) => {
    expect(replay(readCase(file)).map(({ name, difference }) => `${name}: ${difference}`)).toEqual([]);
  },
);

test("every case is laid out as `npm run format:cases` would", () => {
  expect(caseFiles(folder).filter((file) => readFileSync(file, "utf8") !== caseText(readCase(file)))).toEqual([]);
});
