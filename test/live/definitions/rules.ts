// Random rules, mostly well typed, over a schema with random limits.
import type { SchemaProps } from "../../../src/schema/custom/schema.js";
import type { Dice } from "../policies/dice.js";

function fieldsOf(dice: Dice): Record<string, SchemaProps> {
  const limit = () => dice.maybe(dice.pick([0, 1, 3, 7, 20, 63, 253]), 95);
  const text = (): SchemaProps => ({ type: "string", maxLength: limit() });
  const list = (items: SchemaProps): SchemaProps => ({ type: "array", items, maxItems: limit() });
  return {
    name: text(),
    namespace: text(),
    mode: { type: "string", enum: ["On", "Sometimes"] },
    data: { type: "string", format: "byte", maxLength: limit() },
    since: { type: "string", format: dice.pick(["date", "date-time"]) },
    count: { type: "integer" },
    on: { type: "boolean" },
    port: { "x-kubernetes-int-or-string": true, maxLength: limit() },
    words: list(text()),
    numbers: list({ type: "integer" }),
    grid: list(list(text())),
    tags: { type: "object", additionalProperties: text(), maxProperties: limit() },
  };
}

/** Objects that all have the same fields, and `depth` levels of others in them. */
export function objectSchema(dice: Dice, depth: number): SchemaProps {
  const properties = fieldsOf(dice);
  if (depth > 0) {
    properties.inner = objectSchema(dice, depth - 1);
    properties.parts = {
      type: "array",
      items: objectSchema(dice, depth - 1),
      maxItems: dice.maybe(dice.pick([2, 5, 16]), 90),
    };
  }
  return { type: "object", properties, required: dice.some(["name", "since", "on", "words"]) };
}

const forms = (text: TemplateStringsArray): string[] => text.join("").split(/;\s+/);

