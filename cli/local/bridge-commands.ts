import { z } from "zod";
import { allow, refuse, type Ruling } from "../../engine/ruling";

const word = z.union([z.string(), z.number(), z.boolean()]).transform(String);
// ioredis reshapes some replies, such as HGETALL's, but only for command names in lower case.
const commandSchema = z.tuple(
  [
    z
      .string()
      .toUpperCase()
      .regex(/^[A-Z][A-Z_.]*$/),
  ],
  word,
);

export type Command = z.infer<typeof commandSchema>;

/** All requests share one connection, so commands that would change its state or block it are refused. */
const CONNECTION_COMMANDS = [
  /^(AUTH|CLIENT|HELLO|MONITOR|QUIT|RESET|SELECT|SHUTDOWN|P?SYNC)$/,
  /^(MULTI|EXEC|DISCARD|(UN)?WATCH)$/,
  /^[PS]?(UN)?SUBSCRIBE$/,
  /^(B[LRZ]\w*(POP|MOVE)\w*|WAIT\w*|XREAD\w*)$/,
];

/** The commands of a request, or why none of them may run. */
export function readCommands(body: unknown): Ruling<Command[]> {
  const commands = z.array(commandSchema).min(1).safeParse(body).data;
  if (!commands) return refuse("ERR malformed command");
  const barred = commands.find(([name]) => CONNECTION_COMMANDS.some((names) => names.test(name)));
  return barred ? refuse(`ERR ${barred[0]} is not allowed here`) : allow(commands);
}
