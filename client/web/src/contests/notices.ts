import { timestampMs } from "@bufbuild/protobuf/wkt";
import { computed } from "@preact/signals";
import { ContestState, Withdrawal, type Contest } from "#api/contest";
import { noticeLife, type Notice } from "../shell/notice";
import { paths } from "../shell/router";
import { entered } from "./entered";
import { comeBackQuery, contestTitle, newsOf } from "./news";

function timeOf({ lastResultTime, createTime }: Contest): number {
  return timestampMs((lastResultTime ?? createTime)!);
}

function noticeOf(contest: Contest): Notice | [] {
  const { id, state, yourStanding, yourWithdrawal, arena } = contest;
  const old = state === ContestState.OVER && Date.now() - timeOf(contest) > noticeLife;
  const news = (arena || yourWithdrawal !== Withdrawal.LEFT) && !old && newsOf(contest, yourStanding);
  if (!news) return [];
  const [key, text, path] = [news.key, `${news.what} ${news.next}`, paths.contest(id)];
  if (news.mayReturn) return { key, text, path: path + comeBackQuery };
  // A title can be longer than the news, which has to fit in the header.
  const title = contestTitle(contest).replace(/^(.{24}).{2,}/u, "$1…");
  return { key, text: `${title}: ${text}`, path };
}

/** What has happened in the player's contests, newest first. */
export const contestNotices = computed((): Notice[] => entered.value.toSorted((a, b) => timeOf(b) - timeOf(a)).flatMap(noticeOf));
