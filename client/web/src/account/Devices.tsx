import { timestampMs } from "@bufbuild/protobuf/wkt";
import type { JSX } from "preact";
import { DeviceKind, type Device } from "#api/player_service";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import type { Loaded } from "../api/useLoad";
import { formatAge, formatTime } from "../text/names";
import { Action } from "../ui/Action";
import { confirm } from "../ui/Dialog";
import { WhenLoaded } from "../ui/Loaded";
import { Card } from "../ui/Page";
import { toast } from "../ui/Toasts";
import { words } from "./words";
import "./account.css";

/** The server knows when a device was used to within this many milliseconds. */
const usePrecision = 3_600_000;

/** Lists the player's devices, and signs the others out. */
export function Devices({ data }: { data: Loaded<Device[]> }): JSX.Element {
  return (
    <Card title={words().devices.title}>
      <WhenLoaded data={data}>
        {(devices) => (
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

export const isLink = ({ kind }: Device): boolean => kind === DeviceKind.LINK || kind === DeviceKind.SHORT_LINK;

function nameOf(device: Device): string {
  const { main, link, program } = words().devices;
  return device.kind === DeviceKind.MAIN ? main : isLink(device) ? link : device.label || program;
}

function Row({ device, removed }: { device: Device; removed: () => void }) {
  const text = words().devices;
  const { id, addTime, useTime, current } = device;
  const [name, action] = [nameOf(device), isLink(device) ? text.cancel : text.remove];
  const about = addTime ? text.added(formatTime(timestampMs(addTime))) : text.mainHelp;
  const used = useTime && timestampMs(useTime);
  const remove = async (signal: AbortSignal) => {
    if (!(await confirm(`${action}: ${name}`, `${about} ${text.removeHelp}`, action))) return;
    await retry((options) => api.players.removeDevice({ deviceId: id }, options), signal);
    toast(text.removed(name));
    removed();
  };
  return (
    <li>
      <div>
        <bdi>{name}</bdi>
        <small class="muted">
          {about} {used && !current && (Date.now() - used < usePrecision ? text.usedLately : text.used(formatAge(used)))}
        </small>
      </div>
      {current ? (
        <span class="tag">{text.current}</span>
      ) : (
        <Action task={remove} label={`${action}: ${name}`}>
          {action}
        </Action>
      )}
    </li>
  );
}
