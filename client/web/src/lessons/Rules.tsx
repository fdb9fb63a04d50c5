import type { JSX } from "preact";
import { useGames } from "../api/catalog";
import { t } from "../text/language";
import { WhenLoaded } from "../ui/Loaded";

/** A game's rules as the server words them, which is in English. */
export function Rules({ game, onEnd }: { game: string; onEnd: () => void }): JSX.Element {
  return (
    <div class="lesson">
      <WhenLoaded data={useGames()}>
        {(games) =>
          games
            .find(({ id }) => id === game)
            ?.rules.split("\n\n")
            .map((paragraph) => <p lang="en">{paragraph}</p>)
        }
      </WhenLoaded>
      <div class="row">
        <button class="primary" onClick={onEnd}>
          {t().lesson.done}
        </button>
      </div>
    </div>
  );
}
