import type { Refusal } from "./protocol";

export class Refused extends Error implements Refusal {
  constructor(
    readonly code: string,
    message = code,
  ) {
    super(message);
  }
}

/** GET a route's JSON, or POST `body` to it. Every failure is a `Refused`. */
export async function request<T>(path: string, body?: object): Promise<T> {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  let answer: T & { error?: Refusal };
  try {
    answer = await (await fetch(path, body && post)).json();
  } catch {
    throw new Refused("offline");
  }
  if (answer.error) throw new Refused(answer.error.code, answer.error.message);
  return answer;
}
