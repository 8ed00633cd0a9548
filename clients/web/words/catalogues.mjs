// The catalogues of src/locales/: areas, which hold groups, which hold phrases in ICU's syntax.
import { readdirSync, readFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/compile-module.js";
import { parse as tokensOf } from "@messageformat/parser";
import { parse } from "yaml";

const folder = new URL("../src/locales/", import.meta.url);
const elided = { id: "elided", module: "../src/locales/elided", formatter() {} };

function read(file) {
  // In this schema every value is text, so that "No" and "10" stay as they were typed.
  const text = readFileSync(new URL(file, folder), "utf8");
  const { language, ...areas } = parse(text, { schema: "failsafe" });
  const groups = Object.entries(areas).flatMap(([area, named]) =>
    Object.entries(named).map(([name, phrases]) => [`${area}/${name}`, phrases]),
  );
  return { tag: file.replace(".yaml", ""), ...language, groups: Object.fromEntries(groups) };
}

export const catalogues = readdirSync(folder)
  .filter((file) => file.endsWith(".yaml"))
  .map(read);

function* argumentsIn(tokens) {
  for (const token of tokens) {
    if (token.arg) yield token;
    for (const each of token.cases ?? []) yield* argumentsIn(each.tokens);
  }
}

/** The arguments of the phrase at `path` in all languages, since each may need its own. */
export const argumentsAt = (path) =>
  catalogues.flatMap(({ tag, groups }) => {
    try {
      return [...argumentsIn(tokensOf(path.reduce((node, key) => node?.[key], groups) ?? ""))];
    } catch (cause) {
      throw new Error(`${path.join(".")} cannot be read in ${tag}.yaml`, { cause });
    }
  });

/** Source code, or a type, in the shape of `node`. `leaf` writes each phrase. */
export function written(node, path, leaf) {
  if (typeof node === "string") return leaf(node, path);
  const within = (key) => written(node[key], [...path, key], leaf);
  const keys = Object.keys(node);
  if (Array.isArray(node)) return `[${keys.map(within).join(", ")}]`;
  return `{ ${keys.map((key) => `${JSON.stringify(key)}: ${within(key)}`).join(", ")} }`;
}

/** A module that exports these groups. A phrase is text, or a function if it has arguments. */
export function compile({ tag, groups }, names = Object.keys(groups)) {
  const compiler = new MessageFormat(tag, { customFormatters: { elided } });
  const chosen = Object.fromEntries(names.map((name) => [name, groups[name]]));
  const functions = [];
  const phrases = written(chosen, [], (text, path) =>
    argumentsAt(path).length
      ? `functions[${functions.push(text) - 1}]`
      : JSON.stringify(compiler.compile(text)()),
  );
  const module = compileModule(compiler, { ...functions });
  return `${module.replace("export default", "const functions =")};\nexport default ${phrases};\n`;
}
