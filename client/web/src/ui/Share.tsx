import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../text/language";
import { Icon } from "./Icon";
import { toast } from "./Toasts";

const onLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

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

function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3, ecc: "M" });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t().share.qr} shape-rendering="crispEdges">
      <path d={path} />
    </svg>
  );
}
