// The small parsers. None may throw, and where there is a reference or a way back, it must agree.
import { isIP } from "node:net";
import fc from "fast-check";
import semver from "semver";
import { expect, test } from "vitest";
import { parseKind } from "../../src/admission/other-engines/kyverno/classic-match.js";
import { images } from "../../src/admission/other-engines/kyverno/library/images.js";
import { matchesWildcard } from "../../src/admission/other-engines/wildcard.js";
import { dns1123SubdomainErrors, qualifiedNameErrors } from "../../src/api/names.js";
import { parseSelector } from "../../src/api/parse-selector.js";
import { compareQuantities, formatQuantity, parseQuantity, type Quantity } from "../../src/api/quantity.js";
import { UsageError } from "../../src/api/usage-error.js";
import { printValue } from "../../src/cel/convert.js";
import { createEnvironment } from "../../src/cel/environment.js";
import { formatAddress, parseAddress } from "../../src/cel/library/address.js";
import { parseDouble } from "../../src/cel/numbers.js";
import { parseDuration, parseTimestamp } from "../../src/cel/time.js";
import { STRING } from "../../src/cel/types.js";
import { scheduleErrors } from "../../src/kinds/batch/cron-job/schedule.js";
import { parseRangeLeniently } from "../../src/kinds/toolkit/addresses.js";
import { formatPropertyPath, parsePropertyPath } from "../../src/pulumi/plugin/property-path.js";
import { parseWaitFor } from "../../src/pulumi/plugin/wait-for.js";
import { parseRelease, releaseOf } from "../../src/releases/release.js";
import { formatCheck, parseLooseDuration } from "../../src/schema/custom/formats.js";
import { parseImage } from "../../src/sources/kustomize/images.js";
import { damagedText } from "../../tools/fuzz/damage.js";
import { fuzz, LONG } from "../../tools/fuzz/fuzz.js";

const release = releaseOf(34);
const environment = createEnvironment({ release, stored: true }).extend({
  variables: { text: STRING },
  libraries: [images],
});

/** What an expression gives for a text. */
function cel(source: string): (text: string) => string {
  const { program } = environment.compile(source);
  if (!program) throw new Error(`${source} does not compile`);
  return (text) => printValue(program.evaluate({ text }).value);
}

function unlessMisused(parse: (text: string) => unknown): (text: string) => void {
  return (text) => {
    try {
      parse(text);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
    }
  };
}

const isSemver = cel("isSemver(text)");
const FORMATS = "byte cidr creditcard date datetime email hostname ipv4 ipv6 isbn mac rgbcolor uri uuid4".split(" ");

