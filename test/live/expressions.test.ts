import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { createEnvironment } from "../../src/cel/environment.js";
import { releaseOf } from "../../src/releases/release.js";
import { type Server, startServer } from "../../tools/control-plane/index.js";
import { runConformance } from "../cel/run-conformance.js";
import { compareExpressions } from "./expressions/compare-expressions.js";
import { ExpressionWriter } from "./expressions/random-expressions.js";
import { roll } from "./policies/dice.js";
import { releasesToTry } from "./policies/releases.js";

/** Errors that depend on the Go toolchain or on a fault that cel-go has since mended. docs/fidelity.md lists them. */
const KNOWN =
  /ParseAddr|invalid timestamp argument|reference to undefined type|hash of unhashable type|trailing backslash/;
const KNOWN_BEFORE_1_33 = /incompatible type already exists|%!|\u202f×|\boptional\b[^.(_]/;

function unexplained(differences: readonly string[], minor: number): string[] {
  const serverSaid = (text: string) => text.slice(text.indexOf("\n  server:"));
  return differences.filter(
    (text) => !KNOWN.test(serverSaid(text)) && !(minor < 33 && KNOWN_BEFORE_1_33.test(serverSaid(text))),
  );
}

describe.each(releasesToTry("1.30", "1.31", "1.32", "1.33"))("on %s", (version) => {
  let server: Server;
  beforeAll(async () => {
    server = await startServer({ version });
  });
  afterAll(() => server.stop());

  it("random expressions compile, evaluate and cost as on the server", async () => {
    const { declarations } = createEnvironment({ release: releaseOf(server.minor) });
    const sources = roll(400, (dice) => {
      const writer = new ExpressionWriter(dice, declarations);
      return dice.chance(15) ? writer.damaged(writer.expression()) : writer.expression();
    });
    const { differences, counts } = await compareExpressions(server, sources);
    expect(unexplained(differences, server.minor)).toEqual([]);
    for (const count of Object.values(counts)) expect(count).toBeGreaterThan(sources.length / 10);
  });

  it("where kadmit departs from the CEL specification, so does the server", async () => {
    const sources = runConformance()
      .deviations.filter(
        ({ name, expression }) =>
          !/_ext\/(?!format|value)/.test(name) && !/TestAllTypes|google\.protobuf/.test(expression),
      )
      .map(({ expression }) => expression);
    expect(sources.length).toBeGreaterThan(100);
    expect(unexplained((await compareExpressions(server, sources)).differences, server.minor)).toEqual([]);
  });
});
