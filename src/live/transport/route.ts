import { Agent as HttpAgent } from "node:http";
import { Agent as HttpsAgent, type RequestOptions } from "node:https";
import { isIP } from "node:net";
import { checkServerIdentity, type ConnectionOptions, rootCertificates } from "node:tls";
import { hostOf, proxyFor } from "./proxy.js";

export interface RouteSettings {
  readonly ca?: string;
  readonly cert?: string;
  readonly key?: string;
  readonly insecure?: boolean;
  /** The name that the server's certificate must have, if not the URL's host. */
  readonly serverName?: string;
  readonly proxyUrl?: string;
}

/** An idle socket does not keep the process running. */
const KEPT_ALIVE = { keepAlive: true };

/** The options for requests to one server, which share their sockets. */
export async function routeTo(url: URL, settings: RouteSettings): Promise<RequestOptions> {
  const isSecure = url.protocol === "https:";
  const tls = isSecure ? tlsOptions(url, settings) : {};
  const proxy = proxyFor(url, settings.proxyUrl);
  if (!proxy) return { agent: isSecure ? new HttpsAgent({ ...KEPT_ALIVE, ...tls }) : new HttpAgent(KEPT_ALIVE) };
  // A proxy's agent keeps its own options for the proxy, and takes the server's from each request.
  return { ...tls, agent: await proxyAgent(proxy, isSecure, settings) };
}

function tlsOptions(url: URL, { ca, cert, key, insecure, serverName = hostOf(url) }: RouteSettings): ConnectionOptions {
  return {
    ca,
    cert,
    key,
    // Go trusts any certificate that it is given, and OpenSSL only a root.
    allowPartialTrustChain: true,
    ...(insecure && { rejectUnauthorized: false }),
    servername: isIP(serverName) ? "" : serverName,
    checkServerIdentity: (_, certificate) => checkServerIdentity(serverName, certificate),
  };
}

async function proxyAgent(proxy: URL, isSecure: boolean, { ca, insecure }: RouteSettings): Promise<HttpAgent> {
  if (proxy.protocol.startsWith("socks")) {
    const { SocksProxyAgent } = await import("socks-proxy-agent");
    // Go leaves it to the proxy to look up the server's name.
    return new SocksProxyAgent(proxy.href.replace(/^socks5:/, "socks5h:"), KEPT_ALIVE);
  }
  // kubectl checks an https proxy as it checks the cluster.
  const options = {
    ...KEPT_ALIVE,
    ...(ca && proxy.protocol === "https:" && { ca: [ca, ...rootCertificates] }),
    ...(insecure && { rejectUnauthorized: false }),
  };
  return isSecure
    ? new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, options)
    : new (await import("http-proxy-agent")).HttpProxyAgent(proxy, options);
}
