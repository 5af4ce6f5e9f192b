import { Component, createRef, type ComponentProps, type ReactNode } from "react";
import { prefersReducedMotion } from "../_ui/browser/motion";
import { survey, travel, type Sighting } from "./flight";

/**
 * Animates the cards inside it from where they were. It is a class, because no hook can measure the page just before
 * React changes it.
 */
export class Travel extends Component<ComponentProps<"div">> {
  board = createRef<HTMLDivElement>();

  override getSnapshotBeforeUpdate(): Sighting[] | null {
    return this.board.current && !prefersReducedMotion() ? survey(this.board.current, true) : null;
  }

  override componentDidUpdate(_props: unknown, _state: unknown, before: Sighting[] | null): void {
    if (this.board.current && before) travel(this.board.current, before);
  }

  override render(): ReactNode {
    return <div ref={this.board} {...this.props} />;
  }
}
