import { useEffect } from "react";
import { keep, recall } from "@/app/_ui/browser/storage";
import { useBrowser } from "@/app/_ui/browser/use-browser";
import type { Remark } from "@/lib/model/talk/remarks";
import type { TableView } from "@/lib/model/views/table-view";

/** The table talk that this browser has not shown. Reading it costs the server nothing. */
export function useUnread(
  { id, you }: TableView,
  isReading: boolean,
): { count: number; latest: Remark | undefined } {
  const key = `read:${id}`;
  const said = you?.talk.count ?? 0;
  const read = useBrowser(() => Number(recall("localStorage", key)), said);
  useEffect(() => {
    if (isReading) keep("localStorage", key, String(said));
  }, [key, said, isReading]);

  const count = isReading ? 0 : Math.max(said - read, 0);
  return { count, latest: count > 0 ? you?.talk.recent.findLast(({ number }) => number > read) : undefined };
}
