type Phrase<Values = never> = (values: Values) => string;
type Filled<T> = T extends Phrase | string ? string : { [Key in keyof T]: Filled<T[Key]> };
type PhrasesIn<T> = T extends Phrase | string
  ? Exclude<T, string>
  : T extends unknown[]
    ? PhrasesIn<T[number]>
    : { [Key in keyof T]: PhrasesIn<T[Key]> }[keyof T];
type ValuesOf<T> = [PhrasesIn<T>] extends [Phrase<infer Values>] ? Values : never;

function fill(node: unknown, values: unknown): unknown {
  if (typeof node === "function") return node(values);
  if (!node || typeof node !== "object") return node;
  if (Array.isArray(node)) return node.map((each) => fill(each, values));
  return Object.fromEntries(Object.entries(node).map(([key, each]) => [key, fill(each, values)]));
}

/** A phrase or a group as plain text. Any phrase, in any language, may draw on these values. */
export const withValues = <T>(phrases: T, values: ValuesOf<T>) =>
  fill(phrases, values) as Filled<T>;
