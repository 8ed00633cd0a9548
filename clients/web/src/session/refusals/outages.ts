import t from "#words/refusals/outages";

/** The words for a server that cannot be reached, if this code means that. */
export const outageText = (code?: string): string | undefined => t[code as keyof typeof t];
