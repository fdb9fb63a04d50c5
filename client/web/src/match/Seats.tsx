import { durationMs, type Duration } from "@bufbuild/protobuf/wkt";
import type { JSX } from "preact";
import { MatchState, SeatKind, type Match, type Seat } from "#api/match";
import { api } from "../api/clients";
import { lastOffline } from "../api/connection";
import { useLoad } from "../api/useLoad";
import { viewOf } from "../games/views";
import { paths } from "../shell/router";
import { t } from "../text/language";
import { formatRating, formatTimeLeft, seatName } from "../text/names";
import { Icon } from "../ui/Icon";
import { useTicks } from "../ui/useTicks";
import { lowTime } from "./clocks";

const isPerson = ({ kind }: Seat) => kind !== SeatKind.MACHINE && kind !== SeatKind.PROGRAM;

/** Who plays, with their points and clocks. The time is when the server told of the match, by performance.now(). */
export function Seats({ match, time = 0 }: { match: Match; time?: number }): JSX.Element {
  const { SeatMark } = viewOf(match.game);
  return (
    <ul class="seats">
      {match.seats.map((seat, i) => {
        const toMove = match.seatToMove === seat.number;
        const [points, rating] = [match.position?.points[i], match.ratings[i]];
        const allowance = match.state === MatchState.PLAYING ? (match.bankLeft[i] ?? match.clock) : undefined;
        const running = toMove ? match.timeLeft : undefined;
        return (
          <li class={toMove && match.seats.length > 1 ? "to-move" : undefined} aria-current={toMove}>
            <div class="who">
              {SeatMark ? <SeatMark seat={seat.number} /> : <Icon name={isPerson(seat) ? "person" : "machine"} />}
              <Name match={match} seat={seat} />
            </div>
            <div class="details">
              {match.yourSeats.length < match.seats.length && match.yourSeats.includes(seat.number) && (
                <span class="tag">{t().common.you}</span>
              )}
              {rating && (
                <span>
                  {formatRating(rating)}{" "}
                  {rating.change !== undefined && <b>{rating.change < 0 ? `−${-rating.change}` : `+${rating.change}`}</b>}
                </span>
              )}
              {seat.number === 2 && match.komi > 0 && <span>{t().match.withKomi(match.komi)}</span>}
              {match.position?.board.case === "g2048" && <span>{t().g2048.target(match.position.board.value.target)}</span>}
              {match.seats.length === 1 && match.yourSeats.length === 1 && <BestPoints game={match.game} points={points} />}
              {allowance && <Clock left={running ?? allowance} since={running && time} low={lowTime(match)} />}
            </div>
            {points !== undefined && (
              <b class="points">
                {points}
                <span class="visually-hidden"> {t().match.points}</span>
              </b>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Name({ match, seat }: { match: Match; seat: Seat }) {
  const name = seatName(match, seat.number);
  return name === seat.player && seat.kind !== SeatKind.PROGRAM ? (
    <a href={paths.profile(name)} dir="auto">
      {name}
    </a>
  ) : (
    <span dir="auto">{name}</span>
  );
}

/** The player's best in a game for one, or this match's points if they are more. */
function BestPoints({ game, points = 0 }: { game: string; points?: number }) {
  const best = useLoad(game, (options) => api.players.getScores({ game }, options)).value?.scores[0]?.bestPoints;
  return best ? <span>{t().match.best(Math.max(best, points))}</span> : null;
}

/** Counts down from `since`, or stands still without it. In an outage nobody here knows whether it runs. */
function Clock({ left, since, low }: { left: Duration; since?: number; low: number }) {
  useTicks(since === undefined ? 0 : 200);
  if (since !== undefined && since < lastOffline.value)
    return (
      <span role="timer" class="clock">
        –:––
      </span>
    );
  const ms = Math.max(0, durationMs(left) - (since === undefined ? 0 : performance.now() - since));
  return (
    <span role="timer" class={since === undefined ? "clock" : ms < low ? "clock running low" : "clock running"}>
      {formatTimeLeft(ms)}
    </span>
  );
}
