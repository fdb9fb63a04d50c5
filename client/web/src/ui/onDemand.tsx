import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { Failed, Loading } from "./Loaded";

/** Resolves once the server answers, be it with a refusal. Until then the page says that it is offline. */
const serverAnswers = () => retry((options) => api.server.getServer({}, options)).catch(() => {});

/** Returns a component whose code is loaded when it is first drawn. */
export function onDemand<P extends object>(load: () => Promise<FunctionComponent<P>>): FunctionComponent<P> {
  const state = signal<{ Component?: FunctionComponent<P>; error?: unknown }>({});
  let loading: Promise<unknown> | undefined;
  return (props) => {
    loading ??= load()
      .catch(() => serverAnswers().then(load))
      .then(
        (Component) => (state.value = { Component }),
        (error: unknown) => (state.value = { error }),
      );
    const { Component, error } = state.value;
    if (Component) return <Component {...props} />;
    // Only a reload helps now: some browsers remember a module that failed, and a new release has other files.
    return error === undefined ? <Loading /> : <Failed error={error} reload={() => location.reload()} />;
  };
}
