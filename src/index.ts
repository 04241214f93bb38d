export type { ClusterOptions } from "./admission/control-plane.js";
export type { ApplyMode } from "./admission/sending/sending.js";
export type * from "./api/generated/policy.js";
export type { Json, JsonObject } from "./api/json.js";
export type { Manifest, Source } from "./api/manifest.js";
export type { AdmissionRequest, Operation, UserInfo } from "./api/request.js";
export type {
  AdmissionResult,
  Change,
  CheckReport,
  Explanation,
  Finding,
  InputError,
  Note,
  Summary,
} from "./api/result.js";
export type { EvalReport, Evaluated } from "./authoring/evaluate.js";
export type { LintReport } from "./authoring/lint/diagnostic.js";
export type * from "./disruption/report.js";
export { readManifests } from "./manifest/read.js";
export { type FormatOptions, formatReport } from "./report/format.js";
export type { TestReport } from "./report/test-report.js";
export { type CheckSettings, runCheck } from "./run/check.js";
export { type CheckOptions, type Cluster, createCluster } from "./run/cluster.js";
export { type DrainSettings, runDrain } from "./run/drain.js";
export { type EvalSettings, runEval } from "./run/evaluate.js";
export { runLint } from "./run/lint.js";
export { type MigrateReport, type MigrateSettings, runMigrate } from "./run/migrate.js";
export type { RunSettings } from "./run/settings.js";
export { runSnapshot } from "./run/snapshot/take.js";
export { runTests, type TestSettings } from "./run/suites.js";
export { type Host, UnreadableError } from "./sources/host.js";
export { memoryHost } from "./sources/memory-host.js";
