import type { ComponentChildren } from "preact";

/** A table's head. */
export function Columns({ headings }: { headings: readonly ComponentChildren[] }) {
  return (
    <thead>
      <tr>
        {headings.map((heading, place) => (
          <th key={place} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}

/** The heading of a column that needs none on the screen. */
export const unseen = (heading: string) => <span class="sr-only">{heading}</span>;
