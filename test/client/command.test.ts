// The built command loads the proxy agents from outside its bundle, and shares its standard error with plugins.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { BIN } from "../cli/kadmit.js";
import { EXEC, plugin, stage } from "./kubeconfig-cases.js";
import { httpProxy, socksProxy } from "./mocks.js";

test.each([
  ["http", httpProxy],
  ["socks5", socksProxy],
])("through a %s proxy, with a plugin that prompts", async (scheme, start) => {
  const proxy = await start();
  const { env, seen } = await stage({
    setUp: () => ({
      proxy,
      cluster: { "proxy-url": `${scheme}://127.0.0.1:${proxy.port}` },
      user: { exec: EXEC },
      files: plugin('{"token":"abc"}', "echo Touch your key >&2"),
    }),
  });
  const run = promisify(execFile)(process.execPath, [BIN, "snapshot"], { env: { PATH: process.env.PATH, ...env } });
  await expect(run).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^Touch your key\nkadmit: https:\S+ lists no API groups[^\n]*\n$/),
  });
  expect(seen).toMatchObject(["/version", "/apis"].map((url) => ({ url, authorization: "Bearer abc", proxied: true })));
});
