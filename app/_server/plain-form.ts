import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { z } from "zod";
import { Refusal } from "@/lib/model/refusal";
import { fingerprint } from "@/lib/model/secrets";
import { SCRIPTS_OFF } from "../_http/page-policy";
import type { Answer } from "../_ui/actions/answer";
import type { Fields, RefusedForm } from "../_ui/forms/form";
import { parseFromPage } from "./actions";

// Forms that a browser posts by itself, because scripts are off or have not come.

/** A form's own fields, without those that React adds. */
export function readFields(sent: unknown): Fields {
  const fields = parseFromPage(z.record(z.string(), z.string()), sent);
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !name.startsWith("$ACTION")));
}

export function fieldsIn(form: FormData): Fields {
  return readFields(Object.fromEntries([...form].filter(([, value]) => typeof value === "string")));
}

/** The page has offered a cookie to a browser that had none. One that still has none would lose its seat at once. */
export async function requireCookies(): Promise<void> {
  if (!(await headers()).has("cookie")) throw new Refusal("no-cookies-for-seat");
}

/** Someone who has turned the scripts off, because they failed, goes on without them. */
export async function leaveFor(path: string, query: string = ""): Promise<never> {
  const areOff = (await headers()).get("referer")?.includes(SCRIPTS_OFF);
  const search = [query, areOff && SCRIPTS_OFF].filter(Boolean).join("&");
  redirect(search ? `${path}?${search}` : path);
}

/** Runs what the page's script would have, and then leads on to `pathOf` its result. */
export async function submitPlainly<T>(
  form: FormData,
  submit: (fields: Fields, key: string) => Promise<Answer<T>>,
  pathOf: (value: T) => string,
): Promise<RefusedForm> {
  const fields = fieldsIn(form);
  // The field "key" is new with each page. So the same page with the same answers is a repeat.
  const key = fields.key ? fingerprint(JSON.stringify(fields)) : "";
  const answer = await submit(fields, key);
  return answer.ok ? leaveFor(pathOf(answer.value)) : { failure: answer, fields };
}
