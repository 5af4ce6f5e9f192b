import dynamic from "next/dynamic";
import { Suspense, type ComponentProps, type ReactNode } from "react";
import { Fetching } from "@/app/_ui/fetching";
import { Sheet } from "@/app/_ui/sheet";

const Composer = dynamic(() => import("./composer").then(({ Composer }) => Composer));

export function ComposerSheet({
  onClose,
  ...composer
}: ComponentProps<typeof Composer> & { onClose(): void }): ReactNode {
  return (
    <Sheet title="Make a house rule" onClose={onClose}>
      <Suspense fallback={<Fetching className="h-96">the rule book</Fetching>}>
        <Composer {...composer} />
      </Suspense>
    </Sheet>
  );
}
