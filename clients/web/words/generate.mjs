// Writes .words/, where `#words/area/group` is a typed module and `fr.js` a whole catalogue.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { argumentsAt, catalogues, compile, written } from "./catalogues.mjs";

function needOf({ type, arg, cases }) {
  if (type !== "select") return `{ ${arg}: ${cases ? "number" : "string | number"} }`;
  return `{ ${arg}?: ${cases.some(({ key }) => key === "true") ? "boolean" : "string"} }`;
}

function typeOf(_text, path) {
  const needs = new Set(argumentsAt(path).map(needOf));
  return needs.size ? `(values: ${[...needs].join(" & ")}) => string` : "string";
}

function write(name, text) {
  const file = new URL(`../.words/${name}`, import.meta.url);
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(file, text);
}

const groups = Object.assign({}, ...catalogues.map(({ groups }) => groups));
for (const [name, phrases] of Object.entries(groups)) {
  const type = written(phrases, [name], typeOf);
  const from = 'import { group } from "../../src/locales/phrases";';
  write(`${name}.ts`, `${from}\nexport default group<${type}>("${name}");\n`);
}
for (const catalogue of catalogues) write(`${catalogue.tag}.js`, compile(catalogue));
const languages = catalogues.map(({ tag, groups: _, ...about }) => [tag, about]);
write("languages.ts", `export default ${JSON.stringify(Object.fromEntries(languages))};\n`);