const PARSERS: Record<string, [samples: string[], check: (text: string) => unknown]> = {
  quantity: [
    ["250m", "1.5Gi", "-12e3", "+.5E-2", "9223372036854775807", "1024Ki"],
    (text) => {
      const quantity = parseQuantity(text);
      if (typeof quantity === "string") return;
      const again = parseQuantity(formatQuantity(quantity)) as Quantity;
      // Past the largest suffix the server too loses the magnitude.
      if (Math.abs(Number(quantity.digits) * 10 ** quantity.scale) < 2 ** 63 && Math.abs(quantity.scale) < 1000)
        expect(compareQuantities(again, quantity)).toBe(0);
    },
  ],
  duration: [
    ["1h30m", "-1.5s", "300ms", "2562047h", "1µs", "3 weeks", "22 ns"],
    (text) => {
      parseLooseDuration(text);
      const duration = parseDuration(text);
      if (duration) expect(BigInt.asIntN(64, duration.nanos)).toBe(duration.nanos);
    },
  ],
  timestamp: [
    ["2024-02-29T23:59:59Z", "0001-01-01T00:00:00.123+05:30", "9999-12-31T1:00:00,5-08:00"],
    (text) => {
      const [ours, theirs] = [parseTimestamp(text), Date.parse(text)];
      if (ours && /T\d\d:\d\d:\d\d(?:\.\d{1,3})?[Z+-]/.test(text) && !Number.isNaN(theirs))
        expect(Number(ours.nanos / 1_000_000n)).toBe(theirs);
    },
  ],
  double: [
    ["1.5e10", "-.5", "0x1.8p3", "1_000", "Inf"],
    (text) => {
      const value = parseDouble(text);
      if (/^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i.test(text))
        expect(value).toBe(Number.isFinite(Number(text)) ? Number(text) : undefined);
    },
  ],
  address: [
    ["10.0.0.1", "::1", "2001:db8::8:800:200c:417a", "::ffff:1.2.3.4", "1:2:3:4:5:6:7:8", "10.0.0.0/8"],
    (text) => {
      parseRangeLeniently(text);
      const address = parseAddress(text);
      if (text.includes("%")) return;
      expect(typeof address !== "string").toBe(isIP(text) !== 0);
      if (typeof address !== "string") expect(parseAddress(formatAddress(address))).toEqual(address);
    },
  ],
  semver: [
    ["1.2.3", "1.0.0-alpha.1+build.5", "0.0.0-0"],
    (text) => {
      const answer = isSemver(text);
      if (/^\d\S*$/.test(text) && !/\d{15}/.test(text) && text.length < 200)
        expect(answer).toBe(String(semver.valid(text) !== null));
    },
  ],
  url: [["https://u:p@example.com:80/a%20b?k=v&k#f", "http://[::1%25en0]/", "/a"], cel("[url(text).getQuery()]")],
  cidr: [["10.0.0.0/8", "2001:db8::/32"], cel("cidr(text).masked().containsIP('10.0.0.1')")],
  pattern: [["^a(b|c)*\\d{2,3}[[:alpha:]]$", "(?i)\\pL+?"], cel("'abc123'.findAll(text)")],
  template: [["%s %d %.2f", "%e %x %b %o %%"], unlessMisused(cel("text.format([dyn('a'), dyn(1), dyn(1.5)])"))],
  zone: [["Europe/Paris", "+05:30", "UTC"], cel("timestamp('2024-01-01T00:00:00Z').getHours(text)")],
  image: [
    ["registry.example:5000/a/b:1.0", `a=b@sha256:${"0".repeat(64)}`],
    (text) => [cel("image(text).registry()")(text), parseImage(text)],
  ],
  schedule: [["*/5 0-23/2 1,15 jan-dec mon", "@every 1h", "TZ=UTC @daily"], scheduleErrors],
  selector: [["pool=web,zone in (a,b),!spot", "example.com/a != b"], unlessMisused(parseSelector)],
  release: [["1.33", "v1.30.2-eks-1"], unlessMisused(parseRelease)],
  gates: [["ImageVolume=true,kube:EnvFiles=false"], unlessMisused((text) => parseRelease("1.34", text))],
  name: [["example.com/a-b_c", "a.b-c.d"], (text) => [qualifiedNameErrors(text), dns1123SubdomainErrors(text)]],
  format: [
    ["YWJj", "a.b@example.com", "2024-02-29T10:00:00Z", "01:23:45:67:89:ab", "rgb(1, 2, 3)", "0-306-40615-2"],
    (text) => FORMATS.map((format) => formatCheck(format, release)?.(text)),
  ],
  wildcard: [["apps/*/Deploy?ent/scale", "kube-*"], (text) => [parseKind(text), matchesWildcard(text, "kube-system")]],
  path: [
    ['metadata.labels["a.b/c"]', "spec.containers[0].*"],
    (text) => {
      const steps = parsePropertyPath(text);
      if (/^[ -~]*$/.test(text) && !/\d{15}/.test(text))
        expect(parsePropertyPath(formatPropertyPath(steps))).toEqual(steps);
    },
  ],
  waitFor: [
    ["condition=Ready=True", '["jsonpath={.status.a[0]}=1"]'],
    (text) => parseWaitFor(text)?.({ status: { conditions: [null], a: [1] } }),
  ],
};

const TOKENS = [...'0123456789+-.,:/*?@%_=!()[]{}\\"eEaZ ', "::", "00", "e999999999"];

test("a damaged quantity, time, address, name, schedule, selector or path is read or refused", LONG, () => {
  const inputs = Object.entries(PARSERS).map(([name, [samples]]) =>
    fc.tuple(fc.constant(name), damagedText(samples, TOKENS)),
  );
  return fuzz(fc.noBias(fc.oneof(...inputs)), 1000, ([name, text]) => PARSERS[name]?.[1](text));
});
