import type { JSX } from "preact";
import { Withdrawal, type Contest, type ContestStanding } from "#api/contest";
import { playerName } from "../api/identity";
import { Entrant } from "../ratings/Entrant";
import { t } from "../text/language";
import { formatNumber } from "../text/names";
import { Table } from "../ui/Table";
import { RemoveButton } from "./ContestControls";

const percent = (share = 0) => Math.round(100 * share);

function StatusTag({ row }: { row: ContestStanding }): JSX.Element | null {
  const text = t().contests.withdrawals[row.withdrawal || (row.absent ? Withdrawal.NO_MOVES : Withdrawal.UNSPECIFIED)];
  return text ? <span class="tag">{text}</span> : null;
}

export function Standings({ contest, solo }: { contest: Contest; solo: boolean }): JSX.Element {
  const words = t().contests;
  const isYou = ({ player }: ContestStanding) => !contest.judged && player && player === playerName.value;
  return (
    <>
      <Table label={words.standings}>
        <thead>
          <tr>
            <th>#</th>
            <th class="text">{words.entrant}</th>
            <th>{words.points}</th>
            <th>{solo ? words.played : words.record}</th>
            {!solo && <th>{words.tieBreak}</th>}
            {!solo && <th>{words.share}</th>}
          </tr>
        </thead>
        <tbody>
          {contest.standings.map((row) => (
            <tr key={row.player || row.level} class={isYou(row) ? "own" : undefined}>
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
              <td>{solo ? row.wins + row.draws + row.losses : `${row.wins}–${row.draws}–${row.losses}`}</td>
              {!solo && <td>{formatNumber(row.sonnebornBerger)}</td>}
              {!solo && (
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
      <p class="muted small">
        {solo ? words.soloLegend : words.legend} {contest.standings.some((row) => row.absent) && words.absentLegend}
      </p>
    </>
  );
}
