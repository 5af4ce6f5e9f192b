import type { ShownSeat } from "@/app/_ui/actions/commands";
import { paths } from "@/lib/model/paths";
import { SECOND } from "@/lib/model/time";
import type { TableView } from "@/lib/model/views/table-view";
import type { Show } from "./to-show";

const POLL_EVERY = 15 * SECOND;
const RECONNECT_AFTER = SECOND;

export async function catchUp(id: string, show: Show): Promise<void> {
  try {
    const response = await fetch(`${paths.table(id)}/view`);
    if (response.ok) show(await response.json());
  } catch {
    // Offline. The page keeps what it has, and tries again when it is next touched or shown.
  }
}

/**
 * Shows each change as it happens, or polls slowly while no stream gets through. Returns a function that stops this.
 */
export function listen({ id, seat }: ShownSeat, show: Show): () => void {
  let source: EventSource | undefined;
  let reconnect: ReturnType<typeof setTimeout>;
  // Every stream starts with the table, so a silent one is not working.
  let isFlowing = false;

  const connect = (): void => {
    source?.close();
    source = new EventSource(`${paths.table(id)}/live`);
    source.onmessage = ({ data }: MessageEvent<string>) => {
      isFlowing = true;
      const table: TableView = JSON.parse(data);
      show(table, "stream");
      if (table.seat !== seat) void catchUp(id, show);
    };
    source.onerror = () => {
      source?.close();
      if (isFlowing) reconnect = setTimeout(connect, RECONNECT_AFTER);
      isFlowing = false;
    };
  };
  const poll = setInterval(() => {
    if (isFlowing) return;
    void catchUp(id, show);
    connect();
  }, POLL_EVERY);

  connect();
  return () => {
    clearInterval(poll);
    clearTimeout(reconnect);
    source?.close();
  };
}
