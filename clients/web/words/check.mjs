// Fails on a phrase that one language lacks, or that the page never uses.
import { readdirSync, readFileSync } from "node:fs";
import { catalogues } from "./catalogues.mjs";
import "./generate.mjs";

const folder = new URL("../src/", import.meta.url);
const sources = readdirSync(folder, { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => readFileSync(new URL(file, folder), "utf8"));
const everyWord = new Set(sources.flatMap((source) => source.match(/\w+/g)));

const pathsIn = (node, path = []) =>
  typeof node === "string"
    ? [path]
    : Object.entries(node).flatMap(([key, inner]) => pathsIn(inner, [...path, key]));

/** A key that is chosen at run time, as in `t[reason]`, need only be named somewhere. */
function isUsed([group, key, ...inner]) {
  const isNamed = (word) => /^\d+$/.test(word) || everyWord.has(word);
  const isRead = (source) => {
    const [line, name] = source.match(`import (\\w+) from "#words/${group}"`) ?? [];
    if (!line) return false;
    const isChosen = RegExp(`\\b${name}\\[|[=:(,?{] ?${name} ?[;,):}]`).test(source);
    return RegExp(`\\b${name}\\.${key}\\b`).test(source) || (isChosen && isNamed(key));
  };
  return sources.some(isRead) && inner.every(isNamed);
}

const held = catalogues.map(({ groups }) => pathsIn(groups).map((path) => path.join(".")));
for (const phrase of new Set(held.flat())) {
  const lacking = catalogues.filter((_, index) => !held[index].includes(phrase));
  const faults = lacking.map(({ tag }) => `is missing from ${tag}.yaml`);
  if (!isUsed(phrase.split("."))) faults.push("is never used");
  for (const fault of faults) console.error(`${phrase} ${fault}`);
  if (faults.length) process.exitCode = 1;
}
