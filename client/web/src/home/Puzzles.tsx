import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Puzzle } from "#api/learning_service";
import type { Game } from "#api/rules_service";
import { api } from "../api/clients";
import { useLoad, type Loaded } from "../api/useLoad";
import { viewOf } from "../games/views";
import { startMatch } from "../match/start";
import { t } from "../text/language";
import { gameName, levelName } from "../text/names";
import { Action, type Task } from "../ui/Action";
import { Choice } from "../ui/Form";
import { WhenLoaded } from "../ui/Loaded";
import { Card } from "../ui/Page";

export function Puzzles({ games }: { games: Loaded<Game[]> }): JSX.Element {
  return (
    <Card title={t().puzzles.title}>
      <WhenLoaded data={games}>
        {(list) => <OfLevel games={list.filter(({ puzzleLevels }) => puzzleLevels.length > 0)} />}
      </WhenLoaded>
    </Card>
  );
}

function OfLevel({ games }: { games: Game[] }) {
  const levels = games[0]?.puzzleLevels ?? [];
  const [level, setLevel] = useState(levels[0] ?? "");
  const puzzles = useLoad(level, (options) =>
    Promise.all(games.map(({ id }) => api.learning.getPuzzle({ game: id, level }, options))),
  );
  return (
    <>
      <Choice
        legend={t().puzzles.level}
        hideLegend
        name="puzzle-level"
        options={levels.map((one) => [one, levelName(one)])}
        value={level}
        onChange={setLevel}
      />
      <div class="puzzles">
        <WhenLoaded data={puzzles}>
          {(replies) => replies.map(({ puzzle }) => puzzle && <PuzzleButton puzzle={puzzle} />)}
        </WhenLoaded>
      </div>
    </>
  );
}

function PuzzleButton({ puzzle: { game, level, seed, position, depth } }: { puzzle: Puzzle }) {
  const view = viewOf(game);
  const start: Task = (signal) =>
    startMatch(game, (requestId, options) => api.learning.startPuzzle({ game, level, seed, requestId }, options), signal);
  return (
    <Action class="puzzle" task={start}>
      <span class="thumbnail" aria-hidden>
        {position && <view.Thumbnail position={position} />}
      </span>
      {t().puzzles.solve(gameName(game))}
      <small>{t().puzzles.depth(depth)}</small>
    </Action>
  );
}
