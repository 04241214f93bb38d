#!/usr/bin/env node
// pulumi-resource-kadmit. The engine starts it with its own address last, and reads the port from the first line.
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { credentials, Server, ServerCredentials } from "@grpc/grpc-js";
import engineService from "@pulumi/pulumi/proto/engine_grpc_pb.js";
import engineMessages from "@pulumi/pulumi/proto/engine_pb.js";
import services from "@pulumi/pulumi/proto/provider_grpc_pb.js";
import { providerService } from "./service.js";

/** The engine's own limit. */
const MAX_MESSAGE_BYTES = 400 * 1024 * 1024;

const engineAddress = process.argv.slice(2).at(-1);
if (engineAddress === undefined || !/:\d+$/.test(engineAddress)) {
  console.error("pulumi-resource-kadmit is a plugin that Pulumi starts. See docs/pulumi.md in the kadmit repository.");
  process.exit(2);
}

const engine = new engineService.EngineClient(engineAddress, credentials.createInsecure(), {
  "grpc.enable_http_proxy": 0,
});
const { version } = createRequire(import.meta.url)("kadmit/package.json") as { version: string };

function warn(urn: string, message: string): Promise<void> {
  const request = new engineMessages.LogRequest()
    .setSeverity(engineMessages.LogSeverity.WARNING)
    .setUrn(urn)
    .setMessage(message);
  return new Promise((resolve) => {
    engine.log(request, (error) => {
      // A warning that cannot be delivered must not fail a write that was made.
      if (error) console.error(`warning: ${message}`);
      resolve();
    });
  });
}

// Ctrl-C reaches the whole process group. The engine decides what to finish, and then ends the plugin itself.
process.on("SIGINT", () => {});

const server = new Server({ "grpc.max_receive_message_length": MAX_MESSAGE_BYTES });
server.addService(services.ResourceProviderService, providerService({ version, warn }));
console.log(String(await promisify(server.bindAsync).call(server, "127.0.0.1:0", ServerCredentials.createInsecure())));
