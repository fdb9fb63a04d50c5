import { onDemand } from "../ui/onDemand";

/** Signs in a player who has a name already, and stays on the screen. */
export const SignInForm = onDemand(async () => (await import("./WaysIn")).WaysIn);
