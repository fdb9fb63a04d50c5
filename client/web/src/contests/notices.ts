import { computed } from "@preact/signals";
import type { Notice } from "../shell/notice";

/** What has happened in the player's contests, newest first. */
export const contestNotices = computed((): Notice[] => []);
