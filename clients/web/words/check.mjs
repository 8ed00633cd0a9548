// Fails on a phrase that one language lacks, or that the page never uses.
import { readdirSync, readFileSync } from "node:fs";
import { catalogues } from "./catalogues.mjs";
import "./generate.mjs";

const folder = new URL("../src/", import.meta.url);
const sources = readdirSync(folder, { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => readFileSync(new URL(file, folder), "utf8"));
const everywhere = sources.join();

const pathsIn = (node, path = []) =>
  typeof node === "string"
    ? [path]
    : Object.entries(node).flatMap(([key, inner]) => pathsIn(inner, [...path, key]));

/** A key that is chosen at run time, as in `t[reason]`, is an index or a move, or is named in code. */
const isNamed = (key) =>
  /^[\dA-Z]+$/.test(key) ||
  RegExp(`"${key}"|\\S\\.${key}\\b|[{,;]\\s+${key}(\\??:|,| })`).test(everywhere);

function isUsedIn(source, [group, key, ...inner]) {
  const [, name] = source.match(`import (\\w+) from "#words/${group}"`) ?? [];
  if (!name || !inner.every(isNamed)) return false;
  const isChosen = RegExp(`\\b${name}\\[|[=:(,?{] ?${name} ?[;,):}]`).test(source);
  return RegExp(`\\b${name}\\.${key}\\b`).test(source) || (isChosen && isNamed(key));
}

const held = catalogues.map(({ groups }) => pathsIn(groups).map((path) => path.join(".")));
for (const phrase of new Set(held.flat())) {
  const lacking = catalogues.filter((_, index) => !held[index].includes(phrase));
  const faults = lacking.map(({ tag }) => `is missing from ${tag}.yaml`);
  if (!sources.some((source) => isUsedIn(source, phrase.split(".")))) faults.push("is never used");
  for (const fault of faults) console.error(`${phrase} ${fault}`);
  if (faults.length) process.exitCode = 1;
}
