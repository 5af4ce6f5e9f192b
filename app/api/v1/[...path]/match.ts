import type { Command, Route } from "@/lib/commands/command";
import { COMMANDS } from "@/lib/commands/list";

interface Match {
  command: Command;
  route: Route;
  /** The part of the path that stands where the route has `{id}`. */
  id: string | null;
}

/** The commands that the API offers at a path, by any method. The path comes in its parts, after /api/v1. */
export function commandsAt(path: readonly string[]): Match[] {
  return Object.values<Command>(COMMANDS).flatMap((command) => {
    const route = command.api;
    const parts = route?.path.split("/").slice(1);
    if (!route || parts?.length !== path.length) return [];
    if (!parts.every((part, index) => part === "{id}" || part === path[index])) return [];
    return [{ command, route, id: path[parts.indexOf("{id}")] ?? null }];
  });
}
