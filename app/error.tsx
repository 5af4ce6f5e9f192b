"use client";

import type { ReactNode } from "react";
import { SCRIPTS_OFF } from "./_http/page-policy";
import { Trouble } from "./_ui/layout/trouble";

export default function ErrorPage(): ReactNode {
  return (
    <Trouble title="This page needs a fresh start">
      <p>The connection dropped, or the site was updated. Every move that was confirmed is kept.</p>
      <button className="button" onClick={() => location.reload()}>
        Reload
      </button>{" "}
      <a className="button-quiet" href={`?${SCRIPTS_OFF}`}>
        Go on without scripts
      </a>
    </Trouble>
  );
}
