import type { ServerResponse } from "node:http";
import { createServer } from "node:net";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import type { ClientOptions } from "../../src/live/client.js";
import { ApiError, UnreachableError } from "../../src/live/errors.js";
import { clientAt, httpServer, listen } from "./mocks.js";

type Answer = (response: ServerResponse) => void;

const status =
  (code: number, headers = {}): Answer =>
  (response) =>
    response.writeHead(code, headers).end(JSON.stringify({ message: `status ${code}` }));
const hangUp: Answer = (response) => response.destroy();
const GET = { method: "GET", path: "/x" } as const;
const POST = { method: "POST", path: "/x", body: {} } as const;

/** A client of a server that gives these answers in turn, and then repeats the last. */
async function clientOf(answers: Answer[], options?: ClientOptions) {
  const requests: { url?: string; at: number }[] = [];
  const { port } = await httpServer((request, response) => {
    requests.push({ url: request.url, at: performance.now() });
    (answers[requests.length - 1] ?? answers.at(-1))?.(response);
  });
  return { requests, ...(await clientAt(`http://127.0.0.1:${port}/prefix/`, options)) };
}

test("a throttled request is sent again, no sooner than Retry-After says", async () => {
  const { send, requests } = await clientOf([status(429, { "retry-after": "1" }), status(200)]);
  await send({ ...POST, query: { a: "b c", left: undefined } });
  expect(requests.map(({ url }) => url)).toEqual(["/prefix/x?a=b+c", "/prefix/x?a=b+c"]);
  expect((requests[1]?.at ?? 0) - (requests[0]?.at ?? 0)).toBeGreaterThan(950);
});

test.each([
  ["a GET that is cut off", GET, hangUp, 4, UnreachableError],
  ["a POST that is cut off", POST, hangUp, 1, UnreachableError],
  [
    "a repeatable write that gets a 503",
    { ...POST, repeatable: true },
    status(503, { "retry-after": "0" }),
    4,
    ApiError,
  ],
  ["a POST that gets a 503", POST, status(503), 1, ApiError],
  ["a GET that gets a plain 500", GET, status(500), 1, ApiError],
  ["a GET that is always throttled", GET, status(429, { "retry-after": "0" }), 11, ApiError],
])("%s", async (_, request, answer, tries, failure) => {
  const { send, requests } = await clientOf([answer]);
  await expect(send(request)).rejects.toThrow(failure);
  expect(requests).toHaveLength(tries);
});

test("a reply that stalls times out, and a signal ends a wait", async () => {
  const stalled = await clientOf([(response) => response.write("{")], { timeoutMs: 100 });
  await expect(stalled.send(GET)).rejects.toThrow("did not answer within 0.1 s");
  const throttled = await clientOf([status(429, { "retry-after": "3600" })], { signal: AbortSignal.timeout(100) });
  await expect(throttled.send(GET)).rejects.toThrow(/abort/);
});

test("warnings are passed on, with a refusal too", async () => {
  const warnings: string[] = [];
  const warning = [Buffer.from('299 - "say \\"ça\\""').toString("latin1"), '299 - "a, b", 299 - "c"'];
  const { find } = await clientOf([status(404, { warning })], { onWarning: (text) => warnings.push(text) });
  await expect(find("/x")).rejects.toThrow(ApiError);
  expect(warnings).toEqual(['say "ça"', "a, b", "c"]);
});

test("a reply may be compressed, and must be JSON", async () => {
  const { send } = await clientOf([
    (response) => response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync('{"a":1}')),
    (response) => response.end("<h1>Sign in</h1>"),
  ]);
  expect(await send(GET)).toEqual({ a: 1 });
  await expect(send(GET)).rejects.toThrow("answered 200, and not in JSON: <h1>Sign in</h1>");
});

test("a server that accepts and never speaks is given up on sooner", async () => {
  const { port } = await listen(createServer());
  const { send } = await clientAt(`https://127.0.0.1:${port}`, { connectTimeoutMs: 100 });
  await expect(send(GET)).rejects.toThrow(`https://127.0.0.1:${port} did not complete a connection within 0.1 s`);
});

test("only the server's NotFound for that object means that it is gone", async () => {
  const notFound = (details: object) => JSON.stringify({ kind: "Status", reason: "NotFound", details });
  const answering = (code: number, text: string) => clientOf([(response) => response.writeHead(code).end(text)]);
  expect(await (await answering(404, notFound({ name: "a:b" }))).find("/things/a%3Ab")).toBeUndefined();
  const others = [
    [404, "404 page not found"],
    [404, "{}"],
    [404, notFound({})],
    [404, notFound({ name: "c-1", kind: "clusters" })],
    [200, "null"],
    [200, "{}"],
  ] as const;
  for (const [code, text] of others)
    await expect((await answering(code, text)).find("/things/a")).rejects.toThrow(ApiError);
});

test("a wait is reported once, with the server's name", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const onSlow = vi.fn();
  const slow: Answer = (response) => void (vi.advanceTimersByTime(5000), status(200)(response));
  const { send, server } = await clientOf([status(200), slow], { onSlow });
  await send(GET);
  expect(onSlow).not.toHaveBeenCalled();
  await send(GET);
  await send(GET);
  expect(onSlow.mock.calls).toEqual([[server]]);
});
