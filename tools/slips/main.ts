// npm run slips -- --help   Compares kadmit with real servers on valid objects with human slips in them.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { stringifyJson } from "../../src/api/json.js";
import { NEWEST_VERIFIED } from "../../src/releases/release.js";
import { type AdmissionCase, caseFiles, readCase, writeCase } from "../control-plane/case.js";
import { startServer } from "../control-plane/server.js";
import { askSlips } from "./ask.js";
import { addToTally, describeCauses, emptyTally } from "./tally.js";

const list = (text: string): string[] => text.split(",");
const options = new Command("npm run slips --")
  .option("--release <versions>", "the servers to ask, one after another", list, [NEWEST_VERIFIED.name])
  .option("--kinds <names>", "such as Service,Ingress, or !Pod for all others", list)
  .option("--count <number>", "requests for each release; KADMIT_SEED gives others", Number, 2000)
  .option("--feature-gates <gates>", "for the server and for kadmit")
  .option("--runtime-config <versions>", "API versions to switch on, as the server's flag takes them")
  .option("--seeds <folder>", "other valid manifests than those in test/live/validation/seeds")
  .option("--save <folder>", "keep all the answers there")
  .option("--from <folder>", "ask no server, and compare with the answers that were kept there")
  .option("--examples <folder>", "write a recorded case for each cause of a difference")
  .option("--width <number>", "how much of each difference to print", Number, 700)
  .parse()
  .opts();

async function* answers(): AsyncGenerator<AdmissionCase> {
  const { from, save, kinds, count, seeds, featureGates, runtimeConfig } = options;
  for (const file of from ? caseFiles(from) : []) {
    if (!kinds || kinds.some((kind: string) => file.endsWith(`-${kind}.json`))) yield readCase(file) as AdmissionCase;
  }
  if (save) mkdirSync(save, { recursive: true });
  for (const version of from ? [] : options.release) {
    const flags = [
      featureGates && `--feature-gates=${featureGates}`,
      runtimeConfig && `--runtime-config=${runtimeConfig}`,
    ];
    const server = await startServer({ version, flags: flags.filter(Boolean) });
    try {
      for await (const each of askSlips(server, { kinds, count, seeds })) {
        const recorded = { ...each, featureGates };
        const name = `${version}-${recorded.requests[0]?.operation ?? "CREATE"}-${recorded.about?.replace(/[ /]/g, "-")}.json`;
        if (save) writeFileSync(join(save, name), stringifyJson(recorded));
        yield recorded;
      }
    } finally {
      await server.stop();
    }
  }
}

const tally = emptyTally();
for await (const recorded of answers()) addToTally(tally, recorded);
for (const seed of tally.refusedSeeds) console.log(`refused: ${seed.slice(0, options.width)}`);
for (const cause of describeCauses(tally, options.width)) console.log(cause);
for (const [name, count] of tally.known) console.log(`${count} × known: ${name}`);
const causes = [...tally.causes];
for (const [i, [about, { example }]] of options.examples ? causes.entries() : []) {
  writeCase(join(options.examples, `${i}.json`), { ...example, about });
}
const differing = causes.reduce((sum, [, { count }]) => sum + count, 0);
console.log(
  `${tally.compared} compared, ${tally.refused} of them refused; ${differing} differ, for ${causes.length} causes`,
);
process.exitCode = differing > 0 ? 1 : 0;
