import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GetPuzzleResponse } from "#api/learning_service";
import type { Game } from "#api/rules_service";
import { api } from "../api/clients";
import { useLoad } from "../api/useLoad";
import { viewOf } from "../games/views";
import { startMatch } from "../match/start";
import { finished } from "../shell/notifications";
import { t } from "../text/language";
import { gameName, levelName } from "../text/names";
import { Action, type Task } from "../ui/Action";
import { Choice } from "../ui/Form";
import { Failed } from "../ui/Loaded";
import { Card } from "../ui/Page";

export function Puzzles({ games }: { games: Game[] }): JSX.Element {
  const offered = games.filter(({ puzzleLevels }) => puzzleLevels.length > 0);
  const levels = offered[0]?.puzzleLevels ?? [];
  const [level, setLevel] = useState(levels[0] ?? "");
  const {
    value: replies,
    error,
    reload,
  } = useLoad(
    level,
    (options) => Promise.all(offered.map(({ id }) => api.learning.getPuzzle({ game: id, level }, options))),
    finished.value.find(({ puzzle }) => puzzle)?.id,
  );
  return (
    <Card title={t().puzzles.title}>
      <Choice
        legend={t().puzzles.level}
        hideLegend
        name="puzzle-level"
        options={levels.map((one) => [one, levelName(one)])}
        value={level}
        onChange={setLevel}
      />
      <div class="puzzles">
        {!replies && error !== undefined ? (
          <Failed error={error} reload={reload} />
        ) : (
          offered.map(({ id }, i) => <PuzzleButton key={id} game={id} level={level} reply={replies?.[i]} />)
        )}
      </div>
    </Card>
  );
}

/** It has its size, and works, before the reply has come. */
function PuzzleButton({ game, level, reply }: { game: string; level: string; reply?: GetPuzzleResponse }) {
  const words = t().puzzles;
  const view = viewOf(game);
  const { seed, position, depth } = reply?.puzzle ?? {};
  const start: Task = (signal) =>
    startMatch(game, (requestId, options) => api.learning.startPuzzle({ game, level, seed, requestId }, options), signal);
  return (
    <Action class={reply?.solvedToday ? "puzzle solved" : "puzzle"} task={start}>
      <span class="thumbnail" aria-hidden>
        {position && <view.Thumbnail position={position} />}
      </span>
      {words.solve(gameName(game))}
      <small>{reply?.solvedToday ? words.solved : depth ? words.depth(depth) : t().common.loading}</small>
    </Action>
  );
}
