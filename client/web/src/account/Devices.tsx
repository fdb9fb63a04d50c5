import { timestampMs } from "@bufbuild/protobuf/wkt";
import type { JSX } from "preact";
import { DeviceKind, type Device } from "#api/player_service";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { useLoad } from "../api/useLoad";
import { t } from "../text/language";
import { formatAge, formatTime } from "../text/names";
import { Action } from "../ui/Action";
import { confirm } from "../ui/Dialog";
import { WhenLoaded } from "../ui/Loaded";
import { Card } from "../ui/Page";
import { toast } from "../ui/Toasts";
import "./account.css";

/** The server knows when a device was used to within this many milliseconds. */
const usePrecision = 3_600_000;

/** Lists the player's devices, again when `version` changes, and signs the others out. */
export function Devices({ version }: { version: unknown }): JSX.Element {
  const data = useLoad("devices", (options) => api.players.listDevices({}, options), version);
  return (
    <Card title={t().account.devices.title}>
      <WhenLoaded data={data}>
        {({ devices }) => (
          <ul class="devices">
            {devices.map((device) => (
              <Row key={device.id} device={device} removed={data.reload} />
            ))}
          </ul>
        )}
      </WhenLoaded>
    </Card>
  );
}

const isLink = ({ kind }: Device) => kind === DeviceKind.LINK || kind === DeviceKind.SHORT_LINK;

function nameOf(device: Device): string {
  const { main, link, program } = t().account.devices;
  return device.kind === DeviceKind.MAIN ? main : isLink(device) ? link : device.label || program;
}

function Row({ device, removed }: { device: Device; removed: () => void }) {
  const words = t().account.devices;
  const { id, addTime, useTime, current } = device;
  const [name, action] = [nameOf(device), isLink(device) ? words.cancel : words.remove];
  const about = addTime ? words.added(formatTime(timestampMs(addTime))) : words.mainHelp;
  const used = useTime && timestampMs(useTime);
  const remove = async (signal: AbortSignal) => {
    if (!(await confirm(`${action}: ${name}`, `${about} ${words.removeHelp}`, action))) return;
    await retry((options) => api.players.removeDevice({ deviceId: id }, options), signal);
    toast(words.removed(name));
    removed();
  };
  return (
    <li>
      <div>
        <bdi>{name}</bdi>
        <small class="muted">
          {about} {used && !current && (Date.now() - used < usePrecision ? words.usedLately : words.used(formatAge(used)))}
        </small>
      </div>
      {current ? (
        <span class="tag">{words.current}</span>
      ) : (
        <Action task={remove} label={`${action}: ${name}`}>
          {action}
        </Action>
      )}
    </li>
  );
}
