import type { CallOptions } from "@connectrpc/connect";
import type { JSX } from "preact";
import { ContestState, type Contest, type ContestStanding } from "#api/contest";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { t } from "../text/language";
import { entrantName } from "../text/names";
import { Action, type Task } from "../ui/Action";
import { confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { SheetButtons } from "./SheetButtons";

/** Returns a task that asks before it makes a call. */
function confirmed(title: string, text: string, action: string, call: (options: CallOptions) => Promise<unknown>): Task {
  return async (signal) => (await confirm(title, text, action)) && retry(call, signal);
}

export function ContestControls({ contest }: { contest: Contest }): JSX.Element {
  const words = t().contests;
  const request = { contestId: contest.id };
  const [open, over] = [contest.state === ContestState.OPEN, contest.state === ContestState.OVER];
  const leave = (options: CallOptions) => api.contests.leaveContest(request, options);
  const stop = (options: CallOptions) => api.contests.stopContest(request, options);
  const start = (options: CallOptions) => api.contests.startContest(request, options);
  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <div class="row contest-controls">
      {contest.youOrganise && open && (
        <Action class="primary" task={(signal) => retry(start, signal)}>
          {words.start}
        </Action>
      )}
      {contest.youOrganise && !over && (
        <Action task={confirmed(words.stopTitle, words.stopText, words.stop, stop)}>{words.stop}</Action>
      )}
      {contest.youPlay && !over && (
        <Action task={open ? (signal) => retry(leave, signal) : confirmed(words.leaveTitle, words.leaveText, words.leave, leave)}>
          {words.leave}
        </Action>
      )}
      {!open && <SheetButtons contestId={contest.id} />}
      {document.fullscreenEnabled && (
        <Action task={toggleFullScreen}>
          <Icon name="expand" /> {words.projector}
        </Action>
      )}
    </div>
  );
}

/** The organiser's button that takes an entrant out. */
export function RemoveButton({ contest, entrant }: { contest: Contest; entrant: ContestStanding }): JSX.Element | null {
  const words = t().contests;
  if (!contest.youOrganise || contest.state === ContestState.OVER || entrant.withdrawal) return null;
  const label = words.removeEntrant(entrantName(entrant));
  const remove = (options: CallOptions) =>
    api.contests.removeEntrant({ contestId: contest.id, name: entrant.player || entrant.level }, options);
  return (
    <Action class="plain remove" label={label} task={confirmed(label, words.removeText, words.remove, remove)}>
      <Icon name="close" />
    </Action>
  );
}
