import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { About, Tournament, TournamentCommand } from "../../../protocol";
import type { Answer } from "./commands";

export interface OpenTournament {
  id: string;
  view: Tournament;
  /** Whose view this is. A visitor has none. */
  token?: string;
  /** The private link that opened this page no longer works, and is not used. */
  wasTurnedDown: boolean;
  /** The public link for others, which the address bar may not hold. */
  url: string;
  reach?: About["reach"];
  /** Rejects with a `Refused`. The tokens in an answer are kept, for `issued` to give. */
  send(command: TournamentCommand): Promise<Answer>;
}

export const TournamentContext = createContext<OpenTournament | undefined>(undefined);

export const useTournament = () => useContext(TournamentContext) as OpenTournament;
