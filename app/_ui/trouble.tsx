import type { ReactNode } from "react";
import { Page } from "./page";

export function Trouble({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Page>
      <div className="postcard mt-6 space-y-4">
        <h1>{title}</h1>
        {children}
      </div>
    </Page>
  );
}
