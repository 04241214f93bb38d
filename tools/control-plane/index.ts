/**
 * Real Kubernetes servers for tests and generators.
 *
 *     const server = await startServer({ version: "1.34", controllers: ["disruption"] });   // about 5 s
 *     const { code, body, warnings } = await server.call("POST", path, { body: pod, as: { username: "dev" } });
 *     await server.stop();
 *
 * To compare kadmit with that server, import differential.js. It is kept out of this file so that the generators of
 * kadmit's data can run without kadmit.
 *
 *     const requests = fc.sample(pods, seeded(200)).map((object, i) => ({ name: `pod ${i}`, object }));
 *     const { differences, recorded } = await compareAdmission(server, { setup: [policy, binding], requests });
 *     expect(differences).toEqual([]);
 *
 * | Variable       | Effect                                                                          |
 * | -------------- | ------------------------------------------------------------------------------- |
 * | KADMIT_SEED    | other random values, wherever `seeded` is used                                  |
 * | KADMIT_SCALE   | that many times as many of them                                                 |
 * | KADMIT_SAVE    | a folder in which each differing request is saved as a recorded case            |
 * | KADMIT_COUNT   | if set, each batch of requests is counted on standard output                    |
 * | KUBE_LAB_CACHE | where programs from conda-forge are kept; ~/.cache/kube-lab by default          |
 *
 * To keep a saved case, cut its setup down, move it to test/cases and run `npm run record -- FILE`. case.ts describes
 * the format, and compare.ts what counts as the same answer.
 */
export type { AdmissionQuestions, CaseRequest, DrainQuestions } from "./case.js";
export type { Client, Reply } from "./client.js";
export { withPolicies } from "./policy-loading.js";
export { installFromCondaForge, RELEASES } from "./programs.js";
export { scaled, seeded } from "./seeded.js";
export { type Server, type ServerOptions, startServer } from "./server.js";
export { waitFor } from "./wait.js";
