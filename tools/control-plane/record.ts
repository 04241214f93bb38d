// npm run record -- PATH...   Asks a real server of the release that each case names, and writes in its answers.
import { groupBy } from "../../src/api/group-by.js";
import { NEWEST_VERIFIED } from "../../src/releases/release.js";
import { askAdmission, isQuota } from "./ask-admission.js";
import { askDrain } from "./ask-drain.js";
import { type Case, caseFiles, readCase, writeCase } from "./case.js";
import { RELEASES } from "./programs.js";
import { type Server, type ServerOptions, startServer } from "./server.js";

const NEWEST = NEWEST_VERIFIED.name;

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
    writeCase(file, { ...recorded, kubeVersion: written.kubeVersion ?? recorded.kubeVersion });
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

function serverFor(written: Case): ServerOptions {
  const { kubeVersion = NEWEST, featureGates, admissionPlugins = [] } = written;
  const countsUsage = written.setup.some((object) => isQuota(object) && !object.status);
  return {
    version: featureGates && !(kubeVersion in RELEASES) ? NEWEST : kubeVersion,
    flags: [
      ...(featureGates ? [`--feature-gates=${featureGates}`] : []),
      ...admissionPlugins.map((name) => `--enable-admission-plugins=${name}`),
    ],
    controllers: "drain" in written ? ["disruption"] : countsUsage ? ["resourcequota"] : [],
  };
}

for (const group of groupBy(cases, ({ written }) => JSON.stringify(serverFor(written))).values()) {
  const server = await startServer(group[0] && serverFor(group[0].written));
  try {
    for (const { file, written } of group) await record(server, file, written);
  } finally {
    await server.stop();
  }
}
