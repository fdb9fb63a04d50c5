// On HTTP/1.1 all of a browser's tabs share six connections, and each open stream holds one.
// So the tabs tell each other when they were last used, and only the latest few keep streams.
import { computed, signal } from "@preact/signals";
import { randomId } from "./identity";

const streamingTabs = 3;

interface Use {
  tab: string;
  /** 0 once the tab has gone. */
  time: number;
}

const channel = new BroadcastChannel("tabs");
const own: Use = { tab: randomId(), time: 0 };
const usedLater = new Set<string>();
const rank = signal(Infinity);

/** Whether this tab may keep a stream of its match or contest. */
export const mayStream = computed(() => rank.value < streamingTabs);

/** Whether this is the tab last used, which alone keeps the stream of notifications. */
export const isLatestTab = computed(() => rank.value === 0);

function announce(time: number): void {
  own.time = time;
  usedLater.clear();
  rank.value = time ? 0 : Infinity;
  channel.postMessage(own);
}

function noteUse(): void {
  if (!document.hidden && !isLatestTab.peek()) announce(Date.now());
}

channel.onmessage = ({ data: other }: MessageEvent<Use>) => {
  if (!own.time) return;
  if (other.time > own.time || (other.time === own.time && other.tab > own.tab)) usedLater.add(other.tab);
  else usedLater.delete(other.tab);
  rank.value = usedLater.size;
};

for (const type of ["pageshow", "visibilitychange", "pointerdown", "keydown"]) addEventListener(type, noteUse, true);
addEventListener("focus", noteUse); // of the window alone, since a script may move the focus within it
addEventListener("pagehide", () => announce(0));
noteUse();
