import dynamic from "next/dynamic";
import type { ComponentProps, ReactNode } from "react";
import { Fetched } from "@/app/_ui/layout/fetched";
import { Sheet } from "@/app/_ui/layout/sheet";

const Composer = dynamic(() => import("./composer").then(({ Composer }) => Composer));

export function ComposerSheet({
  onClose,
  ...composer
}: ComponentProps<typeof Composer> & { onClose(): void }): ReactNode {
  return (
    <Sheet title="Make a house rule" onClose={onClose}>
      <Fetched what="the rule book" className="h-96">
        <Composer {...composer} />
      </Fetched>
    </Sheet>
  );
}
