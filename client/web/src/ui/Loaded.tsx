// The states of anything that comes from the server.
import type { ComponentChildren, JSX } from "preact";
import type { Loaded, Pages } from "../api/useLoad";
import { explain, t } from "../text/language";

export function Loading(): JSX.Element {
  return (
    <p class="loading" role="status">
      {t().common.loading}
    </p>
  );
}

export function Failed({ error, reload }: { error: unknown; reload: () => void }): JSX.Element {
  return (
    <div class="failed">
      <p class="error" role="alert">
        {explain(error)}
      </p>
      <button onClick={reload}>{t().common.retry}</button>
    </div>
  );
}

export function WhenLoaded<T>({ data, children }: { data: Loaded<T>; children: (value: T) => ComponentChildren }): JSX.Element {
  if (data.value !== undefined) return <>{children(data.value)}</>;
  return data.error === undefined ? <Loading /> : <Failed error={data.error} reload={data.reload} />;
}

interface ListProps<T> {
  data: Pages<T>;
  empty: string;
  children: (items: T[]) => ComponentChildren;
}

export function List<T>({ data, empty, children }: ListProps<T>): JSX.Element {
  return (
    <WhenLoaded data={data}>
      {(items) => (
        <>
          {items.length > 0 ? children(items) : <p class="empty">{empty}</p>}
          {data.more && <button onClick={data.more}>{t().common.more}</button>}
        </>
      )}
    </WhenLoaded>
  );
}
