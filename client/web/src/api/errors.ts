import { ConnectError } from "@connectrpc/connect";
import { ErrorReason } from "#api/errors";

/** Returns why a call failed. Only gamesd gives reasons, so a failure without one never reached it. */
export function reasonOf(error: unknown): ErrorReason {
  if (!(error instanceof ConnectError)) return ErrorReason.UNSPECIFIED;
  const name = error.metadata.get("gamesd-reason");
  if (name === null) return ErrorReason.NOT_CONNECTED;
  return name in ErrorReason ? ErrorReason[name as keyof typeof ErrorReason] : ErrorReason.UNSPECIFIED;
}

/** Whether the same call may work once the server can be reached again. */
export function isTransient(error: unknown): boolean {
  return [ErrorReason.NOT_CONNECTED, ErrorReason.SERVER_STOPPING, ErrorReason.STORE_UNAVAILABLE].includes(reasonOf(error));
}

/** Whether the server refused the call's token. */
export function isTokenRefused(error: unknown): boolean {
  return [ErrorReason.INVALID_TOKEN, ErrorReason.BANNED].includes(reasonOf(error));
}
