import { describe, expect, it } from "vitest";
import { createEnvironment } from "../../src/cel/environment.js";
import { startServer } from "../../tools/control-plane/index.js";
import { compareExpressions } from "./expressions/compare-expressions.js";
import { ExpressionWriter } from "./expressions/random-expressions.js";
import { roll } from "./policies/dice.js";
import { releasesToTry } from "./policies/releases.js";

describe.each(releasesToTry("1.30", "1.31", "1.32", "1.33"))("random expressions on %s", (version) => {
  it("compile, evaluate and cost as on the server", async () => {
    const server = await startServer({ version });
    try {
      const { declarations } = createEnvironment({ minor: server.minor });
      const sources = roll(500, (dice) => {
        const writer = new ExpressionWriter(dice, declarations);
        return dice.chance(15) ? writer.damaged(writer.expression()) : writer.expression();
      });
      const { differences, counts } = await compareExpressions(server, sources);
      expect(differences).toEqual([]);
      for (const count of Object.values(counts)) expect(count).toBeGreaterThan(sources.length / 10);
    } finally {
      await server.stop();
    }
  });
});
