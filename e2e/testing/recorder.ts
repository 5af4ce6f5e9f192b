import { createServer, request } from "node:http";
import { close, listen } from "../../cli/local/servers";

/** A proxy that keeps every byte sent to the browser: pages, RSC payloads, scripts and event streams alike. */
export async function startRecorder() {
  const recorder = { url: "", targetPort: 0, answers: [], close: () => close(server) };
  const server = createServer((incoming, outgoing) => {
    const { method, url: path } = incoming;
    const headers = { ...incoming.headers, "accept-encoding": "identity" };
    const forwarded = request(
      { host: "127.0.0.1", port: recorder.targetPort, method, path, headers },
      (answer) => {
        const kept = { type: answer.headers["content-type"] ?? "", text: JSON.stringify(answer.headers) };
        recorder.answers.push(kept);
        answer.on("data", (chunk) => (kept.text += chunk));
        answer.on("error", () => outgoing.destroy());
        answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
      },
    );
    forwarded.on("error", () => outgoing.destroy());
    outgoing.on("close", () => forwarded.destroy());
    incoming.pipe(forwarded);
  });
  recorder.url = `http://localhost:${await listen(server)}`;
  return recorder;
}
