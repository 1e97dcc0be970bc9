import { isIP } from "node:net";
import { ipKeyGenerator } from "express-rate-limit";

/** A home or a school is given at least this prefix, and may use any address in it. */
const IPV6_PREFIX = 56;

/** Some proxies report a port too, which is new with each connection. */
const WITH_PORT = /^(?:\[(.+)\]|([\d.]+)):\d+$/;

/** Names the network behind `request.ip`. Whatever is no address counts as one network. */
export function networkOf(ip = ""): string {
  const [address = ""] = ip.replace(WITH_PORT, "$1$2").split("%");
  return isIP(address) ? ipKeyGenerator(address, IPV6_PREFIX) : "unknown";
}
