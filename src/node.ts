// `kadmit/node`: what the library's runs need of Node.
export { nodeHost } from "./host/node-host.js";
export { liveCluster } from "./live/live-cluster.js";
