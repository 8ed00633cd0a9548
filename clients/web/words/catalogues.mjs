// The catalogues of src/locales/: areas, which hold groups, which hold phrases in ICU's syntax.
import { readdirSync, readFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/compile-module.js";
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

/** A module that exports these groups, with a function for each phrase. */
export function compile({ tag, groups }, names = Object.keys(groups)) {
  const chosen = Object.fromEntries(names.map((name) => [name, groups[name]]));
  return compileModule(new MessageFormat(tag, { customFormatters: { elided } }), chosen);
}
