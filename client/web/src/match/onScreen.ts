import { computed } from "@preact/signals";
import { unfinished } from "../shell/notifications";
import { address, paths } from "../shell/router";
import { allowanceOf } from "./clocks";

/** A match with no more time than this, in milliseconds, could be lost by leaving it for another. */
const shortClock = 3_600_000;

/** The player's unfinished match that the page shows, if any. */
export const matchOnScreen = computed(() => unfinished.value.find(({ id }) => paths.match(id) === address.value.pathname));

/** Whether the page shows a match of the player's with a short clock running. No other match may take its place. */
export const isOnTheClock = computed(() => {
  const match = matchOnScreen.value;
  return !!match?.timeLeft && allowanceOf(match) <= shortClock;
});
