// Which proxy kubectl would take. Go's rules are not those of Node's libraries: they have ranges, and spare loopback.
import { BlockList, isIP } from "node:net";
import { KubeconfigError } from "../errors.js";

const ALWAYS_DIRECT = ["127.0.0.0/8", "::1"];

export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, "");
}

/** `proxyUrl` is the kubeconfig's, which wins over the environment and has no exceptions. */
export function proxyFor(
  url: URL,
  proxyUrl: string | undefined,
  env: NodeJS.ProcessEnv = process.env,
): URL | undefined {
  if (proxyUrl) return parseProxy(proxyUrl, "the kubeconfig's proxy-url");
  const variable = (name: string) => env[name] || env[name.toLowerCase()];
  const name = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const proxy = variable(name);
  if (!proxy || url.hostname === "localhost") return undefined;
  const exceptions = [...ALWAYS_DIRECT, ...(variable("NO_PROXY") ?? "").toLowerCase().split(",")];
  return exceptions.some((each) => covers(each.trim(), url)) ? undefined : parseProxy(proxy, name);
}

function parseProxy(text: string, source: string): URL {
  const proxy = URL.parse(text.includes("://") ? text : `http://${text}`);
  if (proxy && /^(https?|socks(4a?|5h?)?):$/.test(proxy.protocol)) return proxy;
  throw new KubeconfigError(`${source} is not an http, https or socks5 URL`);
}

/** An entry is `*`, a range, or an address or a domain with an optional port. `.a.com` leaves out `a.com` itself. */
function covers(entry: string, url: URL): boolean {
  if (entry === "*") return true;
  const host = hostOf(url);
  const [, range = "", bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (isIP(range)) return isWithin(host, range, Number(bits));

  const [, name = entry, port] = isIP(entry) ? [] : (/^\[?(.*?)\]?(?::(\d+))?$/.exec(entry) ?? []);
  if (name === "" || (port && port !== (url.port || (url.protocol === "https:" ? "443" : "80")))) return false;
  if (isIP(name)) return isWithin(host, name);
  const domain = name.replace(/^\*\./, ".");
  return !isIP(host) && (domain.startsWith(".") ? host : `.${host}`).endsWith(domain.replace(/^\.?/, "."));
}

function isWithin(host: string, address: string, bits?: number): boolean {
  const [family, width] = isIP(address) === 6 ? (["ipv6", 128] as const) : (["ipv4", 32] as const);
  if (isIP(host) !== isIP(address) || (bits ?? 0) > width) return false;
  const range = new BlockList();
  range.addSubnet(address, bits ?? width, family);
  return range.check(host, family);
}
