function codesOf(error: unknown): string[] {
  if (!(error instanceof Error)) return [];
  const code = "code" in error ? error.code : undefined;
  const reply = "responseCode" in error ? error.responseCode : undefined;
  return [...[error.name, code, reply].filter(Boolean).map(String), ...codesOf(error.cause)];
}

/**
 * Logs what kind of error it was and where, but not its message: Upstash's quote the command with
 * its seeds and secrets, and a mail server's quote the address.
 */
export function logFault(what: string, error: unknown): void {
  const stack = error instanceof Error ? (error.stack ?? "").replace(error.message, "") : "";
  const frames = stack.split("\n").filter((line) => /^\s+at /.test(line));
  console.error([`${what}: ${codesOf(error).join(" ")}`, ...frames.slice(0, 3)].join("\n"));
}
