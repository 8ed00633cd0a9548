// Writes .words/, where `#words/area/group` is a typed module and `fr.js` a whole catalogue.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "@messageformat/parser";
import { catalogues, compile } from "./catalogues.mjs";

function* argumentsIn(tokens) {
  for (const { type, arg, cases = [] } of tokens) {
    if (type === "select") {
      yield [arg, cases.some(({ key }) => key === "true") ? "boolean" : "string", "?"];
    } else if (arg) yield [arg, cases.length ? "number" : "string | number", ""];
    for (const each of cases) yield* argumentsIn(each.tokens);
  }
}

/** From one phrase or branch in every language, since each may need arguments of its own. */
function typeOf(versions) {
  const [first] = versions;
  if (typeof first !== "string") {
    const within = (key) => typeOf(versions.map((each) => each[key]).filter((it) => it != null));
    const keys = Object.keys(first);
    if (Array.isArray(first)) return `[${keys.map(within).join(", ")}]`;
    return `{ ${keys.map((key) => `${JSON.stringify(key)}: ${within(key)}`).join("; ")} }`;
  }
  const found = versions.flatMap((text) => [...argumentsIn(parse(text))]);
  const needs = found.map(([name, type, optional]) => `{ ${name}${optional}: ${type} }`);
  return needs.length ? `(values: ${[...new Set(needs)].join(" & ")}) => string` : "string";
}

function write(name, text) {
  const file = new URL(`../.words/${name}`, import.meta.url);
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(file, text);
}

for (const name of new Set(catalogues.flatMap(({ groups }) => Object.keys(groups)))) {
  const type = typeOf(catalogues.map(({ groups }) => groups[name]).filter(Boolean));
  const from = 'import { group } from "../../src/locales/phrases";';
  write(`${name}.ts`, `${from}\nexport default group<${type}>("${name}");\n`);
}
for (const catalogue of catalogues) write(`${catalogue.tag}.js`, compile(catalogue));
const languages = catalogues.map(({ tag, name, locale }) => [tag, { name, locale }]);
write("languages.ts", `export default ${JSON.stringify(Object.fromEntries(languages))};\n`);
