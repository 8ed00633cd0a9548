import t from "#words/ui/limit";

/** Goes under a field, whose `maxLength` cuts pasted text without a word. */
export function Limit({ text, most }: { text: string; most: number }) {
  // An emoji counts for two, so a cut may leave one place free.
  const isFull = text.length >= most - 1;
  return (
    <p class={isFull ? "problem" : "sr-only"} aria-live="polite">
      {isFull && t.full({ most })}
    </p>
  );
}
