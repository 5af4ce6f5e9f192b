import { notFound } from "next/navigation";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { asRefusal, type Refusal } from "@/lib/refusal";
import type { Site } from "@/lib/site";
import { Trouble } from "../_ui/layout/trouble";
import { admit } from "./client";
import { currentSite } from "./site";

/** Loads what a page shows. A failure comes back as a refusal, which has words for the visitor. */
export async function load<T>(work: (site: Site) => Promise<T>): Promise<T | Refusal> {
  await connection();
  try {
    await admit();
    return await work(currentSite());
  } catch (error) {
    return asRefusal(error);
  }
}

export function refusalPage({ code, message }: Refusal): ReactNode {
  if (code === "not-found") notFound();
  return code === "misconfigured" ? (
    <Trouble title="Nearly ready">
      <p>{message}</p>
      <p>If the site is yours, change that in its environment variables, then deploy it again.</p>
    </Trouble>
  ) : (
    <Trouble title="The post is held up">
      <p>{message}</p>
      <a className="button" href="">
        Try again
      </a>
    </Trouble>
  );
}
