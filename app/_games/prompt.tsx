import type { ReactNode } from "react";
import type { Move } from "@/engine/game";
import type { Sender } from "./game-ui";

/** The strip above the hand. Its height never changes, so nothing moves under a finger. */
export function PromptBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex h-14 shrink-0 items-center gap-1.5 rounded-xl border border-rule bg-sheet pr-1.5 pl-2.5 text-[13px] leading-tight shadow-sm sm:text-base">
      {children}
    </div>
  );
}

interface Props {
  sender: Sender;
  /** What to do next, or what confirming will do. */
  words: string;
  /** Why the last tap did nothing. */
  objection?: string | null;
  /** The moves to confirm, once the choice is whole. */
  moves: Move[] | null;
  onUndo: (() => void) | null;
}

/** Nothing reaches the server except through this Confirm. */
export function Prompt({ sender, words, objection, moves, onUndo }: Props): ReactNode {
  const problem = objection ?? sender.problem;
  return (
    <PromptBar>
      <p
        role="status"
        className={`line-clamp-3 grow ${problem ? "font-semibold text-stamp" : "font-medium"}`}
      >
        {problem ?? words}
      </p>
      {onUndo && (
        <button className="button-quiet px-2.5" disabled={sender.isSending} onClick={onUndo}>
          Undo
        </button>
      )}
      {moves && (
        <button className="button px-3" disabled={sender.isSending} onClick={() => sender.send(moves)}>
          Confirm
        </button>
      )}
    </PromptBar>
  );
}
