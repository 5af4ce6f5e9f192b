// Unlike `npm run build`, this records what was built, so that the tests and the soak do not build again.
import { ensureBuilt } from "../cli/build";

ensureBuilt();
