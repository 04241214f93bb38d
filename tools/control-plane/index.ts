/**
 * Real Kubernetes servers for tests and generators.
 *
 *     const server = await startServer({ version: "1.34", controllers: ["disruption"] });
 *     const { code, body, warnings } = await server.call("POST", path, { body: pod, as: { username: "dev" } });
 *     await server.stop();
 */
export type { Client, Reply } from "./client.js";
export { installFromCondaForge, RELEASES } from "./programs.js";
export { scaled, seeded } from "./seeded.js";
export { type Server, type ServerOptions, startServer } from "./server.js";
export { waitFor } from "./wait.js";
