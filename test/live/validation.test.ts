// Each kind's own validation, on valid objects with human slips in them. `npm run slips` does the same at any size.
import { expect, test } from "vitest";
import { RELEASES, scaled, startServer } from "../../tools/control-plane/index.js";
import { askSlips } from "../../tools/slips/ask.js";
import { addToTally, describeCauses, emptyTally } from "../../tools/slips/tally.js";

test.for(Object.keys(RELEASES).slice(-scaled(1)))("slips get the answers of %s", async (version) => {
  const server = await startServer({ version });
  const tally = emptyTally();
  try {
    for await (const recorded of askSlips(server, { count: scaled(4000) })) addToTally(tally, recorded);
  } finally {
    await server.stop();
  }
  expect(describeCauses(tally)).toEqual([]);
  expect(tally.refused).toBeGreaterThan(tally.compared / 3);
  expect(tally.refused).toBeLessThan(tally.compared * 0.9);
});
