import type { JSX } from "preact";
import { Withdrawal, type Contest, type ContestStanding } from "#api/contest";
import { Entrant } from "../ratings/Entrant";
import { paths } from "../shell/router";
import { entrantName, formatNumber, isDeleted } from "../text/names";
import { Table } from "../ui/Table";
import { RemoveButton } from "./ContestControls";
import { rowKey, yourStanding } from "./useContest";
import { contestWords } from "./words";

const percent = (share = 0) => Math.round(100 * share);

/** Says why an entrant gets no games or, with `linksGame`, that they are playing one. */
export function StatusTag({ row, linksGame }: { row: ContestStanding; linksGame?: boolean }): JSX.Element | null {
  const words = contestWords();
  if (linksGame && row.matchId)
    return (
      <a class="tag accent" href={paths.match(row.matchId)} aria-label={words.arena.watch(entrantName(row))}>
        {words.arena.playing}
      </a>
    );
  if (isDeleted(row.player)) return null; // the name says it
  const text =
    words.withdrawals[row.withdrawal || (row.absent ? Withdrawal.NO_MOVES : Withdrawal.UNSPECIFIED)] ||
    (row.pause && words.arena.isPaused);
  return text ? <span class="tag">{text}</span> : null;
}

interface Props {
  contest: Contest;
  solo: boolean;
  /** How many tables to set side by side. The more there are, the fewer figures each has. */
  columns: number;
}

export function Standings(props: Props): JSX.Element {
  const words = contestWords();
  const { contest, solo, columns } = props;
  const length = Math.ceil(contest.standings.length / columns);
  return (
    <>
      <div class="fitted standings">
        {Array.from({ length: columns }, (_, i) => (
          <Part {...props} rows={contest.standings.slice(i * length, (i + 1) * length)} />
        ))}
      </div>
      <p class="muted small legend">
        {solo ? words.soloLegend : (contest.arena ? words.arena : words).legend}{" "}
        {contest.standings.some((row) => row.absent) && words.absentLegend}
      </p>
    </>
  );
}

function Part({ contest, solo, columns, rows }: Props & { rows: ContestStanding[] }) {
  const words = contestWords();
  const yours = yourStanding(contest);
  const hasShare = !solo && !contest.arena && columns < 2;
  return (
    <Table label={words.standings}>
      <thead>
        <tr>
          <th>#</th>
          <th class="text">{words.entrant}</th>
          <th>{words.points}</th>
          {columns < 4 && <th>{solo ? words.played : words.record}</th>}
          {!solo && columns < 3 && <th>{words.tieBreak}</th>}
          {hasShare && <th>{words.share}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, i) => (
          <tr key={rowKey(row, i)} class={row === yours ? "own" : undefined}>
            <td>{row.rank}</td>
            <th scope="row" class="text">
              {contest.judged && row.player ? <bdi>{row.player}</bdi> : <Entrant {...row} />}{" "}
              <StatusTag row={row} linksGame={!!contest.arena} />
              <RemoveButton contest={contest} entrant={row} />
              {row.name && (
                <small class="student">
                  <bdi>{row.name}</bdi> {row.id && <bdi>({row.id})</bdi>}
                </small>
              )}
            </th>
            <td>
              <b>{formatNumber(row.points)}</b>
            </td>
            {columns < 4 && <td>{solo ? row.wins + row.draws + row.losses : `${row.wins}–${row.draws}–${row.losses}`}</td>}
            {!solo && columns < 3 && <td>{formatNumber(row.sonnebornBerger)}</td>}
            {hasShare && (
              <td>
                {row.share && (
                  <>
                    {percent(row.share.mean)}% <small>({`${percent(row.share.low)}–${percent(row.share.high)}`})</small>
                  </>
                )}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
