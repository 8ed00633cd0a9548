/** `{name, elided, de}`: French drops that vowel before another, as in "d’Anne" and "d’Yves". */
export function elided(name: string, _language: string, word: string): string {
  const vowel = /^\u2068?([aeiou]|y[sv])/i.test(name.normalize("NFD"));
  return vowel ? `${word.slice(0, -1)}’${name}` : `${word} ${name}`;
}
