"use server";

import { CredentialsSignin } from "next-auth";
import { redirect } from "next/navigation";
import { z } from "zod";
import { signIn } from "@/app/_server/auth";
import { isSecret } from "@/lib/identity/secrets";
import { paths } from "@/lib/links";
import { parse } from "@/lib/refusal";

export async function signInAction(form: FormData): Promise<void> {
  const secret = parse(z.string().refine(isSecret), form.get("secret"));
  try {
    await signIn("credentials", { secret, redirect: false });
  } catch (error) {
    if (!(error instanceof CredentialsSignin)) throw error;
    // Its own page says that the link is spent.
    redirect(paths.signIn(secret));
  }
  redirect("/games");
}
