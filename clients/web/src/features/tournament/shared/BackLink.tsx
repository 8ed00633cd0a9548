import { Link } from "../../../browser/router";
import { useTournament } from "../session/context";

export function BackLink() {
  const { id, view } = useTournament();
  return (
    <p>
      <Link href={`/c/${id}`}>
        <span aria-hidden="true">← </span>
        <bdi>{view.name}</bdi>
      </Link>
    </p>
  );
}
