import { expect } from "@playwright/test";
import { z } from "zod";

/** A client built only from the server's OpenAPI description. It checks every response against that. */
export async function describedApi(server) {
  const description = (await server.api("/openapi.json")).body;
  const $defs = JSON.parse(
    JSON.stringify(description.components.schemas).replaceAll("#/components/schemas/", "#/$defs/"),
    // Stricter than the description, so that a field which it leaves out is found.
    (_, part) => (part?.properties ? { additionalProperties: false, ...part } : part),
  );
  const nameIn = ({ content }) => content["application/json"].schema.$ref.split("/").at(-1);
  const schemas = new Map(
    Object.keys($defs).map((name) => [name, z.fromJSONSchema({ ...$defs[name], $defs })]),
  );
  const faultsOf = (value, part) => schemas.get(nameIn(part)).safeParse(value).error?.issues ?? [];

  const operations = Object.fromEntries(
    Object.entries(description.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [
        operation.operationId,
        { ...operation, path, method },
      ]),
    ),
  );
  const succeeded = new Set();

  /** Sends a body as it is, and accepts any answer that is described. */
  async function attempt(name, { id, token, key }, body) {
    const { path, method, responses } = operations[name];
    const response = await fetch(server.url + path.replace("{id}", id), {
      method,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...(key && { "Idempotency-Key": key }) },
      body: method === "get" ? undefined : body,
    });
    const answer = await response.json();
    const described = responses[response.status];
    const faults = described ? faultsOf(answer, described) : ["The status is not described."];
    // Playwright's own `expect` is too slow to call for each of thousands of answers.
    if (faults.length > 0)
      expect(faults, `${name}: ${response.status} ${JSON.stringify(answer)}`).toEqual([]);
    if (response.ok) succeeded.add(name);
    return { status: response.status, answer };
  }

  return {
    operations,
    attempt,
    fieldsOf: (name) => Object.keys($defs[`${name}.body`]?.properties ?? {}),
    untried: () => Object.keys(operations).filter((name) => !succeeded.has(name)),

    /** Sends a body that fits the description, and expects success. */
    async call(name, seat = {}, body = undefined) {
      const { requestBody } = operations[name];
      if (requestBody) expect(faultsOf(body, requestBody), name).toEqual([]);
      const { status, answer } = await attempt(name, seat, JSON.stringify(body));
      expect(status, `${name}: ${JSON.stringify(answer)}`).toBeLessThan(300);
      return answer;
    },
  };
}
