import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { readApplyCase } from "../../tools/apply/case.js";
import { replayApply } from "../../tools/apply/replay.js";
import { caseFiles } from "../../tools/control-plane/case.js";

const files = caseFiles(fileURLToPath(new URL("cases", import.meta.url)));

test.for(files.map((file) => [basename(file), file] as const))(
  "applies as kubectl and the API server did: %s",
  ([, file]) => {
    const { trials, differences } = replayApply(readApplyCase(file));
    expect(differences.map(({ sequence, way, difference }) => `${sequence.name} ${way}: ${difference}`)).toEqual([]);
    expect(trials).toBeGreaterThan(0);
  },
);
