// Input that is nearly right gets further into a parser than noise does.
import fc from "fast-check";
import { isObject, type Json } from "../../src/api/json.js";

const ODD_TEXTS = ["", " ", "\n", "\0", "é", "😀", "\ud800", "\ufeff", "__proto__", "constructor", "9".repeat(25)];

/** A sample with a few stretches cut, repeated many times, or replaced by a token or a part of another sample. */
export function damagedText(samples: readonly string[], tokens: readonly string[]): fc.Arbitrary<string> {
  const sample = fc.constantFrom(...samples);
  const part = fc.tuple(sample, fc.nat(), fc.nat(12)).map(([text, n, length]) => text.substr(n % text.length, length));
  const put = fc.oneof(
    { arbitrary: fc.constantFrom(...tokens), weight: 10 },
    { arbitrary: fc.constantFrom(...ODD_TEXTS), weight: 2 },
    { arbitrary: part, weight: 4 },
    { arbitrary: fc.constant(""), weight: 3 },
    fc.tuple(fc.oneof(part, fc.constantFrom(...tokens)), fc.nat(300)).map(([text, times]) => text.repeat(times)),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 0, 0, 1, 1, 2, 5), put), { maxLength: 4 });
  return fc.noBias(fc.tuple(sample, edits)).map(([sound, all]) =>
    all.reduce((text, [n, cut, added]) => {
      const at = n % (text.length + 1);
      return text.slice(0, at) + added + text.slice(at + cut);
    }, sound),
  );
}

const ODD_VALUES: Json[] = [
  null,
  true,
  0,
  -1,
  1.5,
  1e12,
  [],
  {},
  [null],
  [[]],
  [{}],
  [1],
  ["a"],
  { a: null },
  { a: 1 },
];

/** A sample with a few values removed, or replaced by one of another type or from another place in it. */
export function damagedValue<Sample extends Json>(samples: readonly Sample[]): fc.Arbitrary<Sample> {
  const put = fc.oneof(
    { arbitrary: fc.constantFrom(...ODD_VALUES, ...ODD_TEXTS).map((value) => ({ value })), weight: 3 },
    fc.nat().map((from) => ({ from })),
    fc.constant(undefined),
  );
  const edits = fc.array(fc.tuple(fc.nat(), put), { minLength: 1, maxLength: 3 });
  return fc.noBias(fc.tuple(fc.constantFrom(...samples), edits)).map(([sample, all]) => {
    const copy = structuredClone(sample);
    for (const [n, edit] of all) {
      const places = placesIn(copy);
      const [place, other] = [n, edit && "from" in edit ? edit.from : 0].map((i) => places[i % places.length]);
      if (!place || !other) break;
      const [holder, key] = place;
      if (edit) holder[key] = structuredClone("value" in edit ? edit.value : other[0][other[1]]) ?? null;
      else if (Array.isArray(holder)) holder.splice(Number(key), 1);
      else delete holder[key];
    }
    return copy;
  });
}

type Place = [holder: Record<string, Json | undefined>, key: string];

function placesIn(value: Json | undefined): Place[] {
  if (!isObject(value) && !Array.isArray(value)) return [];
  const holder = value as Place[0];
  return Object.keys(holder).flatMap((key): Place[] => [[holder, key], ...placesIn(holder[key])]);
}
