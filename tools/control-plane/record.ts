// npm run record -- PATH...   Asks a real server of the release that each case names, and writes in its answers.
import { NEWEST_VERIFIED } from "../../src/releases/release.js";
import { askAdmission } from "./ask-admission.js";
import { askDrain } from "./ask-drain.js";
import { type Case, caseFiles, readCase, writeCase } from "./case.js";
import { type Server, startServer } from "./server.js";

function summary(recorded: Case): string {
  const answers: { allowed: boolean; unstable?: true }[] =
    "drain" in recorded ? recorded.answer.evictions : recorded.requests.map(({ answer }) => answer);
  const allowed = answers.filter((answer) => answer.allowed).length;
  const unstable = answers.filter((answer) => answer.unstable).length;
  return `${allowed} allowed, ${answers.length - allowed} refused, ${unstable} unstable`;
}

async function record(server: Server, file: string, written: Case): Promise<void> {
  try {
    const recorded = await ("drain" in written ? askDrain(server, written) : askAdmission(server, written));
    writeCase(file, recorded);
    console.log(`${file}: ${summary(recorded)}`);
  } catch (error) {
    console.error(`${file}: not recorded: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}

const cases = process.argv
  .slice(2)
  .flatMap(caseFiles)
  .map((file) => ({ file, written: readCase(file) }));
if (cases.length === 0) {
  console.error("Usage: npm run record -- PATH...   (case files, or folders of them)");
  process.exitCode = 2;
}

const releaseOf = (written: Case): string => written.kubeVersion ?? `1.${NEWEST_VERIFIED.minor}`;
for (const version of new Set(cases.map(({ written }) => releaseOf(written)))) {
  const ofRelease = cases.filter(({ written }) => releaseOf(written) === version);
  const controllers = ofRelease.some(({ written }) => "drain" in written) ? ["disruption"] : [];
  const server = await startServer({ version, controllers });
  try {
    for (const { file, written } of ofRelease) await record(server, file, written);
  } finally {
    await server.stop();
  }
}
