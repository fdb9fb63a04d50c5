// The standings as CSV: the file that `gamecli contest show --csv` writes, so always in English.
import { ContestState, Withdrawal, type Contest } from "#api/contest";

const header =
  "contest,rank,player,level,points,wins,draws,losses,forfeits,sonnebornBerger,share,shareLow,shareHigh,withdrawal,program,note,state,title";

const withdrawals = {
  [Withdrawal.UNSPECIFIED]: "",
  [Withdrawal.LEFT]: "left the contest",
  [Withdrawal.REMOVED]: "removed by the organiser",
  [Withdrawal.BANNED]: "banned from the server",
  [Withdrawal.NO_MOVES]: "lost three games in a row without a move",
};

export function downloadSheet(contest: Contest): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([sheet(contest)], { type: "text/csv" }));
  link.download = `contest-${contest.id}.csv`;
  link.click();
  URL.revokeObjectURL(link.href);
}

function sheet(contest: Contest): string {
  const state = contest.stopped ? "stopped" : ContestState[contest.state].toLowerCase();
  const rows = contest.standings.map((row) =>
    [
      [textCell(contest.id), row.rank, textCell(row.player), textCell(row.level)],
      [row.points, row.wins, row.draws, row.losses, row.forfeits, row.sonnebornBerger],
      [row.share?.mean, row.share?.low, row.share?.high].map((share) => share?.toFixed(4)),
      [withdrawals[row.withdrawal], "", "", state, textCell(contest.title)],
    ]
      .flat()
      .join(","),
  );
  const text = [header, ...rows, ""].join("\n");
  // A byte order mark tells Excel that the file is UTF-8.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

/** Text that a spreadsheet may run, or whose own apostrophe would be taken for the one that textCell adds. */
const formula = /^(\s*[-=+@']|[\t\r])/;

/** The only words in text that a spreadsheet may read as a number, a date or a time, such as 1e5, 5pm and March 2026. */
const valueWords =
  /jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(tember|t)?|oct(ober)?|(nov|dec)(ember)?|[ap]m?|[et]/gi;

/** Returns text so that a spreadsheet neither runs it nor converts it. */
function textCell(text: string): string {
  const narrow = text.normalize("NFKC"); // Excel reads the full-width = and digits too
  const converted = /\d/.test(narrow) && !/\p{L}/u.test(narrow.replace(valueWords, "")) && !/^[1-9]\d{0,10}$/.test(text);
  const cell = converted || formula.test(narrow) || /^(true|false)$/i.test(narrow) ? `'${text}` : text;
  return /^\s|[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
