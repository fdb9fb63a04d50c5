import type { JSX } from "preact";
import type { Contest } from "#api/contest";
import { entrantName, formatNumber } from "../text/names";
import { Table } from "../ui/Table";
import { contestWords } from "./words";

interface Props {
  contest: Contest;
  solo: boolean;
  /** Asks for a table that the server has left out. */
  onAsk: () => void;
}

/** What each entrant took from each other one, or in a game for one from each deal. */
export function Crosstable({ contest: { standings }, solo, onAsk }: Props): JSX.Element {
  const words = contestWords();
  const columns = standings[0]?.crosstable ?? [];
  if (standings.length > 0 && columns.length === 0) return <button onClick={onAsk}>{words.showCrosstable}</button>;
  return (
    <>
      <Table label={words.crosstable} class="crosstable">
        <thead>
          <tr>
            <th class="text">{words.entrant}</th>
            {columns.map((_, column) => (
              <th>{column + 1}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((entrant, row) => (
            <tr>
              <th scope="row" class="text">
                {!solo && <span class="muted">{row + 1} </span>}
                <bdi>{entrantName(entrant)}</bdi>
              </th>
              {entrant.crosstable.map(({ points, games }, column) =>
                !solo && row === column ? (
                  <td class="self" />
                ) : (
                  <td style={{ "--share": !solo && games ? points / games : 0 }}>{games ? formatNumber(points) : "·"}</td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </Table>
      <p class="muted small">{solo ? words.soloCrosstableLegend : words.crosstableLegend}</p>
    </>
  );
}
