import type { JSX } from "preact";
import { paths } from "../shell/router";
import { isDeleted, machineName, shownName } from "../text/names";
import { Icon } from "../ui/Icon";

/** A player, as a link to their profile, or a machine. */
export function Entrant({ player, level }: { player: string; level: string }): JSX.Element {
  if (isDeleted(player)) return <span class="muted">{shownName(player)}</span>;
  return player ? (
    <a href={paths.profile(player)} dir="auto">
      {player}
    </a>
  ) : (
    <span class="muted">
      <Icon name="machine" /> {machineName(level)}
    </span>
  );
}
