import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useLoad } from "../api/useLoad";
import { t } from "../text/language";
import { Icon } from "./Icon";
import { toast } from "./Toasts";

export const onLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** A link to pass on: as text, by the clipboard or the system's share sheet, and as a QR code. */
export function Share({ url, label }: { url: string; label: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const copy = () => {
    input.current?.select();
    // A home network's server is on plain HTTP, where this is the only way to the clipboard.
    if (document.execCommand("copy")) toast(t().share.copied);
  };
  return (
    <div class="share">
      <div class="row">
        <input ref={input} readOnly value={url} aria-label={label} onFocus={(event) => event.currentTarget.select()} />
        <button class="primary" onClick={copy}>
          <Icon name="copy" />
          {t().share.copy}
        </button>
        {"share" in navigator && (
          // It rejects when the sheet is closed unused.
          <button aria-label={t().share.send} onClick={() => void navigator.share({ url }).catch(() => {})}>
            <Icon name="share" />
          </button>
        )}
      </div>
      {onLoopback && <p class="muted small">{t().share.loopback}</p>}
      <QrCode text={url} />
    </div>
  );
}

/** Keeps its place while the encoder loads, and goes if that cannot be had, since the link is enough. */
export function QrCode({ text }: { text: string }): JSX.Element | null {
  const { value, error } = useLoad(text, async () => (await import("./qr")).drawQr(text));
  if (error !== undefined) return null;
  const { size, path } = value ?? { size: 1, path: "" };
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t().share.qr}
      aria-hidden={!value}
      shape-rendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}
