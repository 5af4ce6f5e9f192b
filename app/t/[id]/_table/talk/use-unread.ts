import { useEffect, useState } from "react";
import { keep, recall } from "@/app/_ui/browser/storage";
import { useBrowser } from "@/app/_ui/browser/use-browser";
import type { Remark } from "@/lib/model/talk/remarks";
import type { TableView } from "@/lib/model/views/table-view";

/** The others' talk that this browser has not shown. Reading it costs the server nothing. */
export function useUnread(
  { id, you }: TableView,
  isReading: boolean,
): { count: number; latest: Remark | undefined } {
  const key = `read:${id}`;
  const said = you?.talk.heard ?? 0;
  const stored = useBrowser(() => Number(recall("localStorage", key)), said);
  // Where storage is blocked, this lasts as long as the page.
  const [readHere, setReadHere] = useState(0);
  if (isReading && readHere !== said) setReadHere(said);
  const read = Math.max(stored, readHere);
  useEffect(() => {
    if (isReading) keep("localStorage", key, String(said));
  }, [key, said, isReading]);

  const count = Math.max(said - read, 0);
  return { count, latest: count > 0 ? you?.talk.recent.at(-1) : undefined };
}
