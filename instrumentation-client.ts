import { guardAgainstDoubleTaps } from "./app/_ui/browser/double-taps";
import { surviveRefusedScripts } from "./app/_ui/browser/refused-scripts";
import { surviveTranslation } from "./app/_ui/browser/translation";

// Next runs this in the browser before it starts React.

surviveRefusedScripts();
surviveTranslation();
guardAgainstDoubleTaps();