/** By type. `<type>` is a hole, and `<x:type>` declares a variable for the holes after it. */
const FORMS: Record<string, readonly string[]> = {
  object: forms`self; self.inner; self.parts[0]; self.inner.parts[0]; oldSelf`,
  objects: forms`self.parts; self.inner.parts; <object>.parts; self.parts.filter(<x:object>, <bool>)`,
  string: forms`<object>.name; <object>.mode; 'abc'; ''; <object>.__namespace__; <object>.namespace; '^[a-zé]+$';
    <words>[0]; <map>['a']; <object>.tags.a; (<string> + <string>); (<bool> ? <string> : <string>);
    <string>.lowerAscii(); <string>.trim(); <string>.substring(1); <string>.charAt(0); string(<int>);
    <string>.replace(<string>, <string>); <string>.replace('ab', 'xyz', 2); <words>.join();
    <words>.join(<string>); <string>.find('a+'); string(<bytes>); strings.quote(<string>);
    '%s'.format([<string>]); <words>.min(); <maybe>.orValue(<string>); <maybe>.value();
    url(<string>).getHost(); string(<dyn>); <objects>[0].name`,
  bytes: forms`<object>.data; b'abc'; bytes(<string>); (<bytes> + <bytes>)`,
  int: forms`<object>.count; 1; size(<string>); <words>.size(); (<int> + <int>); <numbers>.sum(); int(<dyn>);
    <string>.indexOf(<string>); <words>.lastIndexOf(<string>); <numbers>[0]; <object>.since.getHours()`,
  dyn: forms`<object>.port; dyn(<string>); dyn(<words>); dyn(<object>).name; dyn(<words>)[0]; (<dyn> + <dyn>)`,
  maybe: forms`<object>.?name; <words>[?0]; <map>[?'a']; optional.of(<string>); <maybe>.or(<maybe>);
    <maybe>.optMap(<x:string>, <string>); <maybe>.optFlatMap(<x:string>, <maybe>)`,
  words: forms`<object>.words; ['a', 'bcd']; <object>.grid[0]; [<string>, <string>]; (<words> + <words>);
    <string>.split(','); <string>.split(',', 3); <string>.findAll('a'); (<bool> ? <words> : <words>);
    <words>.filter(<x:string>, <bool>); <objects>.map(<x:object>, <string>);
    <map>.map(<x:string>, <bool>, <string>); <words>.transformList(<x:int>, <x:string>, <string>);
    <words>.sort(); <words>.distinct(); <words>.reverse(); <words>.slice(1, 3); <words>.slice(1, <int>);
    <object>.grid.flatten(); <words>.sortBy(<x:string>, <string>)`,
  numbers: forms`<object>.numbers; [1, 2]; <words>.map(<x:string>, <int>); lists.range(4); <numbers>.sort()`,
  map: forms`<object>.tags; {'a': 'bc'}; {<string>: <string>}; <map>.transformMap(<x:string>, <x:string>, <string>);
    <words>.transformMapEntry(<x:int>, <x:string>, <bool>, <map>)`,
  bool: forms`<object>.on; has(<object>.name); true; <string> == <string>; <string> != <string>; <string> < <string>;
    (<bool> && <bool>); (<bool> || <bool>); !(<bool>); <int> == <int>; <int> < <int>; <bytes> == <bytes>;
    <words> == <words>; <map> == <map>; self == oldSelf; <dyn> == <dyn>; <dyn> < <dyn>; <maybe> == <maybe>;
    (<bool>) == (<bool>); type(<dyn>) == string; <object>.since == <object>.since; <maybe>.hasValue();
    <string> in <words>; <string> in <map>; <string> in <dyn>; <string>.matches('^[a-z]+(-[a-z]+)*$');
    <string>.matches(<string>); matches(<string>, 'a'); <string>.contains(<string>);
    <string>.startsWith(<string>); <dyn>.endsWith('%'); <words>.isSorted(); sets.contains(<words>, <words>);
    sets.equivalent(<numbers>, <numbers>); isURL(<string>); url(<string>) == url(<string>);
    isQuantity(<string>); quantity(<string>) == quantity('1'); quantity(<string>).isLessThan(quantity('1'));
    isIP(<string>); ip(<string>) == ip('::1'); ip(<string>) != ip('::1'); ip.isCanonical(<string>);
    cidr(<string>).containsIP(<string>); cidr(<string>).containsCIDR(cidr('::/0'));
    cidr(<string>).ip().family() == 4; format.dns1123Label().validate(<string>).hasValue();
    format.uri() == format.uuid(); isSemver(<string>); semver(<string>) == semver('1.0.0');
    <object>.?count.optMap(<x:int>, <bool>) == optional.of(true); <words>.all(<x:string>, <bool>);
    <words>.exists(<x:string>, <bool>); <map>.exists_one(<x:string>, <bool>);
    <objects>.all(<x:object>, <bool>); <objects>.all(<x:object>, <words>.all(<x:string>, <bool>));
    <objects>.all(<x:object>, <objects>.exists(<x:object>, <bool>)); <object>.grid.all(<x:words>, <bool>);
    dyn(<words>).all(<x:dyn>, <bool>); <map>.all(<x:string>, <x:string>, <bool>);
    <words>.exists(<x:int>, <x:string>, <bool>)`,
};

/** The first forms of each type end an expression. */
const SIMPLE_FORMS = 3;

export function randomExpression(dice: Dice, type: string, depth: number, outer: readonly string[] = []): string {
  const scope = [...outer];
  const variables = scope.flatMap((each, index) => (each === type ? [`v${index}`] : []));
  if (variables.length > 0 && dice.chance(type === "object" ? 80 : 40)) return dice.pick(variables);
  const all = FORMS[type] ?? [];
  const simple = type === "bool" ? all.slice(0, SIMPLE_FORMS + 3) : all.slice(0, type === "dyn" ? 1 : SIMPLE_FORMS);
  return dice.pick(depth > 0 ? all : simple).replace(/<(x:)?(\w+)>/g, (_, declares: string, wanted: string) => {
    if (declares) return `v${scope.push(wanted) - 1}`;
    return randomExpression(dice, wanted, depth - (wanted === "bool" ? 1 : dice.pick([1, 2, 3])), scope);
  });
}
