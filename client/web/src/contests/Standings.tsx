import type { JSX } from "preact";
import { Withdrawal, type Contest, type ContestStanding } from "#api/contest";
import { Entrant } from "../ratings/Entrant";
import { t } from "../text/language";
import { formatNumber } from "../text/names";
import { Table } from "../ui/Table";
import { RemoveButton } from "./ContestControls";
import { yourStanding } from "./useContest";

const percent = (share = 0) => Math.round(100 * share);

function StatusTag({ row }: { row: ContestStanding }): JSX.Element | null {
  const text = t().contests.withdrawals[row.withdrawal || (row.absent ? Withdrawal.NO_MOVES : Withdrawal.UNSPECIFIED)];
  return text ? <span class="tag">{text}</span> : null;
}

interface Props {
  contest: Contest;
  solo: boolean;
  /** How many tables to set side by side. The more there are, the fewer figures each has. */
  columns: number;
}

export function Standings(props: Props): JSX.Element {
  const words = t().contests;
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
        {solo ? words.soloLegend : words.legend} {contest.standings.some((row) => row.absent) && words.absentLegend}
      </p>
    </>
  );
}

function Part({ contest, solo, columns, rows }: Props & { rows: ContestStanding[] }) {
  const words = t().contests;
  const yours = yourStanding(contest);
  return (
    <Table label={words.standings}>
      <thead>
        <tr>
          <th>#</th>
          <th class="text">{words.entrant}</th>
          <th>{words.points}</th>
          {columns < 4 && <th>{solo ? words.played : words.record}</th>}
          {!solo && columns < 3 && <th>{words.tieBreak}</th>}
          {!solo && columns < 2 && <th>{words.share}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player || row.level} class={row === yours ? "own" : undefined}>
            <td>{row.rank}</td>
            <th scope="row" class="text">
              {contest.judged && row.player ? <bdi>{row.player}</bdi> : <Entrant {...row} />} <StatusTag row={row} />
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
            {!solo && columns < 2 && (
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
