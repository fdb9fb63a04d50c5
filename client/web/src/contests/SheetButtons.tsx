import type { JSX } from "preact";
import { SheetFormat } from "#api/contest_service";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { language } from "../text/language";
import { Action } from "../ui/Action";
import { Icon } from "../ui/Icon";
import { contestWords } from "./words";

const xlsx = {
  format: SheetFormat.XLSX,
  extension: "xlsx",
  type: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};
const csv = { format: SheetFormat.CSV, extension: "csv", type: "text/csv" };

/** Downloads the standings, as the server writes them in the page's language. */
export function SheetButtons({ contestId }: { contestId: string }): JSX.Element {
  const words = contestWords();
  const download = async ({ format, extension, type }: typeof csv, signal: AbortSignal) => {
    const request = { contestId, format, language: language.value };
    const { sheet } = await retry((options) => api.contests.exportContest(request, options), signal);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([sheet.slice()], { type }));
    link.download = `${words.one.toLowerCase()}-${contestId}.${extension}`;
    link.click();
    URL.revokeObjectURL(link.href);
  };
  return (
    <>
      <Action task={(signal) => download(xlsx, signal)}>
        <Icon name="save" /> {words.download}
      </Action>
      <Action label={words.downloadCsv} task={(signal) => download(csv, signal)}>
        CSV
      </Action>
    </>
  );
}
